"""The reference pages say what the code does."""

import re
from pathlib import Path
from typing import get_args

from ninetynine.refusals import MESSAGES, Code
from ninetynine.rooms.commands import Command, HostCommand
from ninetynine.web.statuses import STATUSES

ROOT = Path(__file__).parents[1]
PROTOCOL = (ROOT / "docs/programmers/protocol.md").read_text(encoding="utf-8")


def commands_under(heading):
    table = PROTOCOL.partition(f"| {heading} |")[2].partition("\n\n")[0]
    return set(re.findall(r'^\| `\{"type": "(\w+)"', table, re.MULTILINE))


def test_every_refusal_is_listed_with_its_status():
    rows = re.findall(r"^\| (`.*?) \| (\d{3}) \|", PROTOCOL, re.MULTILINE)
    listed = {code: int(status) for codes, status in rows for code in re.findall(r"\w+", codes)}
    assert listed == STATUSES
    assert set(listed) == set(MESSAGES) == set(get_args(Code))


def test_every_command_is_listed_under_who_may_send_it():
    tags = {kind.__struct_config__.tag: kind for kind in get_args(Command)}
    hosts = {tag for tag, kind in tags.items() if issubclass(kind, HostCommand)}
    assert commands_under("From the host") == hosts
    assert commands_under("From anyone") | commands_under("From a member") == set(tags) - hosts
