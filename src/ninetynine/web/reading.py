"""Reads an HTTP request, within its limits, into one of the host's."""

import asyncio
import re
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

from ninetynine.protocol.reading import as_request, read_fields, too_large
from ninetynine.refusals import Refusal
from ninetynine.web import limits

Shape = TypeVar("Shape", bound=msgspec.Struct)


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


async def read_body(request: Request) -> dict[str, Any]:
    body = await read_bytes(request)
    return read_fields(body) if body else {}


def request_from(request: Request, kind: type[Shape], fields: dict[str, Any]) -> Shape:
    """A request of that kind, from these fields, the path, and any bearer token."""
    token = {"token": bearer_token(request) or fields.get("token", "")}
    return as_request(
        fields | request.path_params | token | {"request": kind.__struct_config__.tag}, kind
    )


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def query_number(request: Request, name: str) -> int | None:
    typed = request.query_params.get(name)
    if typed is not None and not re.fullmatch("[0-9]{1,9}", typed):
        raise Refusal("bad_request", f'"{name}" must be a whole number.')
    return None if typed is None else int(typed)
