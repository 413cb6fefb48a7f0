"""A program at a table, speaking the documented protocol over real HTTP and WebSockets."""

import json

import httpx
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE


def _web_socket(url, code, under, **options):
    address = f"ws{url.removeprefix('http')}api/{under}/{code}/socket"
    return connect(address, proxy=None, max_queue=None, close_timeout=1, **options).__enter__()


class Client:
    def __init__(self, url, code, token=None, hello=True, under="rooms", socket=None, **options):
        self.code, self.token = code, token
        self.socket = socket or _web_socket(url, code, under, **options)
        self.frames = []
        self.state = {}
        """The latest of each field of the state frames received so far."""
        if hello:
            self.send("hello", **({"token": token} if token else {}))
            self.greeting = self.receive()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        frame = json.loads(self.socket.recv(PATIENCE))
        self.frames.append(frame)
        if frame["type"] == "state":
            self.state |= frame
        return frame

    def next(self, *kinds):
        while (frame := self.receive())["type"] not in kinds:
            assert frame["type"] != "error", frame
        return frame

    def until(self, condition):
        while not condition(self.state):
            self.next("state")
        return self.state

    def sync(self):
        """Reads everything that the server has sent so far."""
        self.send("ping")
        self.next("pong")
        return self.state

    def do(self, kind, **fields):
        """Sends a command that must be accepted."""
        self.send(kind, **fields)
        return self.sync()

    def refused(self, kind, **fields):
        """Sends a command that must be refused, and returns the code."""
        self.send(kind, **fields)
        return self.next("error")["code"]

    def play(self, move=None):
        """Makes a move: by default the one with the highest total, which ends games soonest."""
        self.sync()
        move = move or max(self.view["legal"], key=lambda legal: legal["total"])["move"]
        return self.do("move", seq=self.state["seq"], move=move)

    @property
    def view(self):
        return self.state["view"]

    @property
    def id(self):
        return self.state["you"]

    def member(self, name):
        return next(m for m in self.state["room"]["members"] if m["name"] == name)

    def close(self):
        self.socket.close()


class Api:
    """The ways in to a server at `url`."""

    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, verify=False)
        self._clients = []

    def connect(self, code, token=None, **options):
        self._clients.append(Client(self.url, code, token, **options))
        return self._clients[-1]

    def host(self, name="Ada", **fields):
        return self._enter("api/rooms", {"name": name, **fields})

    def join(self, code, name, **fields):
        return self._enter(f"api/rooms/{code}/seats", {"name": name, **fields})

    def table(self, *names, bots=(), options=None, **fields):
        """A game that has just started, with instant bots. The first name is host and leads."""
        host = self.host(names[0], **fields)
        people = [host, *(self.join(host.code, name) for name in names[1:])]
        for level in bots:
            host.do("add_bot", level=level)
        host.do("set_options", **{"pace": "instant", **(options or {})})
        host.do("start")
        for person in people:
            person.until(lambda state: state["phase"] != "lobby")
        return people

    def close_clients(self):
        for client in self._clients:
            client.close()
        self.http.close()

    def _enter(self, path, body):
        response = self.http.post(path, json=body)
        assert response.status_code == 201, response.text
        return self.connect(response.json()["code"], response.json()["token"])


def play_turn(people):
    """Whoever is on turn plays; if that is a bot, waits for it."""
    for person in people:
        if person.sync()["view"]["legal"]:
            state = person.play()
            if state["view"]["may_draw"] == state["seat"]:
                person.do("draw")
            return
    state = people[0].state
    theirs = [person.state["seat"] for person in people]
    if state["phase"] == "playing" and state["view"]["turn"] not in theirs:
        people[0].next("state")


def play_out(people):
    while people[0].sync()["phase"] == "playing":
        play_turn(people)
    return [person.sync() for person in people][0]  # noqa: RUF015 - everyone catches up
