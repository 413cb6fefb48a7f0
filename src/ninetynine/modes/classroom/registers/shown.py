"""Names as the board shows them, with only as much surname as tells two apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ninetynine.modes.classroom.registers.cells import Name
from ninetynine.modes.classroom.registers.words import PARTICLES, Word

_MOST_LETTERS = 3


class Shown(NamedTuple):
    names: list[str]
    has_twins: bool
    """Some could be told apart only by a number, and may be one child listed twice."""


def shown(names: Sequence[Name], by_last_word: bool = False) -> Shown:
    keys = ["".join(word.key for word in name.first) for name in names]
    surnames = [_surname(name, by_last_word) for name in names]
    alike: dict[str, list[str]] = defaultdict(list)
    for key, surname in zip(keys, surnames, strict=True):
        alike[key].append(surname.key if surname else "")
    seen: Counter[tuple[str, str]] = Counter()
    spelled = []
    for name, key, surname in zip(names, keys, surnames, strict=True):
        letters = 0
        # An initial that was typed is there for a reason, such as a Mia already in the class.
        if surname and (len(alike[key]) > 1 or name.keeps_initial):
            letters = _letters_needed(surname.key, alike[key])
        initial = "".join(filter(str.isalpha, surname.text))[:letters] if surname else ""
        seen[same := (key, surname.key[:letters] if surname else "")] += 1
        parts = [*map(_cased, name.first), initial.capitalize(), str(seen[same]) * (seen[same] > 1)]
        spelled.append(" ".join(filter(None, parts)))
    return Shown(spelled, len(seen) < len(names))


def _surname(name: Name, by_last_word: bool) -> Word | None:
    """García of García Ruiz, Torre of de la Torre, and Abbott of Jean Abbott."""
    if not name.others:
        return None
    *earlier, last = name.others
    likely = (
        w for w in earlier if len(w.key) > 1 and w.key not in PARTICLES and not w.is_only_given
    )
    surname = last if by_last_word else next(likely, last)
    return None if surname.is_label and not surname.is_surname else surname


def _letters_needed(surname: str, all_alike: list[str]) -> int:
    """Never the whole of it."""
    lengths = range(1, min(_MOST_LETTERS + 1, len(surname)))
    return next((n for n in lengths if sum(s[:n] == surname[:n] for s in all_alike) == 1), 1)


def _cased(word: Word) -> str:
    """Initials such as AJ are left as they are."""
    text = word.text
    if word.key in PARTICLES and not text.istitle():
        return text.lower()
    is_shouted = text.isupper() and (len(word.key) > 2 or word.is_given)
    return text.title() if text.islower() or is_shouted else text
