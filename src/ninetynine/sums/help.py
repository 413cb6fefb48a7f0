"""What a child is shown after a wrong answer: a way to it, short of the answer itself."""

from typing import Literal

from msgspec import Struct

from ninetynine.sums.sum import Sum, family_of

_MOST_COUNTED = 5
_MOST_TENS_COUNTED = 30


class Hop(Struct, frozen=True, omit_defaults=True):
    by: int
    to: int
    half_of: int = 0
    """In a halving, the part that this hop is half of."""
    stops: bool = False
    """Whether to say where it lands. Counting in ones, that would be the answer but one."""


class Help(Struct, frozen=True):
    picture: Literal["frames", "line"]
    """Ten-frames, or a number line."""
    start: int
    hops: tuple[Hop, ...]


def help_with(sum_: Sum) -> Help | None:
    """None where there is nothing to work out."""
    left, total = sum_.left, sum_.total
    if sum_.sign == "=" or left == total:
        return None
    if sum_.sign == "/":
        tens = int(left / 10) * 10
        parts = [part for part in (tens, left - tens) if part]
        return Help("line", 0, _hops(0, [part // 2 for part in parts], parts))
    is_small = min(left, total) >= 0 and max(left, total) <= 20
    strides = _counting_up(left, total) if sum_.missing else _strides(left, total)
    kind, step = family_of(sum_.skill)
    if kind == "table" and (count := sum_.right // step) > 1:
        return Help("line", left, _hops(left, [(total - left) // count] * count))
    return Help("frames" if is_small else "line", left, _hops(left, strides))


def _counting_up(start: int, end: int) -> list[int]:
    """To the next ten, and then in tens. The child adds up the hops."""
    tens, ones = divmod(end - start, 10)
    if not tens:
        return [1] * ones if ones <= _MOST_COUNTED else [ones - _MOST_COUNTED, _MOST_COUNTED]
    many = (
        [10] * tens if tens <= _MOST_COUNTED else [10 * (tens - _MOST_COUNTED), 10 * _MOST_COUNTED]
    )
    return [ones, *many] if ones else many


def _strides(start: int, end: int) -> list[int]:
    """Tens first, then to the nearest ten, then what is left."""
    way, distance = (1 if end > start else -1), abs(end - start)
    ones = distance % 10
    tens = distance - ones
    strides = [10] * (tens // 10) if tens <= _MOST_TENS_COUNTED else [tens]
    to_a_ten = -way * start % 10
    if 0 < to_a_ten < ones:
        strides += [to_a_ten, ones - to_a_ten]
    elif tens:
        strides += [ones] if ones else []
    else:  # One hop would only ask the question again.
        strides += [1] * ones if ones <= _MOST_COUNTED else [_MOST_COUNTED, ones - _MOST_COUNTED]
    return [way * stride for stride in strides]


def _hops(start: int, strides: list[int], halves_of: list[int] | None = None) -> tuple[Hop, ...]:
    hops, counts_ones = [], len(strides) > 1 and {abs(stride) for stride in strides} == {1}
    for place, stride in enumerate(strides):
        start += stride
        stops = place + 1 < len(strides) and not counts_ones
        hops.append(Hop(stride, start, halves_of[place] if halves_of else 0, stops))
    return tuple(hops)
