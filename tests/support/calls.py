"""A page's side of the numbered messages that a host on a device takes. They may be nonsense."""

import itertools
import json
import queue

from tests.support.waiting import PATIENCE


class Calls:
    def __init__(self, send):
        self.send = send
        self._numbers, self._hearers, self._latest = itertools.count(1), {}, 0

    def begin(self, rest, hear):
        """`rest` is the text of the message after its id. Returns that id."""
        self._latest = number = next(self._numbers)
        self._hearers[number] = hear
        self.send(f'{{"id":{number},{rest}')
        return number

    def ask(self, request):
        """Takes a request's text, and gives the whole reply."""
        replies = queue.Queue()
        number = self.begin(f'"type":"ask","shared":true,"request":{request}}}', replies.put)
        while "progress" in (reply := taken(replies)):
            pass
        self._hearers.pop(number, None)
        return reply

    def say(self, number, frame):
        self._latest = number
        self.send(json.dumps({"id": number, "type": "say", "frame": frame}))

    def hear(self, text):
        """The refusal of what could not be read has no id, and goes to whoever spoke last."""
        reply = json.loads(text)
        if "stale" not in reply and (hear := self._hearers.get(reply["id"] or self._latest)):
            hear(reply)

    def lose_all(self):
        hearers, self._hearers = self._hearers, {}
        for hear in list(hearers.values()):
            hear({"lost": True})


def taken(replies, patience=PATIENCE):
    try:
        reply = replies.get(timeout=patience)
    except queue.Empty:
        raise TimeoutError("The host did not answer") from None
    if "lost" in reply:
        raise ConnectionError("The host has forgotten this guest's calls")
    return reply


def as_text(data):
    """Bytes that are not UTF-8 become lone surrogates, which a browser's strings can hold."""
    return data if isinstance(data, str) else data.decode(errors="surrogateescape")


class CallSocket:
    """One call, which passes for a WebSocket. Its first frame goes as the call's opening."""

    def __init__(self, calls, code, how="connect", replies=None):
        self._calls, self._code, self._how, self._number = calls, code, how, None
        self._replies = replies or queue.Queue()

    def send(self, data):
        if self._number:
            return self._calls.say(self._number, as_text(data))
        hello = as_text(data).replace('"hello"', f'"{self._how}"', 1).removeprefix("{")
        opening = f'"code":{json.dumps(self._code)},"token":null,{hello}'
        self._number = self._calls.begin(opening, self._replies.put)
        return None

    def recv(self, patience):
        return frame_in(taken(self._replies, patience))

    def close(self):
        if self._number:
            self._calls.say(self._number, None)


def frame_in(reply):
    if "refusal" in reply:
        return json.dumps({"type": "error", **reply["refusal"]})
    if "frame" not in reply:
        raise ConnectionError(f"The call has ended: {reply}")
    return json.dumps(reply["frame"])
