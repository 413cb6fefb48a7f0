"""Says what is new in a room, each time that its state changes."""

from ninetynine.engine import Event
from ninetynine.rules.words import cheat_sheet
from ninetynine.terminal.connection import Frame
from ninetynine.terminal.display import show_events, show_table
from ninetynine.terminal.room_state import RoomState, events_in
from ninetynine.terminal.screen import Screen
from ninetynine.text import listed


class Narrator:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._last_told: Event | None = None

    def tell(self, before: RoomState | None, now: RoomState, frame: Frame) -> None:
        screen, greeted = self._screen, "you" in frame
        if before is None or before.rules != now.rules:
            screen.say()
            screen.say_lines(cheat_sheet(now.rules))
            screen.say()
        if _company(before) != _company(now):
            screen.say(f"At the table: {listed(_company(now) or ['nobody'], 'and')}.")
        if now.view:
            self._tell_events(now, frame, greeted)
        if now.room.paused != bool(before and before.room.paused):
            screen.say("The host has paused the game." if now.room.paused else "Play on.", "bold")
        if _is_minded(now) and not _is_minded(before):
            screen.say("A bot is minding your seat. Type back to take it again.", "bold")
        if greeted or not before or (before.phase, before.is_host) != (now.phase, now.is_host):
            self.tell_what_next(now)
        if now.my_turn and (greeted or not before or before.my_turn != now.my_turn):
            is_same_turn = before and before.my_turn and before.moved_seq == now.moved_seq
            if greeted or not is_same_turn or _hand(before) != _hand(now):
                show_table(screen, now.my_turn, now.names)
                if "seconds_left" in frame:
                    screen.say(f"You have {frame['seconds_left']:.0f} seconds.", "bold")

    def tell_what_next(self, now: RoomState) -> None:
        if now.phase == "playing":
            if now.me and now.me.seat is None:
                self._screen.say("You are watching this game, which began without you.")
        elif now.phase == "over":
            waiting = "Waiting for the host to start a rematch. Type quit to leave."
            self._screen.say("Type start for a rematch, or quit." if now.is_host else waiting)
        elif now.is_host:
            self._screen.say("You are the host. Type bot easy to add a bot, or start to deal.")
        else:
            self._screen.say("Waiting for the host to start the game.")

    def _tell_events(self, now: RoomState, frame: Frame, greeted: bool) -> None:
        events = events_in(frame.get("recent" if greeted else "events", []))
        if greeted and self._last_told in events:
            del events[: len(events) - events[::-1].index(self._last_told)]
        if "timed_out" in frame:
            self._screen.say(f"{now.names[frame['timed_out']]} ran out of time.", "yellow")
        show_events(self._screen, events, now.names, now.rules)
        self._last_told = events[-1] if events else self._last_told


def _company(state: RoomState | None) -> list[str]:
    if state is None:
        return []
    return [
        member.name
        + (" (you)" if member.id == state.you else " (bot)" if member.bot or member.program else "")
        for member in state.room.members
    ]


def _is_minded(state: RoomState | None) -> bool:
    return bool(state and state.me and state.me.minded)


def _hand(state: RoomState | None) -> tuple[str, ...]:
    return state.view.hand if state and state.view else ()
