"""What each screen tapped and showed, and from that how long each move took to go round."""

import json
from dataclasses import dataclass, field
from pathlib import Path

WATCHING = Path(__file__).with_name("watching.js").read_text(encoding="utf-8")


@dataclass
class Screen:
    kind: str
    taps: list = field(default_factory=list)
    """The time, the table's code, and the `seq` that the move answered."""
    shown: list = field(default_factory=list)
    """The time, the table's code if it is a table's, and the frame."""


def screen_of(visitor, kind):
    noted = visitor.page.evaluate("noted")
    shown = [(at, code, json.loads(text)["frame"]) for at, code, text in noted["shown"]]
    return Screen(kind, noted["taps"], shown)


def delays(screens, since, until):
    """For each tap, each screen's kind and seconds; or None if no move came of it."""
    for mover in screens:
        for at, code, seq in mover.taps:
            if since <= at <= until:
                yield _delays_of(screens, mover, at, code, seq)


def _delays_of(screens, mover, tapped, code, seq):
    if not (own := _state_after(mover, code, seq)):
        return None
    state, found = own[1], []
    person = next(f["you"] for _, at, f in mover.shown if at == code and "you" in f)
    next_tap = min((at for at, *_ in mover.taps if at > tapped), default=float("inf"))
    for screen in screens:
        if at_table := _state_after(screen, code, seq):
            found.append((screen.kind, at_table[0] - tapped))
        elif at := _glance(screen, code, state, tapped, next_tap) or _answer(
            screen, person, tapped, next_tap
        ):
            found.append((screen.kind, at - tapped))
    return found


def _state_after(screen, code, seq):
    """Only if it was at that table when the move was made, and so is not just being greeted."""
    for at, table, frame in screen.shown:
        if table == code and frame["type"] == "state" and frame["moved_seq"] > seq:
            return None if "you" in frame else (at, frame)
    return None


def _glance(screen, code, state, since, until):
    """When a TV showed the move among its small tables."""
    wanted = code, state["view"]["total"], state["view"]["turn"]
    for at, _, frame in screen.shown:
        glances = frame["tables"] if frame["type"] == "glances" and since < at < until else ()
        if wanted in [(each["code"], each["total"], each["turn"]) for each in glances]:
            return at
    return None


def _answer(screen, person, since, until):
    """When a teacher's grid counted one more of that pupil's answers. A fold asks no sum."""
    before = 0
    for at, _, frame in screen.shown:
        for asked in (
            r["count"]["asked"] for r in frame.get("pupils", ()) if r["person"] == person
        ):
            if at <= since:
                before = asked
            elif asked > before and at < until:
                return at
    return None
