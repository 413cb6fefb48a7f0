"""Says what is new in a room, each time that the picture of it changes."""

from ninetynine.engine import Event
from ninetynine.rules.words import cheat_sheet
from ninetynine.terminal.display import show_events, show_table
from ninetynine.terminal.line import Frame
from ninetynine.terminal.picture import Picture, events_in
from ninetynine.terminal.screen import Screen
from ninetynine.text import listed


class Narrator:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._last_told: Event | None = None

    def tell(self, before: Picture | None, now: Picture, frame: Frame) -> None:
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

    def tell_what_next(self, now: Picture) -> None:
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

    def _tell_events(self, now: Picture, frame: Frame, greeted: bool) -> None:
        events = events_in(frame.get("recent" if greeted else "events", []))
        if greeted and self._last_told in events:
            del events[: len(events) - events[::-1].index(self._last_told)]
        if "timed_out" in frame:
            self._screen.say(f"{now.names[frame['timed_out']]} ran out of time.", "yellow")
        show_events(self._screen, events, now.names, now.rules)
        self._last_told = events[-1] if events else self._last_told


def _company(picture: Picture | None) -> list[str]:
    if picture is None:
        return []
    return [
        member.name
        + (
            " (you)"
            if member.id == picture.you
            else " (bot)"
            if member.bot or member.program
            else ""
        )
        for member in picture.room.members
    ]


def _is_minded(picture: Picture | None) -> bool:
    return bool(picture and picture.me and picture.me.minded)


def _hand(picture: Picture | None) -> tuple[str, ...]:
    return picture.view.hand if picture and picture.view else ()
