"""The bytes sent while a party's guests come in one by one, with a host and a TV looking on.

python -m benchmarks.parties.admitting
"""

import asyncio

from tests.support.evenings import bytes_to_admit

if __name__ == "__main__":
    for count in (10, 30, 100):
        sent = asyncio.run(bytes_to_admit(count))
        print(f"{count:3} guests: {sent / 1e6:5.2f} MB, {sent / count / 1e3:5.1f} kB each")
