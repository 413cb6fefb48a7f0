"""A six-digit number that lets another device take a place."""

import secrets
import unicodedata
from typing import Self

from msgspec import Struct

from ninetynine.people.tokens import hashed

PIN_LIFETIME = 10 * 60


class Offer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    pin_hash: str
    expires: float
    wrong_tries: int = 0

    @classmethod
    def of(cls, pin: str, now: float) -> Self:
        return cls(hashed(pin), now + PIN_LIFETIME)

    def accepts(self, typed: str, now: float) -> bool:
        """However the number is spaced, and in any script's digits."""
        pin = "".join(str(unicodedata.digit(each)) for each in typed if each.isdigit())
        return now < self.expires and hashed(pin) == self.pin_hash


def new_pin() -> str:
    return f"{secrets.randbelow(10**6):06}"
