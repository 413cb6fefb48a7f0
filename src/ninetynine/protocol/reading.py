"""Reads what a client sent, within its limits, into typed values. Every transport uses this."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar, get_args

import msgspec

from ninetynine.protocol.requests import AnyRequest, Request
from ninetynine.refusals import Code, Refusal
from ninetynine.rooms.commands import Command
from ninetynine.text import HALF_A_CHARACTER, is_whole, printable

Shape = TypeVar("Shape")

FRAME_BYTES = 32_000
RECORD_BYTES = 1_000_000
ANSWER_BYTES = 12_000_000
JSON_DEPTH = 16
_COMMANDS: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)
_FIELDS = msgspec.json.Decoder(dict[str, Any])
# An unclosed string runs to the end, so that no input makes this search start over.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def read_command(text: str | None) -> Command:
    if text is None:
        raise Refusal("bad_frame", "Frames are JSON text, not binary.")
    data = text.encode(errors="surrogatepass")
    if len(data) > FRAME_BYTES:
        raise Refusal("too_large", f"A frame may be {FRAME_BYTES // 1000} kB at most.")
    return decode(data, _COMMANDS, "bad_frame")


def read_request(data: bytes) -> Request[Any]:
    """One that names its own kind, in the field `request`."""
    fields = read_fields(data)
    tag = fields.get("request")
    kinds = (kind for kind in _kinds_of_request() if kind.__struct_config__.tag == tag)
    if (kind := next(kinds, None)) is None:
        raise Refusal("bad_request", "There is no such request.")
    request = as_request(fields, kind)
    if len(getattr(request, "file", b"")) > RECORD_BYTES:
        raise too_large(RECORD_BYTES)
    return request


def _kinds_of_request() -> Iterator[type[Request[Any]]]:
    yield from get_args(AnyRequest)
    # Importing these would slow the start of every game on a phone.
    from ninetynine.protocol.gathering_requests import GatheringRequest

    yield from get_args(GatheringRequest)


def read_fields(data: bytes) -> dict[str, Any]:
    return decode(data, _FIELDS, "bad_request")


def as_request(fields: dict[str, Any], kind: type[Shape]) -> Shape:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise unreadable("bad_request", error) from None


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
