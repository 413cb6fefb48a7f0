"""A step that the stored formats of rooms and parties share. A released step never changes."""

from ninetynine.formats import Document, without


def with_an_offer(person: Document) -> Document:
    rest = without(person, "pin_hash", "pin_expires")
    if not person.get("pin_hash"):
        return rest
    return {**rest, "offer": {"pin_hash": person["pin_hash"], "expires": person["pin_expires"]}}
