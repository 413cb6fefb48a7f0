"""Hypothesis strategies for frames and bodies that are wrong, but near enough right to get far."""

import json

from hypothesis import strategies as st

from ninetynine.rules.values import KEYS
from tests.rules.strategies import EFFECTS, SELECTORS

WORDS = ["", "classic", "boxed", "easy", "fold", "draw", "4D", "AS +11", "5S >9", "clap", "fast"]
AWKWARD = ["\x00", "\ud800", "\u202e", "%s{0}", "٣", "²", "9" * 5000, "../", "ß" * 99, "👍🏽"]
TEXTS = st.sampled_from(WORDS + AWKWARD) | st.text(max_size=12)
NUMBERS = st.integers(-2, 17) | st.sampled_from([99, 2**31, 2**63, -(2**64), 10**400])
SCALARS = st.none() | st.booleans() | NUMBERS | st.floats() | TEXTS
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=6,
)
RULES = TEXTS | st.fixed_dictionaries(
    {},
    optional={"cards": st.dictionaries(SELECTORS | TEXTS, EFFECTS | SCALARS, max_size=3)},
).flatmap(
    lambda cards: st.dictionaries(st.sampled_from(KEYS), NUMBERS | VALUES, max_size=2).map(
        cards.__or__
    )
)


def _like(good):
    """Mostly values of the right kind, which get past the check on shape."""
    match good:
        case bool():
            return st.booleans()
        case int():
            return NUMBERS
        case str():
            return TEXTS
        case [first, *_]:
            return st.lists(st.just(first) | _like(first), max_size=4)
        case {"type": kind, **fields}:
            either = {key: st.just(each) | _like(each) for key, each in fields.items()}
            return st.fixed_dictionaries({"type": st.just(kind), **either})
    return VALUES


@st.composite
def spoiled(draw, good):
    """The bytes of `good` with a field or two changed or dropped, or with a stretch overwritten."""
    fields = dict(good)
    for key in draw(st.lists(st.sampled_from(sorted(good)), max_size=2)):
        kind = RULES if key == "rules" else _like(good[key])
        fields[key] = draw(draw(st.sampled_from([kind, kind, kind, VALUES])))
    if draw(st.integers(0, 9)) == 9:
        del fields[draw(st.sampled_from(sorted(fields)))]
    data = json.dumps(fields).encode()
    return draw(overwritten(data)) if draw(st.integers(0, 5)) == 5 else data


@st.composite
def overwritten(draw, data):
    start = draw(st.integers(0, len(data)))
    patch = draw(st.binary(max_size=4) | st.sampled_from([b"-1", b"[", b'"', b"9" * 30, b"\n"]))
    return data[:start] + patch + data[start + draw(st.integers(0, 6)) :]
