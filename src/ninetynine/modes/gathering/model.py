"""What a class and a party store alike. No stored field is ever renamed."""

from typing import Any, ClassVar, Self, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ninetynine.formats import Format


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Gathering(Stored, frozen=True, kw_only=True):
    FORMAT: ClassVar[Format]

    code: str
    seq: int = 1
    name: str
    salt: str
    host_hash: str
    next_id: int = 1
    open_until: float
    """When everyone is taken to have gone home."""
    locked: bool = False
    """Nobody new may come in. Whoever is in stays in."""
    used_at: float

    def but(self, **fields: Any) -> Self:
        return replace(self, **fields)

    def encoded(self) -> bytes:
        return msgspec.json.encode({"format": self.FORMAT.newest, "gathering": self})

    @classmethod
    def decoded(cls, snapshot: bytes) -> Self:
        stored = msgspec.json.decode(snapshot, type=dict[str, Any])
        document = cls.FORMAT.upgraded(stored["gathering"], stored["format"])
        return msgspec.convert(document, cls, str_keys=True)


AnyGathering = TypeVar("AnyGathering", bound=Gathering)
