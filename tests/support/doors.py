"""A device's door for guests, made to look like a server, so that one test can try both."""

import base64
import itertools
import json

import httpx
import pytest
from starlette.routing import compile_path

from ninetynine.rooms.codes import SECRET_LENGTH
from ninetynine.web.statuses import STATUSES
from tests.support.calls import Calls, CallSocket, as_text
from tests.support.clients import Api
from tests.support.clocks import ManualClock
from tests.support.transports import ROUTES, OnADevice

also_as_a_guest = pytest.mark.parametrize("start_server", ["web", "guest"], indirect=True)

_OPENINGS = ("new_room", "new_gathering")
_CREATING = (*_OPENINGS, "new_seat", "join_gathering")
_UPLOADS = ("rule_file", "replay", "coach", "study", "share_deal", "take_results", "import_class")
_ORDERS = {"start": "POST gatherings/{code}/start", "stop": "POST gatherings/{code}/stop"}
_PATTERNS = [
    (tag, route.split()[0], compile_path(f"/api/{route.split()[1]}")[0])
    for tag, route in (ROUTES | _ORDERS).items()
]


class Door(Api):
    """The owner opens what a test posts with `json=`. All else is asked as a guest."""

    url = "http://device.invalid/"

    def __init__(self):
        self.http = httpx.Client(base_url=self.url, transport=httpx.MockTransport(self.answer))
        self._clients, self._kinds, self._latest = [], {}, None

    def guest(self, invitation, who=None):
        """The `Calls` of whoever holds that token, or of one who only asks."""
        raise NotImplementedError

    def open_as_owner(self, request):
        """Takes a request's text, and gives the whole reply."""
        raise NotImplementedError

    def connect(self, code, token=None, under="rooms", **options):
        calls = self.guest(self._invitation_for(code), token or "an onlooker")
        socket = CallSocket(calls, code, "connect" if under == "rooms" else "follow")
        return super().connect(code, token, socket=socket, **options)

    def answer(self, http):
        tag, fields = _route_of(http)
        request = self._request(tag, fields, http)
        if tag in _OPENINGS and http.headers.get("content-type") == "application/json":
            reply = self._open(request, json.loads(http.content).get("kind"))
        else:
            reply = self.guest(self._invitation_for(fields.get("code"))).ask(request)
        if "refusal" in reply:
            return httpx.Response(STATUSES[reply["refusal"]["code"]], json=reply["refusal"])
        if tag == "record":
            return httpx.Response(200, text=reply["answer"]["text"])
        return httpx.Response(201 if tag in _CREATING else 200, text=json.dumps(reply["answer"]))

    def _open(self, request, kind):
        reply = self.open_as_owner(request)
        self._latest = reply["answer"]["code"]
        self._kinds[self._latest] = kind
        return reply

    def _invitation_for(self, code):
        """Where the code is nobody's, the guest is one of the latest table's."""
        if not self._latest:
            self._open('{"request":"new_room","name":"Ada"}', None)
        return (
            code[:SECRET_LENGTH] if code and code[:SECRET_LENGTH] in self._kinds else self._latest
        )

    def _request(self, tag, fields, http):
        """The body goes in unread, so that whatever is wrong with it reaches the host."""
        rest = as_text(http.content).removeprefix("{").lstrip() or "}"
        if tag in _UPLOADS:
            fields["file"], rest = base64.b64encode(http.content).decode(), "}"
        if tag in _ORDERS:
            rest = f'"command":{_joined({"type": tag}, rest)}}}'
            tag = "run_party" if self._kinds.get(fields["code"]) == "party" else "teach"
        return _joined({"request": tag, **fields}, rest)


def _route_of(http):
    for tag, method, pattern in _PATTERNS:
        if method == http.method and (found := pattern.match(http.url.path)):
            token = http.headers.get("authorization", "").removeprefix("Bearer ")
            fields = {**found.groupdict(), "token": token, "dialect": {}}
            return tag, fields | {name: int(value) for name, value in http.url.params.items()}
    raise LookupError(f"No request stands for {http.method} {http.url.path}")


def _joined(fields, rest):
    return json.dumps(fields).removesuffix("}") + ("" if rest == "}" else ",") + rest


class DoorInPython(Door):
    """Like a `RunningServer`, it has no rate limits, and a clock that the test moves."""

    def __init__(self, shuffler=None):
        super().__init__()
        self.clock, self._names = ManualClock(), itertools.count()
        self._device = OnADevice(clock=self.clock)
        host = self._device.worker.host
        host.throttle.enabled = False
        self.services, self.rooms, self.run = host.services, host.directory.rooms, self._device.run
        if shuffler:
            self.services.shuffler = shuffler

    def guest(self, invitation, who=None):
        page = self._device.guest(invitation, f"guest {next(self._names)}")
        page.listen((calls := Calls(page.send)).hear)
        return calls

    def open_as_owner(self, request):
        return {"answer": self._device.ask(**json.loads(request))}

    def advance(self, seconds):
        self._device.call(self.clock.advance, seconds)

    def stop(self):
        self._device.close()
