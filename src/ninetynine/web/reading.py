"""Reads an HTTP request, within its limits, into one of the host's."""

import asyncio
import re
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

from ninetynine.protocol.reading import decode, too_large, unreadable
from ninetynine.refusals import Refusal
from ninetynine.web import limits

Shape = TypeVar("Shape")
_OBJECTS = msgspec.json.Decoder(dict[str, Any])


async def read_bytes(request: Request, most: int = limits.BODY_BYTES) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise too_large(most)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large(most)
    except (TimeoutError, ClientDisconnect):
        raise Refusal("bad_request", "The request's body did not arrive.") from None
    return bytes(body)


async def read_json(request: Request, shape: type[Shape], **given: object) -> Shape:
    """The body, together with what the path says. Where anything is `given`, it may be empty."""
    body = await read_bytes(request)
    fields = decode(body, _OBJECTS, "bad_request") if body or not given else {}
    fields.pop("request", None)  # The route says which it is.
    try:
        return msgspec.convert(fields | request.path_params | given, shape)
    except msgspec.ValidationError as error:
        raise unreadable("bad_request", error) from None


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def query_number(request: Request, name: str) -> int | None:
    typed = request.query_params.get(name)
    if typed is not None and not re.fullmatch("[0-9]{1,9}", typed):
        raise Refusal("bad_request", f'"{name}" must be a whole number.')
    return None if typed is None else int(typed)
