"""People's names: kept as typed, and compared as they look."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

import grapheme

from ninetynine.records.format import NAME_LENGTH as MOST_CODE_POINTS
from ninetynine.refusals import Refusal
from ninetynine.text import is_control, is_visible, normalised

NAME_LENGTH = 24
BOT_NAMES = ("Pip", "Dot", "Bolt", "Nova", "Gizmo", "Zed", "Echo", "Tock", "Juno", "Widget")
ROBOT_NAMES = (*BOT_NAMES, "Rivet", "Quartz")
"""Those with a face of their own. The last two are met only as rivals."""


def read_name(typed: str, taken: Iterable[str] = (), most: int = NAME_LENGTH) -> str:
    name = " ".join(typed.split())
    if len(name) > MOST_CODE_POINTS or grapheme.length(name) > most:
        message = f"A name may be {most} characters long at most."
        raise Refusal("bad_name", message, reason="long", most=most)
    if any(map(is_control, name)):
        raise Refusal("bad_name", "A name cannot hold control characters.", reason="control")
    if not any(map(is_visible, name)):
        raise Refusal("bad_name", "A name needs something that can be seen.", reason="blank")
    if as_it_looks(name) in map(as_it_looks, taken):
        raise Refusal("name_taken", name=name)
    return name


def bot_name(taken: Iterable[str], *own: str) -> str:
    looks = set(map(as_it_looks, taken))
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in own or BOT_NAMES)
    return next(name for name in names if as_it_looks(name) not in looks)


def as_it_looks(name: str) -> str:
    """Text that is too long to be a name is told apart by its start."""
    return _folded(name[: MOST_CODE_POINTS + 1])


@lru_cache(maxsize=1024)  # Each newcomer is compared with everyone who is there.
def _folded(name: str) -> str:
    folded = normalised(name).casefold()
    return "".join(c for c in folded if is_visible(c) or unicodedata.combining(c) or _is_vowel(c))


def _is_vowel(character: str) -> bool:
    # Indic and Thai vowel signs are marks with no combining class, yet they tell names apart.
    return "\u0900" <= character <= "\u109f"
