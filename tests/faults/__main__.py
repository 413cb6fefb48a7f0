"""A long run of the fault harness. Exits with 1 if anything was lost."""

import argparse
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.faults.harness import soak, soak_a_tab
from tests.support.network.host_tab import HostTab
from tests.support.network.internet import start_internet
from tests.support.network.lab_app import build_for_the_lab

MOST_DOORS = 20


def on_servers(folder, database, **options):
    return soak(database or folder / "rooms.sqlite3", **options)


def on_a_tab(folder, database, servers, **options):
    if database or servers != 1 or options["rooms"] > MOST_DOORS:
        parser.error(f"--tab takes no --database or --servers, and {MOST_DOORS} --rooms at most")
    app = build_for_the_lab(folder / "app")
    with start_internet() as internet, closing(HostTab(internet.wifi(), app)) as tab:
        return soak_a_tab(tab, **options)


parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
parser.add_argument("--kills", type=int, default=200)
parser.add_argument("--rooms", type=int, help="tables in play at once: 24, or on a tab 6")
parser.add_argument("--servers", type=int, default=1, help="more than one needs PostgreSQL")
parser.add_argument("--database", help="a scratch database; by default a temporary SQLite file")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument(
    "--tab", action="store_true", help="kill a browser's tab that hosts over WebRTC; needs root"
)
options = vars(parser.parse_args())
run, usual_rooms = (on_a_tab, 6) if options.pop("tab") else (on_servers, 24)
options["rooms"] = options["rooms"] or usual_rooms

with tempfile.TemporaryDirectory() as folder:
    report = run(Path(folder), **options)
print(report)
sys.exit(bool(report.faults))
