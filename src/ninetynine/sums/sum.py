"""What a card asks a child to work out, and which skill that takes."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

# Rooms, classes and devices store these names, so none is ever renamed or taken away.
Skill: TypeAlias = Literal[
    "within_10", "within_20", "tens_and_ones", "crossing_tens", "taking_away", "doubling",
    "below_zero", "special", "bonds_10", "bonds_20", "bonds_100", "table_2", "table_3", "table_4",
    "table_5", "table_6", "table_7", "table_8", "table_9", "table_10", "table_11", "table_12",
]  # fmt: skip
EVERY_SKILL: tuple[Skill, ...] = get_args(Skill)
SKILLS = EVERY_SKILL[: EVERY_SKILL.index("special") + 1]
"""Any sum has one of these. It has one of the others only in a game that aims at that."""
Sign: TypeAlias = Literal["+", "-", "x", "/", "="]
_PRINTED = {"-": "−", "x": "×", "/": "÷", "=": "→"}


class Sum(Struct, frozen=True, gc=False, omit_defaults=True):
    left: int
    sign: Sign
    """`=` for a card that does no arithmetic, such as one that makes 99."""
    right: int
    total: int
    skill: Skill
    missing: bool = False
    """It is `right` that is asked for, as in 7 + ? = 10."""

    @property
    def answer(self) -> int:
        return self.right if self.missing else self.total

    def __str__(self) -> str:
        """Without its answer."""
        right = "?" if self.sign == "=" or self.missing else self.right
        return f"{self.left} {_PRINTED.get(self.sign, self.sign)} {right}".replace("-", "−")

    @property
    def is_real(self) -> bool:
        """Whether the answer takes any working out. That to 0 + 5 is printed on the card."""
        return self.skill != "special" and (self.left != 0 or self.sign == "-")


def sum_behind(before: int, amount: str, total: int, aim: Skill | None = None) -> Sum:
    """For a move, with its `amount` and the `total` that it makes."""
    kind, number = family_of(aim) if aim else ("", 0)
    if aim and kind == "bonds" and amount == f"={number}" and 0 <= before < number:
        return Sum(before, "+", number - before, total, aim, missing=True)
    sign, right = _operation(before, amount, total)
    is_a_bond = kind == "bonds" and max(before, total) == number
    is_counting = kind == "table" and before % number == total % number == 0
    if aim and sign in ("+", "-") and (is_a_bond or is_counting):
        return Sum(before, sign, right, total, aim)
    return Sum(before, sign, right, total, _skill(before, sign, right, total))


def family_of(skill: Skill) -> tuple[str, int]:
    """("table", 7) for `table_7`, ("bonds", 10) for `bonds_10`, and otherwise ("", 0)."""
    kind, _, number = skill.partition("_")
    return (kind, int(number)) if kind in ("bonds", "table") else ("", 0)


def _operation(before: int, amount: str, total: int) -> tuple[Sign, int]:
    if amount == "half":
        return ("/", 2) if 2 * total == before else ("=", 0)
    number = int(amount[1:])
    if amount[0] == "x" and before * number == total:
        return "x", number
    # A total that stops at zero is not what the arithmetic gives.
    if amount[0] in "+-" and number and before + int(amount) == total:
        return "+" if amount[0] == "+" else "-", number
    return "=", 0


def _skill(left: int, sign: Sign, right: int, total: int) -> Skill:
    if sign == "=":
        return "special"
    if min(left, total) < 0:
        return "below_zero"
    if sign in ("x", "/"):
        return "doubling"
    if max(left, total) <= 20:
        return "within_10" if max(left, total) <= 10 else "within_20"
    if sign == "-":
        return "taking_away"
    return "crossing_tens" if left % 10 + right % 10 >= 10 else "tens_and_ones"
