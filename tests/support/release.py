"""What earlier releases saved. See tests/fixtures/README.md."""

import json
from pathlib import Path

RELEASE = Path(__file__).parents[1] / "fixtures" / "release-1"
SECOND_RELEASE = RELEASE.with_name("release-2")


def saved(name, release=RELEASE):
    return json.loads((release / name).read_text(encoding="utf-8"))
