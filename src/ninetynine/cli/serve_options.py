"""The server's options, each with its environment variable, and reading those that need it."""

import ipaddress
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import platformdirs
import typer

from ninetynine.cli.common import RULES_HELP, CommandError
from ninetynine.text import is_whole


def _option(name: str, explanation: str, **more: Any) -> Any:
    variable = "NINETYNINE_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=explanation, **more)


Host = Annotated[str, _option("host", "The address to listen on.")]
Port = Annotated[int, _option("port", "The port to listen on.", min=0, max=65535)]
Database = Annotated[
    str | None,
    _option("database", "A SQLite file or a postgresql:// URL. By default, in your data folder."),
]
SqliteFile = Annotated[
    str | None, _option("database", "The server's SQLite file. By default, in your data folder.")
]
TableRules = Annotated[str | None, _option("rules", f"What new tables start with. {RULES_HELP}")]
App = Annotated[
    str | None,
    _option("app", "A folder that scripts/site built, to serve as the page.", metavar="FOLDER"),
]
PublicUrl = Annotated[str | None, _option("public-url", "The address in links and QR codes.")]
NoBrowser = Annotated[bool, _option("no-browser", "Do not open a browser.")]
TrustedProxies = Annotated[
    str | None,
    _option(
        "trusted-proxies", "Addresses or networks, with commas, whose X-Forwarded-For is believed."
    ),
]
MaxRooms = Annotated[int, _option("max-rooms", "The most rooms to keep.", min=1)]
NoRateLimits = Annotated[bool, _option("no-rate-limits", "Lift all rate limits, for load tests.")]
Metrics = Annotated[bool, _option("metrics", "Serve Prometheus metrics at /metrics.")]
LogLevel = Annotated[
    Literal["debug", "info", "warning", "error"],
    _option("log-level", "How much to log.", case_sensitive=False),
]


def usual_database() -> str:
    return str(Path(platformdirs.user_data_dir("ninetynine", appauthor=False), "rooms.sqlite3"))


def read_trusted_proxies(typed: str) -> tuple[str, ...]:
    networks = []
    for each in typed.replace(",", " ").split():
        try:
            networks.append(str(ipaddress.ip_network(each, strict=False)))
        except ValueError:
            raise CommandError(
                f"--trusted-proxies takes addresses or networks, such as 127.0.0.1,10.0.0.0/8, "
                f"not {each!r}."
            ) from None
    return tuple(networks)


def read_public_url(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip())
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and is_whole(typed)
            and not parts.query + parts.fragment
        ):
            return parts.geturl().rstrip("/") + "/"
    except ValueError:
        pass
    raise CommandError("--public-url must be a web address, such as https://example.org/99/")
