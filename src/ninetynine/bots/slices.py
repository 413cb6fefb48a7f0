"""Slow work that stops often to say how far it has got, so that it can be watched or dropped."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Slices: TypeAlias = Generator[float, None, Result]
"""Yields the share that is done, from 0 to 1, and returns the result."""


def part(work: Slices[Result], start: float, end: float) -> Slices[Result]:
    """`work` as the stretch from `start` to `end` of something larger."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def finished(work: Slices[Result], report: Callable[[float], None] = lambda _: None) -> Result:
    try:
        while True:
            report(next(work))
    except StopIteration as stop:
        result: Result = stop.value
        return result
