"""The ASGI application: guards first, then sockets to their room and requests to their route."""

import asyncio
import re
from contextlib import suppress

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send

from ninetynine.refusals import Refusal
from ninetynine.web import api_routes, limits, site_routes
from ninetynine.web.site import Site, address_in, refusal_response, site_of
from ninetynine.web.sockets import serve_socket

_SOCKET_PATH = re.compile("/api/(rooms|page/gatherings)/([^/]+)/socket")


class App:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._routes = Starlette(
            routes=[*api_routes.ROUTES, *site_routes.ROUTES],
            exception_handlers={Refusal: _refuse, HTTPException: _refuse},
        )
        self._routes.router.redirect_slashes = False
        self._routes.state.site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(asyncio.CancelledError):  # The server is stopping, which is no fault to log.
            if scope["type"] == "http":
                await self._serve_request(scope, receive, send)
            elif match := _SOCKET_PATH.fullmatch(scope["path"]):
                await serve_socket(self._site, match[2], match[1] == "rooms", scope, receive, send)
            else:
                await send({"type": "websocket.close"})

    async def _serve_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                given, policy = message["headers"], self._site.policy_for(headers)
                message["headers"] = [*given, *_guard_headers(policy, dict(given))]
            await send(message)

        try:
            if scope["method"] not in ("GET", "HEAD") and not self._site.allows_origin(headers):
                raise Refusal("bad_origin")
            if scope["path"].startswith("/api/"):
                self._site.host.count_request(limits.address_of(scope.get("client")))
        except Refusal as refusal:
            self._site.note_refusal(limits.address_of(scope.get("client")), refusal)
            await refusal_response(refusal)(scope, receive, send_guarded)
        else:
            await self._routes(scope, receive, send_guarded)


def _guard_headers(policy: str, given: dict[bytes, bytes]) -> list[tuple[bytes, bytes]]:
    headers = [
        (b"content-security-policy", f"{policy}; frame-ancestors 'none'".encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
    ]
    return headers if b"cache-control" in given else [*headers, (b"cache-control", b"no-store")]


async def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, Refusal):
        wrong_method = isinstance(error, HTTPException) and error.status_code == 405
        error = Refusal("bad_method" if wrong_method else "not_found")
    site_of(request).note_refusal(address_in(request), error)
    page = await site_routes.wrong_address(request) if error.code == "not_found" else None
    return page or refusal_response(error)
