"""One way to ask, connect and follow, over HTTP and over a device's worker messages."""

import asyncio
import itertools
import json
import queue
import random
import threading

from ninetynine.device.transport import WorkerTransport
from tests.support.classes import bearing
from tests.support.clients import Client
from tests.support.waiting import PATIENCE

ROUTES = {
    "new_room": "POST rooms",
    "new_seat": "POST rooms/{code}/seats",
    "knock": "GET rooms/{code}",
    "collect": "POST page/collect",
    "discard": "POST page/discard",
    "register": "POST registers",
    "new_gathering": "POST gatherings",
    "join_gathering": "POST gatherings/{code}/people",
    "find_table": "GET gatherings/{code}/me",
    "report": "GET gatherings/{code}/report",
    "teach": "POST page/classes/{code}",
    "run_party": "POST page/parties/{code}",
}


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
    """The worker's side runs here, on a loop of its own."""

    def __init__(self, bridge):
        self._loop, self._ids, self._inboxes = asyncio.new_event_loop(), itertools.count(), {}
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._worker = WorkerTransport(self._deliver, bridge)
        self._worker.host.services.luck = random.Random(1)
        self._run(self._worker.host.open())

    def close(self):
        async def hang_up():
            calls = asyncio.all_tasks() - {asyncio.current_task()}
            for call in calls:
                call.cancel()
            await asyncio.gather(*calls, return_exceptions=True)
            await self._worker.host.close()

        self._run(hang_up())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def ask(self, request, **fields):
        return self._take(self._begin(type="ask", request={"request": request, **fields}), "answer")

    def open(self, how, code, token):
        call = self._begin(type=how, code=code, token=token)
        return Frames(
            lambda frame: self._post(id=call, type="say", frame=frame),
            lambda: self._take(call, "frame"),
        )

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def _begin(self, **message):
        self._inboxes[call := next(self._ids)] = queue.Queue()
        self._post(id=call, **message)
        return call

    def _post(self, **message):
        self._loop.call_soon_threadsafe(self._worker.hear, json.dumps(message))

    def _deliver(self, text):
        message = json.loads(text)
        self._inboxes[message["id"]].put(message)

    def _take(self, call, field):
        message = self._inboxes[call].get(timeout=PATIENCE)
        if "refusal" in message:
            raise Refused(message["refusal"]["code"])
        return message[field]
