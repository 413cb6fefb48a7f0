"""Reads a backup of everything in a browser, and refuses it whole if any of it is unsound.

The history of games is not sent here. The page checks its shape, and each record when it is opened.
"""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ninetynine.formats import Format, NewerFormatError
from ninetynine.host.keeping import load_room
from ninetynine.protocol.requests import Day
from ninetynine.refusals import Refusal
from ninetynine.rooms.looks import Look
from ninetynine.rules import load_rules
from ninetynine.store import Stored
from ninetynine.sums.levels import Level
from ninetynine.sums.marking import Marking

FORMAT = Format(2, upgrades={})
KIND = "ninetynine backup"
_RuleFile = dict[str, Any]


class _Place(Struct, omit_defaults=True):
    code: str
    at: float
    token: str | None = None
    key: str | None = None
    company: list[str] | None = None
    round: int | None = None
    over: bool = False
    closed: bool = False
    child: str | None = None


class _Score(Struct):
    names: Annotated[list[str], Meta(min_length=2, max_length=16)]
    rules: _RuleFile
    dealer: int
    entries: list[str | int]


class _Game(Struct):
    code: str
    at: float
    level: Level
    marking: Marking


class _Child(Struct):
    id: str
    name: str
    look: Look
    level: Level
    pinned: bool
    since: float
    games: list[_Game]


class _Day(Struct, omit_defaults=True):
    code: str
    at: float
    offset: int
    rounds: list[bool] | None = None


class Remembered(Struct, rename="kebab", omit_defaults=True):
    """What `page/lib/saved.js` holds, by its keys."""

    prefs: dict[str, str | bool | list[str]] | None = None
    tickets: list[_Place] | None = None
    house_rules: list[_RuleFile] | None = None
    usual_rules: _RuleFile | None = None
    draft_rules: _RuleFile | None = None
    draft_rules_undo: list[_RuleFile] | None = None
    table_draft: _RuleFile | None = None
    table_draft_undo: list[_RuleFile] | None = None
    table_draft_of: str | None = None
    score: _Score | None = None
    score_names: list[str] | None = None
    score_counting: bool | None = None
    lives_stepping: dict[str, str | int] | None = None
    local_names: list[str] | None = None
    children: list[_Child] | None = None
    sums_table: dict[str, bool] | None = None
    days: dict[Day, _Day] | None = None
    rivals: dict[str, float] | None = None


class _Room(Struct, rename="camel"):
    code: str
    seq: int
    at: float
    snapshot: bytes
    snapshot_seq: int
    steps: list[tuple[int, bytes]]


class Backup(Struct):
    remembered: Remembered
    rooms: Annotated[list[_Room], Meta(max_length=1000)]


def read_backup(data: bytes) -> Backup:
    document: Any = None
    with suppress(ValueError, RecursionError):
        document = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    if not isinstance(document, dict) or document.get("kind") != KIND:
        is_cut_short = document is None and KIND.encode() in data[:100]
        raise _refusal("damaged" if is_cut_short else "not_a_backup")
    try:
        backup = msgspec.convert(FORMAT.brought_up(document, document["format"]), Backup)
        _check(backup)
    except NewerFormatError:
        raise _refusal("newer") from None
    except Refusal as refusal:
        raise _refusal("newer" if refusal.body.reason == "newer" else "damaged") from None
    except (ValueError, TypeError, LookupError):
        raise _refusal("damaged") from None
    return backup


def _check(backup: Backup) -> None:
    kept = backup.remembered
    for file in (*(kept.house_rules or ()), kept.usual_rules, kept.score and kept.score.rules):
        if isinstance(file, dict):
            load_rules(file)
    for room in backup.rooms:
        steps = [(seq, step) for seq, step in room.steps if seq > room.snapshot_seq]
        if load_room(room.code, Stored(room.seq, False, room.snapshot, steps)).code != room.code:
            raise ValueError(room.code)


def _refusal(reason: str) -> Refusal:
    return Refusal("bad_backup", reason=reason)
