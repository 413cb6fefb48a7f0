"""Versions of stored formats, and the upgrades between them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

Document: TypeAlias = Mapping[Any, Any]


class NewerFormatError(ValueError):
    """A later release wrote this."""


class Format(NamedTuple):
    newest: int
    upgrades: dict[int, Callable[[Document], Document]]
    """Under each version, what turns the one before into it. A version that only adds needs none.

    A released step never changes, and `tests/fixtures/` keeps a sample of every version.
    """

    def upgraded(self, document: Document, version: int) -> Document:
        """The document as the newest version would have it."""
        if version > self.newest:
            raise NewerFormatError(version)
        for later in sorted(self.upgrades):
            if later > version:
                document = self.upgrades[later](document)
        return document


def without(document: Document, *keys: str) -> dict[str, Any]:
    return {key: value for key, value in document.items() if key not in keys}
