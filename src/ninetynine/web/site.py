"""What one server's routes share, and helpers for their responses."""

import logging
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import msgspec
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response

from ninetynine.host import Host
from ninetynine.refusals import Refusal
from ninetynine.web.assets import Assets
from ninetynine.web.limits import address_of
from ninetynine.web.metrics import Metrics
from ninetynine.web.network import Proxies, Visitors
from ninetynine.web.policy import policy
from ninetynine.web.settings import Settings
from ninetynine.web.statuses import STATUSES

log = logging.getLogger("ninetynine.web")


@dataclass(frozen=True)
class Site:
    """What every route and socket of one server works with."""

    settings: Settings
    host: Host
    assets: Assets
    metrics: Metrics | None
    proxies: Proxies
    visitors: Visitors = field(default_factory=Visitors)

    def note_refusal(self, address: str, refusal: Refusal) -> None:
        if self.metrics:
            self.metrics.refusals.labels(refusal.code).inc()
        log.debug("Refused %s: %s", address, refusal.code)  # Its message could name cards.

    def allows_origin(self, headers: Headers) -> bool:
        """Browsers name the page that is asking; programs send no origin."""
        origin = headers.get("origin")
        if origin is None:
            return True
        return origin.partition("://")[2].lower() in self._own_hosts(headers)

    def policy_for(self, headers: Headers) -> str:
        return policy(self._own_hosts(headers), is_app=self.assets.is_app)

    def _own_hosts(self, headers: Headers) -> list[str]:
        own = [headers.get("host", ""), urlsplit(self.settings.public_url or "").netloc]
        return [host.lower() for host in own if host]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def address_in(request: Request) -> str:
    return address_of(request.client)


def refusal_response(refusal: Refusal) -> Response:
    return json_response(refusal.body, STATUSES[refusal.code])


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")
