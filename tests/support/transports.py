"""One way to ask, connect and follow, over HTTP and over a device's messages."""

import asyncio
import itertools
import json
import queue
import random
import threading
from collections import defaultdict
from functools import partial

from ninetynine.device.clock import DeviceClock
from ninetynine.device.transport import WorkerTransport
from tests.support.classes import bearing
from tests.support.clients import Client
from tests.support.waiting import PATIENCE

ROUTES = {
    "new_room": "POST rooms",
    "new_seat": "POST rooms/{code}/seats",
    "knock": "GET rooms/{code}",
    "record": "GET rooms/{code}/record",
    "collect": "POST page/collect",
    "discard": "POST page/discard",
    "register": "POST registers",
    "new_gathering": "POST gatherings",
    "join_gathering": "POST gatherings/{code}/people",
    "find_table": "GET gatherings/{code}/me",
    "report": "GET gatherings/{code}/report",
    "teach": "POST page/classes/{code}",
    "run_party": "POST page/parties/{code}",
    "describe_gathering": "GET gatherings/{code}",
    "leave_gathering": "POST page/gatherings/{code}/leave",
    "spreadsheet": "GET gatherings/{code}/report.csv",
    "sittings": "POST page/classes/{code}/sittings",
    "homework": "GET page/classes/{code}/homework",
    "take_results": "POST page/classes/{code}/results",
    "export_class": "GET page/classes/{code}/file",
    "import_class": "POST page/classes/{code}/file",
    "rule_file": "POST page/rule-file",
    **{
        query: f"POST page/{query}"
        for query in (
            "rules", "endless", "length", "assess", "position", "score", "replay", "coach", "study",
            "topic", "teams", "worksheets", "seal", "hand_in", "turn", "share_deal", "read_deal",
        )
    },
}  # fmt: skip


class Refused(Exception):
    """Its text is the refusal's code."""


class Frames:
    def __init__(self, send, receive):
        self._send, self._receive, self.latest = send, receive, {}
        self.sync()

    def send(self, kind, **fields):
        self._send(json.dumps({"type": kind, **fields}))
        return self.sync()

    def sync(self):
        """The latest frame of each type, once all that was sent has been dealt with."""
        self._send('{"type": "ping"}')
        while (frame := self._receive())["type"] != "pong":
            self.latest[frame["type"]] = frame
        return self.latest


class OverHttp:
    def __init__(self, server):
        self._server = server

    def ask(self, request, **fields):
        method, path = ROUTES[request].format(**fields).split()
        headers = bearing(fields["token"]) if "token" in fields else {}
        answer = self._server.http.request(method, f"api/{path}", json=fields, headers=headers)
        if answer.is_error:
            raise Refused(answer.json()["code"])
        return answer.json()

    def open(self, how, code, token):
        under = "rooms" if how == "connect" else "page/gatherings"
        self._server._clients.append(client := Client(self._server.url, code, token, under=under))
        if client.greeting["type"] == "error":
            raise Refused(client.greeting["code"])
        frames = Frames(client.socket.send, client.receive)
        frames.latest.setdefault(client.greeting["type"], client.greeting)
        return frames


class OnADevice:
    """The worker's side runs here, on a loop of its own. It is asked as by its owner's page."""

    def __init__(self, bridge=None, clock=None):
        self._loop, self._inboxes = asyncio.new_event_loop(), defaultdict(queue.Queue)
        self.listeners = {}
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.worker = WorkerTransport(self._deliver, bridge, clock or DeviceClock())
        self.worker.host.services.luck = random.Random(1)
        self.run(self.worker.host.open())
        self._own = Page(self, "", self.worker.hear)
        self.ask, self.open = self._own.ask, self._own.open

    def guest(self, invitation, name="a guest"):
        return Page(self, name, partial(self.worker.hear_guest, invitation=invitation))

    def close(self):
        async def hang_up():
            calls = asyncio.all_tasks() - {asyncio.current_task()}
            for call in calls:
                call.cancel()
            await asyncio.gather(*calls, return_exceptions=True)
            await self.worker.host.close()

        self.run(hang_up())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def call(self, function, *arguments):
        """On the worker's loop."""

        async def run():
            return function(*arguments)

        return self.run(run())

    def next_for(self, page, call):
        return self._inboxes[page, call].get(timeout=PATIENCE)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def _deliver(self, page, text):
        if page in self.listeners:
            self.listeners[page](text)
        else:
            message = json.loads(text)
            self._inboxes[page, message["id"]].put(message)


class Page:
    def __init__(self, device, name, hear):
        self._device, self._name, self._hear = device, name, hear
        self._ids = itertools.count(1)

    def ask(self, request, shared=True, **fields):
        call = self.begin(type="ask", request={"request": request, **fields}, shared=shared)
        return self.take(call, "answer")

    def open(self, how, code, token):
        call = self.begin(type=how, code=code, token=token)
        return Frames(
            lambda frame: self.send(json.dumps({"id": call, "type": "say", "frame": frame})),
            lambda: self.take(call, "frame"),
        )

    def begin(self, **message):
        self.send(json.dumps({"id": (call := next(self._ids)), **message}))
        return call

    def send(self, text):
        self._device.call(self._hear, self._name, text)

    def listen(self, hear):
        """It is given the text of every reply, in place of `take`."""
        self._device.listeners[self._name] = hear

    def take(self, call, field):
        while {"stale", "progress"} & (message := self._device.next_for(self._name, call)).keys():
            pass
        if "refusal" in message:
            raise Refused(message["refusal"]["code"])
        return message[field]


class OnAFriendsDevice:
    """Its owner opens a table or a gathering, and all else is asked as a guest would."""

    def __init__(self, device):
        self._device, self._guest = device, None

    def ask(self, request, **fields):
        answer = (self._guest or self._device).ask(request, **fields)
        if request in ("new_room", "new_gathering"):
            self._guest = self._device.guest(answer["code"])
        return answer

    def open(self, how, code, token):
        return self._guest.open(how, code, token)
