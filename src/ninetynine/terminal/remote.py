"""A seat in a room. Typed lines and the server's frames arrive on one queue, in order."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import get_args

import msgspec

from ninetynine.bots.advice import REASON_CODES, Advice, Reason
from ninetynine.engine import Move
from ninetynine.rooms.commands import Reaction
from ninetynine.terminal.connection import DROPPED, FINAL_REFUSALS, FIRST_TRIES, Connection, Frame
from ninetynine.terminal.display import show_hint
from ninetynine.terminal.errors import TerminalError
from ninetynine.terminal.keyboard import read_line
from ninetynine.terminal.narrator import Narrator
from ninetynine.terminal.prompt import Chosen, Prompt
from ninetynine.terminal.room_api import Refused, RoomApi
from ninetynine.terminal.room_state import RoomState, unless_unreadable
from ninetynine.terminal.screen import Screen
from ninetynine.text import listed, plain, printable

_REACTIONS = get_args(Reaction)
_SENT_AS = {
    "hint": "hint",
    "draw": "draw",
    "start": "start",
    "rematch": "start",
    "back": "take_back",
}


def ask_for_seat(screen: Screen, api: RoomApi) -> str:
    """Asks for a name until the room takes one, and returns the seat's token."""
    while True:
        screen.prompt("Your name:")
        name = read_line()
        screen.answered()
        try:
            return api.take_seat(name)
        except Refused as refusal:
            if refusal.code not in ("bad_name", "name_taken"):
                raise
            screen.say(str(refusal), "yellow")


class RemoteGame:
    def __init__(
        self, screen: Screen, api: RoomApi, token: str | None, game_ended: Callable[[], None]
    ) -> None:
        self._screen, self._game_ended = screen, game_ended
        self._narrator = Narrator(screen)
        reacting = f", or react with {listed(_REACTIONS)}"
        self._prompts = Prompt(screen, (*_SENT_AS, *_REACTIONS), reacting)
        self._inbox: SimpleQueue[Frame | str | None] = SimpleQueue()
        self._connection = Connection(api, token, self._inbox.put)
        self._state: RoomState | None = None
        self._drops = 0
        self._draws_after: int | None = None
        """The `seq` of a move that was typed together with its draw."""

    def play(self) -> None:
        """Until the player quits or the input ends, which raises `EOFError`."""
        try:
            while True:
                with suppress(Empty):  # Windows notices Ctrl-C only between waits.
                    self._take(self._inbox.get(timeout=0.2))
        finally:
            if self._state and self._state.me:
                self._connection.leave(self._inbox)
            else:
                self._connection.close()

    def _take(self, news: Frame | str | None) -> None:
        if news is None:
            raise EOFError
        if isinstance(news, str):
            self._screen.answered()
            self._obey(news)
            return
        with unless_unreadable():
            self._on_frame(news)

    def _on_frame(self, frame: Frame) -> None:
        now = self._state
        if frame["type"] == "state":
            self._redraw(frame)
        elif frame["type"] == DROPPED:
            self._drops += 1
            if now is None and self._drops == FIRST_TRIES:
                raise TerminalError(f"The room's socket won't open ({printable(frame['why'])}).")
            if now and self._drops == 1:
                self._screen.say("The connection is lost. Reconnecting...", "yellow")
        elif frame["type"] == "error":
            if frame["code"] in FINAL_REFUSALS:
                self._state = None
                raise Refused(frame["code"], frame["message"])
            self._draws_after = None
            self._screen.say(frame["message"], "yellow")
            self._prompt()
        elif frame["type"] == "hint" and now and now.my_turn and frame["seq"] >= now.moved_seq:
            move = msgspec.convert(frame["move"], Move)
            reason = msgspec.convert(frame["reason"], Reason)
            reason = reason if reason.code in REASON_CODES else Reason("best_odds")
            show_hint(self._screen, Advice(move, reason), now.my_turn, now.names)
            self._prompt()
        elif frame["type"] == "reaction" and now and (member := now.member(frame["member"])):
            self._screen.say(f"{member.name}: {frame['reaction']}!", "dim")
            self._prompt()

    def _redraw(self, frame: Frame) -> None:
        before = self._state
        now = self._state = RoomState.after(frame, before)
        if before and self._drops:
            self._screen.say("Connected again.", "green")
        self._drops = 0
        if before is None:
            self._prompts.show_help(now.rules)
            threading.Thread(target=self._read_keyboard, daemon=True).start()
        self._narrator.tell(before, now, frame)
        if self._draws_after is not None and now.moved_seq > self._draws_after:
            self._draws_after = None
            if now.view and now.view.seat is not None and now.view.may_draw == now.view.seat:
                self._send("draw")
        if before and before.phase == "playing" and now.phase == "over":
            self._game_ended()
        self._prompt()

    def _obey(self, line: str) -> None:
        now, screen = self._state, self._screen
        assert now is not None
        if now.phase != "playing" and (words := plain(line).split())[:1] == ["bot"]:
            return self._send("add_bot", level=" ".join(words[1:]) or "medium")
        match self._prompts.read(line, now.rules, now.view, now.names):
            case Chosen(move, draws):
                self._draws_after = now.seq if draws else None
                return self._send("move", seq=now.seq, move=move.text)
            case str(command) if command in _SENT_AS:
                return self._send(_SENT_AS[command])
            case reaction if reaction in _REACTIONS:
                return self._send("react", reaction=reaction)
            case "wait" if now.view and now.view.turn is not None:
                turn = f"It is {now.names[now.view.turn]}'s turn."
                screen.say("The game is paused." if now.room.paused else turn, "yellow")
            case "wait":
                self._narrator.tell_what_next(now)
        return self._prompt()

    def _send(self, kind: str, **fields: object) -> None:
        if not self._connection.send(kind, **fields):
            self._screen.say("Not sent: still reconnecting.", "yellow")

    def _prompt(self) -> None:
        now = self._state
        if now and now.my_turn:
            self._prompts.prompt(now.my_turn, now.names)

    def _read_keyboard(self) -> None:
        try:
            while True:
                self._inbox.put(read_line())
        except EOFError:
            self._inbox.put(None)
