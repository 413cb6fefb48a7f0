"""From one stored format of a room to the next. A released step never changes."""

from typing import Any

from ninetynine.formats import Document, without
from ninetynine.people.upgrades import with_an_offer


def with_a_mode(room: Document) -> Document:
    """Format 2 had a field for each mode, and told a class's table by what it lacked."""
    belonging, practice = room.get("belonging") or {}, room.get("practice", {})
    common = without(belonging, "called", "results", "party")
    mode: dict[str, Any] = {"type": "table"}
    if "party" in belonging:
        mode = {"type": "party", **common, **belonging["party"]}
    elif belonging:
        # Answers were kept by pupil, and each pupil's number becomes that of a sitting.
        results = belonging.get("results", ())
        mode = {
            "type": "class",
            **common,
            "stays": {who: [int(who), own.get("inherited", 0)] for who, own in practice.items()},
            "results": [{**without(each, "person"), "sitting": each["person"]} for each in results],
        }
    elif room.get("challenge"):
        mode = {"type": "challenge", **room["challenge"]}
    return {
        **without(room, "belonging", "challenge"),
        "mode": mode,
        "called_seq": belonging.get("called", 0),
        "practice": {who: without(own, "inherited") for who, own in practice.items()},
        "members": [with_an_offer(member) for member in room["members"]],
    }
