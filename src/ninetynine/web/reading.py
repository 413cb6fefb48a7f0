"""Reads frames and request bodies, within their limits, into typed values."""

import asyncio
import re
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

from ninetynine.rooms.refusal import Refusal
from ninetynine.text import printable
from ninetynine.web import limits

Shape = TypeVar("Shape")

# An unclosed string runs to the end, so that no input makes this search start over.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def decode(data: bytes, decoder: msgspec.json.Decoder[Shape], code: str) -> Shape:
    if data.count(b"[") + data.count(b"{") > limits.JSON_DEPTH and _is_too_deep(data):
        raise Refusal(code, f"JSON may be nested {limits.JSON_DEPTH} deep at most.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(code, f"That could not be read: {printable(str(error)[:200])}.") from None


def _is_too_deep(data: bytes) -> bool:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(data):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > limits.JSON_DEPTH:
            return True
    return False


async def read_bytes(request: Request, most: int = limits.BODY_BYTES) -> bytes:
    too_large = Refusal("too_large", f"This may be {most // 1000} kB at most.", most=most)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal("bad_request", "The request's body did not arrive.") from None
    return bytes(body)


async def read_json(request: Request, shape: type[Shape]) -> Shape:
    return decode(await read_bytes(request), msgspec.json.Decoder(shape), "bad_request")


def query_number(request: Request, name: str) -> int | None:
    typed = request.query_params.get(name)
    if typed is not None and not re.fullmatch("[0-9]{1,9}", typed):
        raise Refusal("bad_request", f'"{name}" must be a whole number.')
    return None if typed is None else int(typed)
