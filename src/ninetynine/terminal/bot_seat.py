"""A seat in a room, played by a bot that runs on this computer."""

import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from ninetynine.bots import Bot
from ninetynine.engine.words import tie_break_words
from ninetynine.terminal.connection import DROPPED, FINAL_REFUSALS, FIRST_TRIES, Connection, Frame
from ninetynine.terminal.errors import TerminalError
from ninetynine.terminal.room_api import Refused, RoomApi
from ninetynine.terminal.room_state import RoomState, unless_unreadable
from ninetynine.terminal.screen import Screen
from ninetynine.text import printable

_PASSING_REFUSALS = ("too_fast", "store_failed")
_BEFORE_TRYING_AGAIN = 0.5


class BotSeat:
    def __init__(
        self, screen: Screen, api: RoomApi, token: str, new_bot: Callable[[], Bot]
    ) -> None:
        """As in a simulation, each game has a new bot."""
        self._screen, self._new_bot = screen, new_bot
        self._bot: Bot | None = None
        self._inbox: SimpleQueue[Frame] = SimpleQueue()
        self._connection = Connection(api, token, self._inbox.put)
        self._state: RoomState | None = None
        self._drops = 0
        self._chosen: tuple[int, str] | None = None
        """The latest move, and the `moved_seq` that it answers. Each turn is thought about once."""
        self._sent: tuple[str, int] | None = None

    def play(self) -> None:
        """Until it is removed, which raises `Refused`. However it ends, the table can go on."""
        try:
            while True:
                with suppress(Empty):  # Windows notices Ctrl-C only between waits.
                    frame = self._inbox.get(timeout=0.2)
                    with unless_unreadable():
                        self._on_frame(frame)
                if self._state and self._inbox.empty() and not self._drops:
                    self._act(self._state)
        finally:
            self._connection.leave(self._inbox)

    def _on_frame(self, frame: Frame) -> None:
        if frame["type"] == "state":
            self._see(RoomState.after(frame, self._state))
        elif frame["type"] == DROPPED:
            self._drops, self._sent = self._drops + 1, None
            if self._state is None and self._drops == FIRST_TRIES:
                raise TerminalError(f"The room's socket won't open ({printable(frame['why'])}).")
            if self._state and self._drops == 1:
                self._screen.say("The connection is lost. Reconnecting...", "yellow")
        elif frame["type"] == "error":
            if frame["code"] in FINAL_REFUSALS:
                raise Refused(frame["code"], frame["message"])
            if frame["code"] in _PASSING_REFUSALS:
                time.sleep(_BEFORE_TRYING_AGAIN)
            if frame["code"] in (*_PASSING_REFUSALS, "paused"):
                self._sent = None

    def _see(self, now: RoomState) -> None:
        before, self._state, view = self._state, now, now.view
        if before is None and now.me:
            self._screen.say(f"{now.me.name} is at the table. Ctrl-C takes it away.", "green")
        elif self._drops:
            self._screen.say("Connected again.", "green")
        self._drops = 0
        if not (view and before and before.view and view.moves >= before.view.moves):
            self._bot = None
        if view and now.phase == "over" and before and before.phase == "playing":
            winner = "Nobody" if view.winner is None else now.names[view.winner]
            self._bot = None
            why = tie_break_words(now.room.outcome.tie_break if now.room.outcome else None)
            self._screen.say(f"{winner} wins.{why}")

    def _act(self, now: RoomState) -> None:
        view = now.view
        if view is None or view.seat is None or now.room.paused:
            return
        if view.may_draw == view.seat:
            self._send_once("draw", now)
        elif view.legal:
            if self._chosen is None or self._chosen[0] != now.moved_seq:
                self._bot = self._bot or self._new_bot()
                self._chosen = (now.moved_seq, self._bot.choose(view).text)
            self._send_once("move", now, seq=now.seq, move=self._chosen[1])

    def _send_once(self, kind: str, now: RoomState, **fields: object) -> None:
        if self._sent != (kind, now.moved_seq) and self._connection.send(kind, **fields):
            self._sent = (kind, now.moved_seq)
