from collections.abc import Iterator
from contextlib import contextmanager


class RulesError(ValueError):
    """Rules that cannot be used. The message gives the place, the cause and a way on."""

    def __init__(self, message: str, reason: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        """A code for the faults that the page's editor can make, so that it can word them."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Prefix any fault found inside with where it is."""
    try:
        yield
    except RulesError as error:
        raise RulesError(f"{place}: {error}", error.reason) from None
