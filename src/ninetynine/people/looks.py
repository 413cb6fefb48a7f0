"""Everyone's face and colour. No two at a table share either, while there are enough."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar, get_args

from msgspec import Struct

from ninetynine.people.names import ROBOT_NAMES

# Rooms store these names, so none is ever renamed or taken away.
Face: TypeAlias = Literal[
    "fox", "panda", "frog", "cat", "owl", "lion", "rabbit", "pig", "penguin", "dog", "koala",
    "tiger", "chick", "bear", "unicorn", "monkey", "sheep", "dragon", "mouse", "cow", "raccoon",
    "elephant", "deer", "bee",
]  # fmt: skip
Colour: TypeAlias = Literal[
    "blue", "yellow", "red", "white", "navy", "orange", "sky", "brown", "pink", "black", "mint",
    "purple", "olive", "plum", "grey", "rose",
]  # fmt: skip
FACES: tuple[Face, ...] = get_args(Face)
COLOURS: tuple[Colour, ...] = get_args(Colour)

Name = TypeVar("Name", bound=str)


class Look(Struct, frozen=True, gc=False):
    face: Face
    colour: Colour


class Shown(NamedTuple):
    face: str
    """A `Face`, or a bot's own name in lower case."""
    colour: Colour


class _Someone(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def bot(self) -> str | None: ...
    @property
    def look(self) -> Look | None: ...


def shown_looks(members: Collection[_Someone]) -> dict[int, Shown]:
    """By member. Whoever has chosen nothing gets what is free, in the order that they came."""
    shown = {each.id: Shown(each.look.face, each.look.colour) for each in members if each.look}
    for member in sorted(members, key=lambda each: each.id):
        if member.id not in shown:
            usual = Look(FACES[member.id % len(FACES)], COLOURS[member.id % len(COLOURS)])
            look, character = free_look(usual, shown.values()), member.name.split()[0]
            is_robot = member.bot and character in ROBOT_NAMES
            shown[member.id] = Shown(character.lower() if is_robot else look.face, look.colour)
    return shown


def usual_look(number: int) -> Look:
    """The colours run out before the faces do, and then start one further on."""
    return Look(FACES[number % len(FACES)], COLOURS[(number + number // 48) % len(COLOURS)])


def free_look(wish: Look, taken: Iterable[Shown]) -> Look:
    others = list(taken)
    return Look(
        _first_free(wish.face, FACES, {other.face for other in others}),
        _first_free(wish.colour, COLOURS, {other.colour for other in others}),
    )


def _first_free(wish: Name, names: tuple[Name, ...], taken: Collection[str]) -> Name:
    start = names.index(wish)
    return next((name for name in names[start:] + names[:start] if name not in taken), wish)
