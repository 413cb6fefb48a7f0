"""The name in one cell, and the ways of dividing it into a first name and a surname."""

import re
import unicodedata
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from ninetynine.modes.classroom.registers.words import (
    HAN,
    NOT_PUPILS,
    NOTES,
    PARTICLES,
    Word,
    word_of,
)

Order: TypeAlias = Literal["usual", "surname_first", "as_written"]
"""Usually the first name leads, unless a comma or capitals mark a surname before it."""
Length: TypeAlias = Literal["likeliest", "one_word", "all_given"]

_ASIDE = re.compile(r"[(\[<{【“\"]([^()\[\]<>{}【】“”\"]*)(?:[)\]>}】”\"]|$)")
_SEAT = re.compile(r"^\W*\d+(?:號|号|[.):-]+|(?=[A-Z][a-z]{2}))|^[a-z][.)] ")
_SLASHED = re.compile(r"([^/*]+)/([^/*]*)\*([^/*]+)")
"""As Mexico's schools write it: OLMOS/PAZ*XIMENA."""
_TOKEN = re.compile(rf"[{HAN}][{HAN}·‧・]*|[,:]|[^\s,:{HAN}]+")
_NEVER_IN_A_NAME = re.compile(r"[\d@=_/\\+]|\w\w\.\w")
_ORNAMENTS = "*•·▪◦●○■□☐☑✓✔➢→-–—.!?#†'\"\uf0b7\uf0a7"
_MOST_WORDS = 8


class Cell(NamedTuple):
    words: tuple[Word, ...]
    """The first run of words, without numbers or ornaments."""
    comma: int
    """How many of them come before a comma, or 0."""
    rest: tuple[Word, ...]
    """Any words after that run."""
    asides: tuple[Word, ...]
    """Those in brackets."""
    is_numbered: bool

    @property
    def has_a_first_name(self) -> bool:
        return any(word.is_given for word in self.words)

    @property
    def is_no_pupil(self) -> bool:
        first, *others = self.words
        if any(word.key in NOT_PUPILS for word in (first, *self.rest, *self.asides)):
            return True
        is_title = first.is_label or any(w.is_label and w.key not in NOTES for w in others)
        return is_title and not self.has_a_first_name

    @property
    def is_bare(self) -> bool:
        """Such as Mia, Mia K or Mary Jane: nothing here could be a surname."""
        first, *others = self.words
        return not self.comma and all(
            len(word.key) == 1 or (first.is_given and word.is_only_given) for word in others
        )


class Name(NamedTuple):
    first: tuple[Word, ...]
    others: tuple[Word, ...]
    """The surname and any middle names."""
    keeps_initial: bool = False


def read_cell(text: str) -> Cell:
    text = unicodedata.normalize("NFC", text)
    outside = _ASIDE.sub(" ", text)
    if not any(map(str.isalpha, outside)):
        outside = text.replace('"', " ")
    if match := _SLASHED.fullmatch(outside):
        outside = "{} {}, {}".format(*match.groups())
    runs: list[list[Word]] = [[]]
    comma = 0
    for token in _TOKEN.findall(_SEAT.sub("", outside))[: 2 * _MOST_WORDS]:
        if token == "," and len(runs) == 1 and not comma:
            comma = len(runs[0])
        elif word := _word_in(token):
            runs[-1].append(word)
        elif token == ":" and _is_a_caption(runs[0]):
            runs, comma = [[]], 0
        elif runs[-1]:
            runs.append([])
    words = runs[0][:_MOST_WORDS]
    asides = " ".join(_ASIDE.findall(text)).split()[:_MOST_WORDS]
    return Cell(
        words=tuple(words),
        comma=comma if comma < len(words) else 0,
        rest=tuple(word for run in runs[1:] for word in run),
        asides=tuple(filter(None, map(_word_in, asides))),
        is_numbered=text[:1].isdigit(),
    )


def _word_in(token: str) -> Word | None:
    token = token.strip(_ORNAMENTS)
    if not token[:1].isalpha() or _NEVER_IN_A_NAME.search(token):
        return None
    while unicodedata.category(token[-1])[0] not in "LM":
        token = token[:-1]
    token = token.removesuffix("同學") or token
    return word_of(token[:3] if len(token) == 4 and token[3] in "男女" else token)


def _is_a_caption(words: list[Word]) -> bool:
    """As in "Pupils: Mia". What follows "Teacher:" is no pupil, so that caption stays."""
    return bool(words) and all(word.is_label and word.key not in NOT_PUPILS for word in words)


def name_in(cell: Cell, order: Order, length: Length) -> Name:
    words = cell.words
    if words[0].is_han:
        return Name(words[:1], ())
    start = 0 if order == "as_written" else cell.comma or _after_capitals(words)
    if not start and order == "surname_first" and len(words) > 1:
        given = (place for place in range(1, len(words)) if words[place].is_only_given)
        start = next(given, len(words) - 1)
    if start:
        return Name(given_names(words[start:], length), words[:start])
    words = words[: cell.comma or None]
    # Between a first name and a surname, another first name is more often a middle name.
    is_double = length == "all_given" or (length == "likeliest" and len(words) != 3)
    first = _known_run(words) if is_double else words[:1]
    others = words[len(first) :]
    return Name(first, others, len(others) == 1 and len(others[0].key) == 1)


def given_names(words: tuple[Word, ...], length: Length) -> tuple[Word, ...]:
    """Of words that hold no surname, but may run on into an initial or a note."""
    if length == "all_given":
        return (words[0], *takewhile(lambda w: len(w.key) > 1 and not w.is_label, words[1:3]))
    return words[:1] if length == "one_word" else _known_run(words)


def _known_run(words: tuple[Word, ...]) -> tuple[Word, ...]:
    """Such as Mary Jane, or María del Carmen."""
    for place, word in enumerate(words[1:4], 1):
        if word.key not in PARTICLES:
            return words[: place + 1] if word.is_only_given else words[:1]
    return words[:1]


def _after_capitals(words: tuple[Word, ...]) -> int:
    """Where the first name starts in DE SOUZA Mia, or 0. AJ Smith has only initials."""
    count = len(list(takewhile(lambda word: word.text.isupper() and len(word.key) > 1, words)))
    if count in (0, len(words)):
        return 0
    return count if len(words[0].key) > 2 or count > 1 or words[count].is_given else 0
