"""A person on a terrible connection, who drops it, repeats frames and sends them late."""

import asyncio
import json
from contextlib import suppress

from websockets.exceptions import WebSocketException

# Chances, each time that it is this person's turn.
DROP, REPEAT, DELAY, DAWDLE, FORGET_TO_DRAW = 0.06, 0.15, 0.15, 0.04, 0.02
RETRY_SECONDS = 0.05
_QUIET_SECONDS = 8
_HARMLESS = ("stale", "illegal_move", "wrong_phase")
_PASSING = ("store_failed", "busy")


class Player:
    def __init__(self, fleet, report, witness, token, options, dice):
        self._fleet, self._report, self._witness = fleet, report, witness
        self._token, self._options, self._dice = token, options, dice
        self._late = set()

    async def play(self):
        """Until the table has played its games, or the server has forgotten this person."""
        while True:
            with suppress(OSError, WebSocketException):
                if self._fleet.urls and await self._visit(self._dice.choice(self._fleet.urls)):
                    return
            await asyncio.sleep(RETRY_SECONDS)

    async def _visit(self, url):
        """One connection. Returns whether there is no more to do."""
        witness, state = self._witness, {}
        already_told = witness.highest_seq
        async with self._fleet.connect(url, witness.code, self._token) as socket:
            await _send(socket, type="hello", token=self._token)
            while True:
                async with asyncio.timeout(_QUIET_SECONDS):
                    frame = json.loads(await socket.recv())
                if frame["type"] == "error" and frame["code"] not in _HARMLESS:
                    return self._is_fatal(frame["code"])
                if frame["type"] != "state":
                    continue
                if frame["seq"] < already_told:
                    self._fault("lost", f"went back from seq {already_told} to {frame['seq']}")
                already_told = frame["seq"]
                witness.hear(frame)
                state |= frame
                if state["phase"] == "over" and len(state["room"]["games"]) >= witness.games:
                    return True
                if state["phase"] != "playing":
                    await self._set_up(socket, state)
                else:
                    await self._answer(socket, state)

    def _is_fatal(self, code):
        if code in _PASSING:
            self._report.counts[f"refusals: {code}"] += 1
            return False
        self._fault("refused", f"answered {code}")
        return True

    async def _set_up(self, socket, state):
        if state["room"]["host"] != state["you"]:
            return
        if self._options.items() <= state["room"]["options"].items():
            await _send(socket, type="start")
        else:
            await _send(socket, type="set_options", **self._options)

    async def _answer(self, socket, state):
        view, seat = state["view"], state["seat"]
        if any(m["minded"] for m in state["room"]["members"] if m["id"] == state["you"]):
            await _send(socket, type="take_back")
        elif view["may_draw"] == seat and not self._happens(FORGET_TO_DRAW, "draws forgotten"):
            await self._send_badly(socket, type="draw")
        elif view["legal"]:
            if self._options["clock"] and self._happens(DAWDLE, "turns left to the clock"):
                return
            move = max(view["legal"], key=lambda legal: legal["total"])["move"]
            self._witness.sent.add((state["moved_seq"], seat, move))
            await self._send_badly(socket, type="move", seq=state["seq"], move=move)

    async def _send_badly(self, socket, **frame):
        if self._happens(DELAY, "frames delayed"):
            self._send_late(socket, frame)
        else:
            await _send(socket, **frame)
        if self._happens(REPEAT, "frames repeated"):
            await _send(socket, **frame)
            self._send_late(socket, frame)
        if self._happens(DROP, "connections dropped"):
            socket.transport.abort()

    def _send_late(self, socket, frame):
        async def send(delay):
            await asyncio.sleep(delay)
            with suppress(OSError, WebSocketException):
                await _send(socket, **frame)

        task = asyncio.create_task(send(self._dice.uniform(0, 0.1)))
        self._late.add(task)
        task.add_done_callback(self._late.discard)

    def _happens(self, chance, what):
        happens = self._dice.random() < chance
        self._report.counts[what] += happens
        return happens

    def _fault(self, kind, what):
        self._report.faults.append(f"{kind}: room {self._witness.code} {what}")


async def _send(socket, **frame):
    await socket.send(json.dumps(frame))
