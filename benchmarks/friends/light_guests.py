"""A guest that is a program on a real data channel, and plays at a brisk human pace."""

import json
import random
import threading
import time
from functools import partial

from benchmarks.friends.screens import Screen
from tests.support.waiting import PATIENCE

THINKS_SECONDS = (1.5, 3.0)


class LightGuest:
    def __init__(self, line, code, name):
        self.screen, self.refusals, self.is_playing = Screen("light guests"), [], True
        self._line, self._code, self._name, self._dice = line, code, name, random.Random(name)
        self._table = self._call = self._token = self._state = self._answered = self._move = None

    def join(self):
        asked = {"request": "join_gathering", "code": self._code, "name": self._name}
        self._token = self._line.ready(2 * PATIENCE).ask(json.dumps(asked))["answer"]["token"]
        self._open("follow", self._code, self._hear_news)

    def _open(self, how, code, hear):
        opening = json.dumps({"type": how, "code": code, "token": self._token})
        return self._line.begin(opening.removeprefix("{"), hear)

    def _frame_in(self, reply):
        frame = reply.get("frame") or {"type": "error", "code": "lost", **reply.get("refusal", {})}
        if frame["type"] == "error" and "closed" not in reply:
            self.refusals.append(frame["code"])
        return frame

    def _hear_news(self, reply):
        frame = self._frame_in(reply)
        if frame["type"] in ("party", "pupil") and (table := frame.get("table")) != self._table:
            if self._call:
                self._line.say(self._call, None)
            self._table, self._state, self._answered = table, None, None
            self._call = table and self._open("connect", table, partial(self._hear, table))

    def _hear(self, table, reply):
        self.screen.shown.append((time.time(), table, frame := self._frame_in(reply)))
        if table != self._table:
            return
        if frame["type"] == "marked" and self._move:
            self._say(self._move)
            self._move = None
        elif frame["type"] == "state":
            self._state = (self._state or {}) | frame
            if self._legal() and frame["moved_seq"] != self._answered:
                self._answered = frame["moved_seq"]
                thinking = threading.Timer(self._dice.uniform(*THINKS_SECONDS), self._play)
                thinking.daemon = True
                thinking.start()
        elif frame["type"] == "error":
            self._answered = None

    def _legal(self):
        return self._state and self._state["view"] and self._state["view"]["legal"]

    def _play(self):
        if not (self.is_playing and (legal := self._legal())):
            return
        choice, seq = self._dice.choice(legal), self._state["seq"]
        named = {"seq": seq, "move": choice["move"]}
        move = {"type": "move", **named, "calls": [choice["total"]]}
        self.screen.taps.append((time.time(), self._table, seq))
        # As on the page, a sum is marked before its card is played.
        is_a_sum = self._state["room"]["in_class"] and "card" in choice
        self._move = move if is_a_sum else None
        self._say({"type": "call", **named, "total": choice["total"]} if is_a_sum else move)

    def _say(self, command):
        self._line.say(self._call, json.dumps(command))
