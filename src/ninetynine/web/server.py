"""Runs the application on uvicorn, from opening the store to a clean stop."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

import uvicorn

from ninetynine.rooms.hub import Hub
from ninetynine.rooms.services import Services
from ninetynine.web import limits
from ninetynine.web.app import App
from ninetynine.web.assets import Assets
from ninetynine.web.connections import WatchedConnection
from ninetynine.web.settings import Settings
from ninetynine.web.site import Site
from ninetynine.web.wire import DirectWebSocket

# Well inside the 60 seconds after which nginx and most load balancers drop a quiet socket.
HEARTBEAT_SECONDS = 15
_LAST_ORDERS_SECONDS = 0.4


class _Uvicorn(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Quick requests get their answers. Slow ones are cut off, without a fuss in the log."""
        asyncio.get_running_loop().call_later(_LAST_ORDERS_SECONDS, self._cut_off)
        await super().shutdown(sockets)

    def _cut_off(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        for task in self.server_state.tasks:
            asyncio.get_running_loop().call_soon(task.cancel)


class Server:
    def __init__(
        self, settings: Settings, services: Services, assets: Assets | None = None
    ) -> None:
        self.hub = Hub(services, settings.most_rooms)
        services.slow_lane.enabled = settings.rate_limits
        throttle = limits.Throttle(services.clock, settings.rate_limits)
        site = Site(settings, self.hub, throttle, assets or Assets())
        config = uvicorn.Config(
            App(site),
            http=cast(type[asyncio.Protocol], partial(WatchedConnection, site)),
            ws=DirectWebSocket,
            # A frame a little too large gets an error; one far too large is not even read.
            ws_max_size=4 * limits.FRAME_BYTES,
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
        self._uvicorn = _Uvicorn(config)

    def run(self, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        """Until Ctrl-C, SIGTERM or `stop`. Raises `StoreSetupError` if the store will not open."""
        loop_factory = self._uvicorn.config.get_loop_factory()
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop_factory) as runner:
            try:
                runner.run(self._serve(listener, on_ready))
            finally:
                runner.run(self.hub.services.close())

    async def _serve(self, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        await self.hub.open()
        on_ready()
        await self._uvicorn.serve([listener])

    def stop(self) -> None:
        self._uvicorn.should_exit = True
