"""A homework result as text that survives being sent in a message, and finding such in an inbox."""

import re
import zlib
from base64 import b32decode, b32encode
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.commands import HomeworkId
from ninetynine.refusals import Refusal
from ninetynine.sums.levels import Level
from ninetynine.sums.marking import SLIPS_KEPT, Marking

_FORMAT = 1
_MOST_BYTES = 8000
# A mail program may have escaped the link, broken it over lines, or quoted those lines.
_START = re.compile(r"(?:#|%23)result(?:/|%2F)", re.IGNORECASE)
_BREAKS = re.compile(r"=?[ \t]?[\r\n][> \t]*")
_SEALED = re.compile(r"([0-9]{4})([a-z2-7]*)", re.IGNORECASE)


class Result(Struct, frozen=True):
    homework: HomeworkId
    attempt: HomeworkId
    name: Annotated[str, Meta(max_length=100)]
    level: Level
    marking: Marking

    def __post_init__(self) -> None:
        counts, asked = self.marking.skills.values(), self.marking.overall.asked
        is_sound = all(each.right <= each.asked for each in counts)
        if not (is_sound and 0 < asked <= 2 * limits.HOMEWORK_SUMS[-1]):
            raise ValueError("its counts are not those of any homework")
        if len(self.marking.slips) > SLIPS_KEPT:
            raise ValueError("it has too many wrong answers")


def sealed(result: Result) -> str:
    """Its length, and then letters and digits alone. zlib's checksum shows any damage."""
    packed = zlib.compress(msgspec.json.encode([_FORMAT, result]), 9)
    letters = b32encode(packed).decode().rstrip("=").lower()
    return f"{len(letters):04}{letters}"


def unsealed(text: str) -> Result | None:
    """From the start of the text. None if it is damaged."""
    if not (found := _SEALED.match(text)):
        return None
    letters = found[2][: int(found[1])]
    try:
        packed, unpacker = (
            b32decode(letters + "=" * (-len(letters) % 8), True),
            zlib.decompressobj(),
        )
        version, result = msgspec.json.decode(
            unpacker.decompress(packed, _MOST_BYTES), type=tuple[int, Result]
        )
    except (ValueError, RecursionError, zlib.error, msgspec.DecodeError):
        return None
    return result if unpacker.eof and version == _FORMAT else None


def results_in(inbox: str) -> list[Result | None]:
    """One for each link, with None for a damaged one."""
    links = _START.split(_BREAKS.sub("", inbox))[1:]
    if len(links) > limits.RESULTS_AT_ONCE:
        message = f"Paste {limits.RESULTS_AT_ONCE} results at most at a time."
        raise Refusal("too_large", message, reason="inbox", most=limits.RESULTS_AT_ONCE)
    return [unsealed(each) for each in links]
