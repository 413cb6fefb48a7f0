"""One name as a register spells it and as a child types it."""

import re
import unicodedata

from ninetynine.people.names import as_it_looks

_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that a keyboard may lack, and that Unicode does not take apart.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})
_APOSTROPHES = "`´ʻʼ"


def could_be(one: str, other: str) -> bool:
    """Punctuation aside, and accents if one of them has none. Hà and Hạ are two names."""
    one, other = _letters(one), _letters(other)
    return bool(one) and (one in (other, _unaccented(other)) or other == _unaccented(one))


def _letters(name: str) -> str:
    looks = as_it_looks("".join(each for each in name if each not in _APOSTROPHES))
    return "".join(each for each in looks if not unicodedata.category(each).startswith("P"))


def _unaccented(name: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", name))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)
