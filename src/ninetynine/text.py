"""Text that people typed: tidying it, quoting it safely, and guessing what they meant."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

HALF_A_CHARACTER = "half of a character (a lone surrogate, such as \\ud800)"
_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | {"×": "x", "±": "+/-"}
    | dict.fromkeys("\ufe0e\ufe0f\u200b\ufeff", "")
)
# These reorder the text that follows them, which would let a name rewrite its neighbours.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0\u2800")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_LONGEST_QUOTE = 60
_LONGEST_NORMALISED = 250


def normalised(typed: str) -> str:
    """NFKC, whose cost grows as the square of a run of accents.

    Text that is longer than any name, word or effect may be is left as it is, for its reader to
    refuse.
    """
    return typed if len(typed) > _LONGEST_NORMALISED else unicodedata.normalize("NFKC", typed)


def plain(typed: str) -> str:
    """Lower case, single spaces, and keyboard signs in place of typographic ones."""
    return " ".join(normalised(" ".join(typed.split())).translate(_SIGNS).lower().split())


def is_whole(text: str) -> bool:
    """False if it holds a lone surrogate: half of a character, which cannot be stored or sent."""
    return not _SURROGATE.search(text)


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in _DIRECTION_OVERRIDES


def is_visible(character: str) -> bool:
    kind = unicodedata.category(character)
    # Cn is a character newer than this Python, such as this year's emoji.
    return (kind[0] in "LNPS" or kind == "Cn") and character not in _BLANK_LETTERS


def printable(text: str) -> str:
    """The text with everything that could steer a terminal replaced."""
    return "".join("\ufffd" if is_control(character) else character for character in text)


def quoted(value: object) -> str:
    """A value as it appears in a message: short, on one line, and in quotes if it is text."""
    if isinstance(value, str):
        return f'"{shortened(value)}"'
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, int | float):
        return str(value)
    return {dict: "a table", list: "a list", type(None): "null"}.get(type(value), "this value")


def shortened(text: str) -> str:
    return printable(text[:_LONGEST_QUOTE]) + ("…" if len(text) > _LONGEST_QUOTE else "")


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The right spelling that `typed` is near to, if there is one."""
    spellings = {word.lower(): word for word in known}
    found = difflib.get_close_matches(typed[:_LONGEST_QUOTE].lower(), spellings, n=1)
    return spellings[found[0]] if found else None


def did_you_mean(meant: str | None, otherwise: str = "") -> str:
    return f'Did you mean "{meant}"?' if meant else otherwise


def suggestion(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence naming the nearest right spelling, or `otherwise` if nothing is near."""
    return did_you_mean(nearest(typed, known), otherwise)


def listed(items: Iterable[str], joiner: str = "or") -> str:
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
