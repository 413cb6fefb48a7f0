"""What a table's member, a pupil and a party's guest have in common. It is a stored shape."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ninetynine.people.hand_over import Offer
from ninetynine.people.looks import Look
from ninetynine.refusals import Refusal


class Person(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    id: int
    name: str
    look: Look | None = None
    token_hash: str | None = None
    offer: Offer | None = None

    def is_handing_over(self, now: float) -> bool:
        return self.offer is not None and now < self.offer.expires


AnyPerson = TypeVar("AnyPerson", bound=Person)


def with_id(people: Iterable[AnyPerson], wanted: int, missing: str | None = None) -> AnyPerson:
    for person in people:
        if person.id == wanted:
            return person
    raise Refusal("unknown_member", missing)


def with_token(people: Iterable[AnyPerson], token_hash: str | None) -> AnyPerson | None:
    if token_hash is not None:
        for person in people:
            if person.token_hash == token_hash:
                return person
    return None


def with_pin(people: Iterable[AnyPerson], pin: str, now: float) -> AnyPerson:
    for person in people:
        if person.offer and person.offer.accepts(pin, now):
            return person
    raise Refusal("bad_pin")


def one_changed(people: Iterable[AnyPerson], one: Person, **fields: Any) -> tuple[AnyPerson, ...]:
    return tuple(replace(each, **fields) if each.id == one.id else each for each in people)
