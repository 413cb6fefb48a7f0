"""From one stored format of a class to the next. A released step never changes."""

from typing import Any

from ninetynine.formats import Document, without

_HOURS_LESS_A_QUARTER = 105 * 60


def class_with_sittings(stored: Document) -> Document:
    """Format 1 kept answers by pupil. Each gets one sitting a lesson, with the pupil's number."""
    lesson, was = stored.get("lesson"), stored.get("people", ())
    is_over = lesson is not None and lesson.get("state") == "over"
    people = [_person(each, is_over) for each in was]
    upgraded = {
        **stored,
        "people": people,
        "next_sitting": stored.get("next_id", 1),
        "door_until": stored["open_until"] - is_over * _HOURS_LESS_A_QUARTER,
    }
    if lesson:
        sittings = _sittings(lesson.get("work", {}), lesson["started_at"])
        for person in people:
            if str(person["id"]) in sittings or (person.get("here") and not is_over):
                new = {"person": person["id"], "at": lesson["started_at"]}
                sittings.setdefault(str(person["id"]), new)["device"] = person.get("token_hash")
        upgraded["lesson"] = {**without(lesson, "work"), "sittings": sittings}
    return upgraded


def kept_with_sittings(kept: Document) -> Document:
    return {**without(kept, "work"), "sittings": _sittings(kept["work"], kept["at"])}


def _person(was: Document, is_over: bool) -> dict[str, Any]:
    person = without(was, "claimed")
    person["here"] = was.get("claimed", False) if is_over else was.get("here", False)
    person["sitting"] = was["id"] if person["here"] and was.get("token_hash") else None
    person["recent"] = [
        {"sitting": 0, "level": was["level"], "first_level": was["level"], "skills": each}
        for each in was.get("recent", ())
    ]
    return person


def _sittings(work: Document, at: float) -> dict[str, dict[str, Any]]:
    return {who: {"person": int(who), "at": at, "work": each} for who, each in work.items()}
