"""The record format (docs/programmers/records.md). Every released version must keep opening."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from ninetynine.cards import Card
from ninetynine.formats import Document, Format, NewerFormatError
from ninetynine.rules import Rules, RulesError, limits, load_rules
from ninetynine.rules.reader import FORMAT as RULES_FORMAT
from ninetynine.rules.stored import keys_in, resolved_table
from ninetynine.text import HALF_A_CHARACTER, is_whole, printable

# A record is written in the format of its rules, so a game of classic opens in any release.
FORMAT = Format(RULES_FORMAT.newest, upgrades={})
MOST_MOVES = 50_000
MOST_BYTES = 16_000_000
NAME_LENGTH = 100


Damage: TypeAlias = Literal["not_json", "not_a_record", "newer_format", "wrong_move", "unfinished"]
"""The common faults, which the page tells in its reader's language."""


class RecordError(ValueError):
    """A record that cannot be read, or whose game could not have been played."""

    def __init__(
        self,
        message: str,
        move: int | None = None,
        *,
        reason: Damage | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(message)
        self.move = move
        """The first wrong move, counting from 1, where a move is at fault."""
        self.reason = reason or ("wrong_move" if move else None)
        self.line = line


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
    bot: Annotated[str, Meta(max_length=NAME_LENGTH)] | None = None


class RecordedMove(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    seat: int
    move: str
    """A move's text, or `draw` under manual draw."""
    total: int
    """The total called: the one it made, or for a fold the one that the seat was stuck on."""


class Record(Struct, frozen=True, kw_only=True):
    """One finished game, whole. `replay` checks it."""

    rules: Rules
    players: tuple[Player, ...]
    dealer: int
    shuffles: tuple[tuple[Card, ...], ...]
    moves: tuple[RecordedMove, ...]
    winner: int | None
    stopped: bool = False
    """Whether the game was ended early, with the most lives or points winning."""

    @property
    def names(self) -> list[str]:
        return [printable(player.name) for player in self.players]

    def to_json(self) -> str:
        """One move or shuffle a line, so that records read and diff well."""
        head = {
            "format": self.rules.format,
            "rules": resolved_table(self.rules),
            "players": self.players,
            "dealer": self.dealer,
            "winner": self.winner,
            "stopped": self.stopped,
        }
        parts = [f'"{key}": {_json(value)}' for key, value in head.items()]
        for key, rows in (("shuffles", self.shuffles), ("moves", self.moves)):
            parts.append(f'"{key}": [\n' + ",\n".join(f"  {_json(row)}" for row in rows) + "\n ]")
        return "{\n " + ",\n ".join(parts) + "\n}\n"

    @classmethod
    def from_json(cls, data: str | bytes) -> "Record":
        """Reads the form of a record; whether its moves are right is for `replay` to say."""
        document = _parse(data)
        moves = document.get("moves")
        for number, move in enumerate(moves[:MOST_MOVES] if isinstance(moves, list) else (), 1):
            try:
                msgspec.convert(move, RecordedMove)
            except (msgspec.ValidationError, UnicodeError) as error:
                raise RecordError(f"move {number} is damaged: {_cause(error)}.", number) from None
        try:
            file = msgspec.convert(document, _File)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise RecordError(f"this record is damaged: {_cause(error)}.") from None
        said = [text for each in file.players for text in (each.name, each.bot or "")]
        if not all(map(is_whole, said)):
            raise RecordError(f"this record is damaged: a player's name holds {HALF_A_CHARACTER}.")
        fields = msgspec.structs.asdict(file)
        fields["rules"] = _read_rules(file.rules)
        del fields["format"]
        return cls(**fields)


class _File(Struct, forbid_unknown_fields=True):
    format: int
    rules: dict[str, Any]
    players: Annotated[
        tuple[Player, ...], Meta(min_length=limits.SEATS[0], max_length=limits.SEATS[-1])
    ]
    dealer: int
    shuffles: tuple[tuple[Card, ...], ...]
    moves: Annotated[tuple[RecordedMove, ...], Meta(max_length=MOST_MOVES)]
    winner: int | None
    stopped: bool = False


def read_record(path: str | os.PathLike[str]) -> Record:
    try:
        with Path(path).open("rb") as file:
            return Record.from_json(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise RecordError(f"it cannot be read ({error.strerror}).") from None


def write_record(record: Record, path: str | os.PathLike[str]) -> None:
    Path(path).write_bytes(record.to_json().encode())


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _cause(error: Exception) -> str:
    return printable(str(error)[:200])


def _parse(data: str | bytes) -> Document:
    if len(data) > MOST_BYTES:
        raise RecordError(f"a record may be {MOST_BYTES // 1_000_000} MB at most.")
    try:
        # The standard reader, because it knows UTF-16 and byte order marks.
        document = json.loads(data)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"this is not whole JSON: line {error.lineno}, column {error.colno}: {error.msg}.",
            reason="not_json" if error.pos else "not_a_record",
            line=error.lineno if error.pos else None,
        ) from None
    except (ValueError, RecursionError):
        message = "this is not a JSON file that could hold a game."
        raise RecordError(message, reason="not_a_record") from None
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        message = 'this is not a game record: it has no "format" number.'
        raise RecordError(message, reason="not_a_record")
    try:
        return FORMAT.upgraded(document, version)
    except NewerFormatError:
        raise RecordError(
            f"this record is in a newer format ({version}) than this ninetynine reads "
            f"({FORMAT.newest}). Upgrade ninetynine to open it.",
            reason="newer_format",
        ) from None


def _read_rules(table: dict[str, Any]) -> Rules:
    version = table["format"] if type(table.get("format")) is int else 1
    if missing := [key for key in keys_in(version) if key not in table]:
        raise RecordError(f'this record is damaged: its rules lack "{missing[0]}".')
    try:
        return load_rules(table)
    except RulesError as error:
        raise RecordError(f"this record's rules are damaged: {error}") from None
