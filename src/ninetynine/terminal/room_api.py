"""The way in to a room: its link, and the HTTP requests that take a seat and fetch a record."""

import ipaddress
import json
import secrets
import urllib.request
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit

from ninetynine.records.format import MOST_BYTES
from ninetynine.rooms.codes import find_code, read_code
from ninetynine.terminal.errors import TerminalError
from ninetynine.text import printable, quoted

PATIENCE = 10


class Refused(TerminalError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(printable(message))
        self.code = code


class RoomApi:
    def __init__(self, link: str) -> None:
        """`link` is what the host shares: the site's address, under any path, then the code."""
        try:
            parts = urlsplit(link.strip() if "://" in link else f"http://{link.strip()}")
            folder, _, last = parts.path.rstrip("/").rpartition("/")
            code, host, _ = read_code(last) or find_code(last), parts.hostname, parts.port
        except ValueError:
            code = host = None
        if not code or not host or parts.scheme not in ("http", "https"):
            raise TerminalError(
                f"{quoted(link)} is not a room's link. That is the host's address and then the "
                "room's code, such as http://192.168.1.20:9999/KQXT."
            )
        self.code = code
        self.uses_proxy = not _is_nearby(host)
        self._site = printable(parts.netloc)
        self._room = f"{parts.scheme}://{parts.netloc}{folder}/api/rooms/{code}"
        # The same key always gets the same seat, so a join whose answer was lost can be repeated.
        self._key = secrets.token_urlsafe(24)
        self._token: str | None = None

    @property
    def socket_address(self) -> str:
        return f"ws{self._room.removeprefix('http')}/socket"

    def check_there(self) -> None:
        """Checks that the room is there. Any redirect, such as to https, holds from then on."""
        answer, self._room = self._request("")
        self._field(answer, "code")

    def take_seat(self, name: str = "", pin: str | None = None, program: bool = False) -> str:
        """The seat's token."""
        who: dict[str, object] = {"name": name} if pin is None else {"pin": pin}
        body = {"key": self._key, "program": program, **who}
        try:
            answer, _ = self._request("/seats", body)
        except Refused:
            raise
        except TerminalError:
            answer, _ = self._request("/seats", body)
        self._token = self._field(answer, "token")
        return self._token

    def last_record(self) -> bytes:
        return self._request("/record")[0]

    def _request(self, path: str, body: dict[str, object] | None = None) -> tuple[bytes, str]:
        opener = urllib.request.build_opener(
            urllib.request.ProxyHandler(None if self.uses_proxy else {})
        )
        data = None if body is None else json.dumps(body).encode()
        headers = {"content-type": "application/json", "user-agent": "ninetynine"}
        try:
            request = urllib.request.Request(self._room + path, data, headers)
            if self._token:
                request.add_unredirected_header("authorization", f"Bearer {self._token}")
            try:
                with opener.open(request, timeout=PATIENCE) as response:
                    return response.read(MOST_BYTES), response.url
            except HTTPError as error:
                with error:
                    refusal = error.read(MOST_BYTES)
                raise Refused(
                    self._field(refusal, "code"), self._field(refusal, "message")
                ) from None
        except (OSError, HTTPException, ValueError) as error:
            cause: Any = error.reason if isinstance(error, URLError) else error
            why = printable(str(getattr(cause, "strerror", None) or cause))
            raise TerminalError(f"{self._site} cannot be reached ({why}).") from None

    def _field(self, answer: bytes, name: str) -> str:
        try:
            return str(json.loads(answer)[name])
        except (ValueError, LookupError, TypeError, RecursionError):
            raise TerminalError(
                f"{self._site} did not answer as a ninetynine server does. Check the link."
            ) from None


def _is_nearby(host: str) -> bool:
    """A proxy to the internet cannot reach a table on the home network."""
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))
