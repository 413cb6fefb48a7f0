"""Reads what a client sent, within its limits, into typed values. Every door uses this."""

import json
import re
from typing import TypeVar

import msgspec

from ninetynine.refusals import Code, Refusal
from ninetynine.rooms.commands import Command
from ninetynine.text import HALF_A_CHARACTER, is_whole, printable

Shape = TypeVar("Shape")

FRAME_BYTES = 32_000
RECORD_BYTES = 1_000_000
ANSWER_BYTES = 12_000_000
JSON_DEPTH = 16
_COMMANDS: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)
# An unclosed string runs to the end, so that no input makes this search start over.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def read_command(data: bytes) -> Command:
    if len(data) > FRAME_BYTES:
        raise Refusal("too_large", f"A frame may be {FRAME_BYTES // 1000} kB at most.")
    return decode(data, _COMMANDS, "bad_frame")


def decode(data: bytes, decoder: msgspec.json.Decoder[Shape], code: Code) -> Shape:
    if data.count(b"[") + data.count(b"{") > JSON_DEPTH and _is_too_deep(data):
        raise Refusal(code, f"JSON may be nested {JSON_DEPTH} deep at most.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        if _has_lone_surrogate(data):
            raise Refusal(code, f"That could not be read: it holds {HALF_A_CHARACTER}.") from None
        raise unreadable(code, error) from None


def unreadable(code: Code, error: Exception) -> Refusal:
    return Refusal(code, f"That could not be read: {printable(str(error)[:200])}.")


def too_large(most: int) -> Refusal:
    return Refusal("too_large", f"This may be {most // 1000} kB at most.", most=most)


def _has_lone_surrogate(data: bytes) -> bool:
    try:
        return not is_whole(json.dumps(json.loads(data), ensure_ascii=False))
    except ValueError:
        return False


def _is_too_deep(data: bytes) -> bool:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(data):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > JSON_DEPTH:
            return True
    return False
