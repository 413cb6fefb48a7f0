"""A long run of the fault harness. Exits with 1 if anything was lost."""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.faults.harness import soak

parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
parser.add_argument("--kills", type=int, default=200)
parser.add_argument("--rooms", type=int, default=24, help="tables in play at once")
parser.add_argument("--servers", type=int, default=1, help="more than one needs PostgreSQL")
parser.add_argument("--database", help="a scratch database; by default a temporary SQLite file")
parser.add_argument("--seed", type=int, default=0)
options = vars(parser.parse_args())

with tempfile.TemporaryDirectory() as folder:
    report = soak(options.pop("database") or Path(folder) / "rooms.sqlite3", **options)
print(report)
sys.exit(bool(report.faults))
