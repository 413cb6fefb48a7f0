"""The answer to a paste."""

from msgspec import Struct


class Reading(Struct):
    names: list[str]
    """First names, with only as much surname as tells two apart."""
    columns: list[int]
    """Where in the register's `rows` they were found."""


class Register(Struct):
    sure: bool
    """Nothing but the first reading is plausible."""
    readings: list[Reading]
    """Likeliest first."""
    rows: list[list[str]]
    """The first few, from any headings on, for a teacher to choose a column by."""
