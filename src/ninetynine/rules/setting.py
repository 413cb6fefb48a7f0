"""What is known about one setting. Each is declared once, as a field of `Rules`."""

from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, NamedTuple, get_args


class Setting(NamedTuple):
    name: str
    type: Any
    default: Any
    """As in `classic`, and in everything stored before the setting existed."""
    numbers: range = range(0)
    """The values that a number may have, or the lengths that text may."""
    since: int = 1
    """The format that brought it in."""
    aliases: tuple[str, ...] = ()
    sentences: Mapping[Any, str] = {}
    """For the values worth telling a table, the sentence on the terminal's cheat sheet."""

    @property
    def words(self) -> tuple[str, ...]:
        """Its values, if it is one of a few words."""
        return tuple(word for word in get_args(self.type) if isinstance(word, str))


def setting(default: object, numbers: range = range(0), **more: Any) -> Any:
    return field(default=default, metadata={"numbers": numbers, **more})


def settings_of(rules: type) -> dict[str, Setting]:
    return {
        each.name: Setting(each.name, each.type, each.default, **each.metadata)
        for each in fields(rules)
        if each.metadata
    }
