from dataclasses import dataclass
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response

from ninetynine.rooms.codes import read_code
from ninetynine.rooms.hub import Hub
from ninetynine.rooms.live import LiveRoom
from ninetynine.web.assets import Assets
from ninetynine.web.limits import Throttle, address_of
from ninetynine.web.settings import Settings


@dataclass(frozen=True)
class Site:
    """What every route and socket of one server works with."""

    settings: Settings
    hub: Hub
    throttle: Throttle
    assets: Assets

    async def find_room(self, address: str, typed_code: str) -> LiveRoom:
        with self.throttle.guessing(address, read_code(typed_code) or ""):
            return await self.hub.find(typed_code)

    def allows_origin(self, headers: Headers) -> bool:
        """Browsers name the page that is asking; programs send no origin."""
        origin = headers.get("origin")
        if origin is None:
            return True
        own = [headers.get("host", ""), urlsplit(self.settings.public_url or "").netloc]
        return origin.partition("://")[2].lower() in [host.lower() for host in own if host]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def asker(request: Request) -> str:
    return address_of(request.client)


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")
