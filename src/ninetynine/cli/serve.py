"""The two ways to run the server: the bare command for a party, and `serve` unattended."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ninetynine import __version__
from ninetynine.cli import serve_options as options
from ninetynine.cli.common import CommandError, read_rules
from ninetynine.rooms.limits import ROOMS
from ninetynine.text import printable

if TYPE_CHECKING:
    from ninetynine.web.assets import Assets
    from ninetynine.web.settings import Settings

USUAL_PORT = 9999
_OTHER_PORTS = (*range(9990, USUAL_PORT), 0)
_FIREWALL_WARNING = (
    "Windows may now ask whether Python can use the network. Choose Allow.\n"
    'Cancel blocks every phone until you tick Python under "Allow an app through Windows Firewall".'
)


def host_party(
    context: typer.Context,
    host: options.Host = "0.0.0.0",
    port: options.Port = USUAL_PORT,
    database: options.Database = None,
    rules: options.TableRules = None,
    public_url: options.PublicUrl = None,
    no_browser: options.NoBrowser = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """The adding card game 99. With no command, host it for everyone on your network."""
    if version:
        print(f"ninetynine {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is not None:
        return
    from ninetynine.cli.invitation import print_invitation

    listener, why_moved = _listen(host, port, *_OTHER_PORTS)
    settings = _settings(listener, rules, public_url)
    logging.basicConfig(level=logging.WARNING, format="%(message)s")

    def welcome() -> None:
        if why_moved:
            print(
                f"Port {port} is {why_moved}, so this game is on port {listener.getsockname()[1]}."
            )
        addresses = [settings.public_url] if settings.public_url else settings.addresses()
        print_invitation(_own_url(listener), addresses)
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[_own_url(listener)], daemon=True).start()

    _run(settings, database, listener, welcome)
    print("\nStopped. Games in play will carry on the next time you start.")


def serve(
    host: options.Host = "127.0.0.1",
    port: options.Port = USUAL_PORT,
    database: options.Database = None,
    rules: options.TableRules = None,
    app: options.App = None,
    public_url: options.PublicUrl = None,
    trusted_proxies: options.TrustedProxies = None,
    max_rooms: options.MaxRooms = ROOMS,
    no_rate_limits: options.NoRateLimits = False,
    metrics: options.Metrics = False,
    log_level: options.LogLevel = "info",
) -> None:
    """Run the server unattended."""
    assets = _read_app(app) if app else None
    listener, _ = _listen(host, port)
    settings = _settings(
        listener,
        rules,
        public_url,
        trusted_proxies=options.read_trusted_proxies(trusted_proxies or ""),
        most_rooms=max_rooms,
        rate_limits=not no_rate_limits,
        metrics=metrics,
    )
    # Libraries stay at WARNING whatever is asked: below that they log whole frames, tokens and all.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    log = logging.getLogger("ninetynine")
    log.setLevel(log_level.upper())
    on_ready = partial(log.info, "Listening on %s", _own_url(listener))
    _run(settings, database, listener, on_ready, assets)
    log.info("Stopped")


def _read_app(folder: str) -> "Assets":
    from ninetynine.web.app_assets import AppAssets
    from ninetynine.web.app_folder import AppFolderError, read_app

    try:
        return AppAssets(read_app(Path(folder)))
    except AppFolderError as error:
        raise CommandError(
            printable(
                f"--app: {folder} {error}. In the project that this server was installed from, "
                "run `python3 scripts/site FOLDER`, and give --app that folder."
            )
        ) from None


def _listen(host: str, *ports: int) -> tuple[socket.socket, str | None]:
    """On the first of these ports that can be had, and why that is not the very first."""
    from ninetynine.web.network import is_loopback, listen

    if sys.platform == "win32" and not is_loopback(host):
        print(_FIREWALL_WARNING, file=sys.stderr)
    why_moved = None
    for port in ports:
        try:
            return listen(host, port), why_moved
        except (OSError, UnicodeError) as error:
            code = getattr(error, "errno", None)
            if code == errno.EADDRINUSE:
                why_moved = why_moved or "taken"
            elif code == errno.EACCES and port != ports[-1]:  # Hyper-V and WSL reserve ranges.
                why_moved = why_moved or "reserved"
            else:
                cause = getattr(error, "strerror", None) or "that is not an address"
                raise CommandError(f"Cannot listen on {host} port {port}: {cause}.") from None
    raise CommandError(
        f"Port {ports[0]} is already in use. Free it, or choose another with --port."
    )


def _settings(
    listener: socket.socket, rules: str | None, public_url: str | None, **more: Any
) -> "Settings":
    from ninetynine.refusals import Refusal
    from ninetynine.rooms.table_rules import fit_for_a_table
    from ninetynine.web.network import addresses_for
    from ninetynine.web.settings import Settings

    try:
        chosen = fit_for_a_table(read_rules(rules)) if rules else None
    except Refusal as refusal:
        raise CommandError(f"--rules: {refusal}") from None
    return Settings(
        addresses=partial(addresses_for, *listener.getsockname()[:2]),
        rules=chosen,
        public_url=options.read_public_url(public_url) if public_url else None,
        **more,
    )


def _run(
    settings: "Settings",
    database: str | None,
    listener: socket.socket,
    on_ready: Callable[[], None],
    assets: "Assets | None" = None,
) -> None:
    from ninetynine.host import Services
    from ninetynine.store import StoreSetupError, store_at
    from ninetynine.web.network import allow_many_sockets
    from ninetynine.web.server import Server
    from ninetynine.web.workers import process_workers

    allow_many_sockets()
    # Each move leaves a few young objects. By default they set off collections that stall everyone.
    gc.set_threshold(10_000, 5, 5)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop as cleanly as on Ctrl-C.
    try:
        services = Services(store_at(database or options.usual_database()), process_workers())
        Server(settings, services, assets).run(listener, on_ready)
    except StoreSetupError as error:
        raise CommandError(str(error)) from None


def _own_url(listener: socket.socket) -> str:
    from ninetynine.web.network import url_of

    host, port = listener.getsockname()[:2]
    return url_of("localhost" if host in ("0.0.0.0", "::") else host, port)


def _has_screen() -> bool:
    # Without one, Python would start a text browser in this very terminal.
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
