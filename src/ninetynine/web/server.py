"""Runs the application on uvicorn, from opening the store to a clean stop."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

import uvicorn

from ninetynine.host import Host, Services
from ninetynine.protocol.reading import FRAME_BYTES
from ninetynine.protocol.requests import ListPresets
from ninetynine.web import windows
from ninetynine.web.app import App
from ninetynine.web.assets import Assets
from ninetynine.web.metrics import Metrics
from ninetynine.web.network import Proxies
from ninetynine.web.settings import Settings
from ninetynine.web.site import Site
from ninetynine.web.uvicorn_internals import DirectWebSocket, PromptServer, WatchedConnection

# Well inside the 60 seconds after which nginx and most load balancers drop a quiet socket.
HEARTBEAT_SECONDS = 15


class Server:
    def __init__(
        self, settings: Settings, services: Services, assets: Assets | None = None
    ) -> None:
        services.rate_limits = services.slow_lane.enabled = settings.rate_limits
        services.expiry = services.expiry._replace(most_rooms=settings.most_rooms)
        self.host = Host(services, settings.rules)
        metrics = Metrics(self.host) if settings.metrics else None
        proxies = Proxies(settings.trusted_proxies)
        site = Site(settings, self.host, assets or Assets(), metrics, proxies)
        config = uvicorn.Config(
            App(site),
            http=cast(type[asyncio.Protocol], partial(WatchedConnection, site)),
            ws=DirectWebSocket,
            # A frame a little too large gets an error; one far too large is not even read.
            ws_max_size=4 * FRAME_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=HEARTBEAT_SECONDS,
            ws_ping_timeout=HEARTBEAT_SECONDS,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            timeout_graceful_shutdown=1,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
        )
        self._uvicorn = PromptServer(config)

    def run(self, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        """Until Ctrl-C, SIGTERM or `stop`. Raises `StoreSetupError` if the store will not open."""
        loop_factory = self._uvicorn.config.get_loop_factory()
        if sys.platform == "win32":
            loop_factory = windows.new_loop
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop_factory) as runner:
            try:
                runner.run(self._serve(listener, on_ready))
            finally:
                runner.run(self.host.close())

    async def _serve(self, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        await self.host.open()
        await self.host.ask(ListPresets())  # Reads them all now, while no table is waiting.
        on_ready()
        await self._uvicorn.serve([listener])

    def stop(self) -> None:
        self._uvicorn.should_exit = True
