"""The processor time that the most awkward pastes cost, since each is read on the host's loop.

python -m benchmarks.parties.registers
"""

import random
import time
from contextlib import suppress

from ninetynine.modes.classroom.limits import LIST_CHARACTERS
from ninetynine.modes.classroom.registers.readings import read_register
from ninetynine.refusals import Refusal

LUCK = random.Random(1)
MARKS = "\u0301\u0316"


def words(count, letters=2):
    return " ".join("".join(LUCK.choices("abcdefghij", k=letters)).title() for _ in range(count))


def table(rows, columns, cell):
    return "\n".join("\t".join(cell() for _ in range(columns)) for _ in range(rows))


PASTES = {
    "a class of 30": "Name\tNotes\n" + table(30, 2, lambda: words(2, 6)),
    "one letter with 19,998 accents": "a" + MARKS * 9999,
    "long cells of accents": table(60, 3, lambda: words(1) + MARKS * 50),
    "ligatures": table(60, 3, lambda: words(1) + "\ufdfa" * 100),
    "60 rows of long names": table(60, 13, lambda: words(8)),
    "60 rows of short names": table(60, 36, lambda: words(3)),
    "200 rows": table(200, 8, lambda: words(4)),
    "12 wide rows": table(12, 100, lambda: words(5)),
    "12 rows of long headings": table(12, 40, lambda: words(13)),
    "one wide row": table(1, 6000, lambda: words(1)),
    "two wide rows": table(2, 5000, lambda: "a"),
    "spaced words": "\n".join(words(2200) for _ in range(3)),
    "Chinese": "陳 " * 10_000,
    **{f"only {each!r}": "a" + each * 20_000 for each in (*' \n,"(1<-', ", ", "\nName", "a\n\n")},
}


def cost(text):
    began = time.process_time()
    with suppress(Refusal):
        read_register(text[:LIST_CHARACTERS])
    return time.process_time() - began


if __name__ == "__main__":
    for name, text in PASTES.items():
        print(f"{1000 * min(cost(text) for _ in range(3)):5.1f} ms  {name}")
