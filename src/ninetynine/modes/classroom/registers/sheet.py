"""A grid as a table: its headings, the columns that could hold names, and the rows of pupils."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ninetynine.modes.classroom.registers.cells import Cell, read_cell
from ninetynine.modes.classroom.registers.grid import Grid
from ninetynine.modes.classroom.registers.headings import OF_NAMES, Heading, find_headings
from ninetynine.modes.classroom.registers.words import HAN, NOT_PUPILS

_COLUMNS_READ, _CELLS_READ = 10, 500
_ROWS_SAMPLED = 12
_DIGIT = re.compile(r"\d")
_WORD = re.compile(rf"[{HAN}]|(?<![^ \"(.)*-])[^\W\d_]['’]?[^\W\d_](?![^ ]*[@\d])|[\u0900-\u109f]")


class Column(NamedTuple):
    place: int
    heading: Heading
    cells: list[Cell]


class Sheet(NamedTuple):
    headings: list[str]
    """Empty if it has none."""
    rows: list[list[str]]
    columns: list[Column]
    """Those with words in them."""
    strays: set[int]
    """Rows that stand apart, as a title, a total or an unknown heading does."""
    outsiders: set[int]
    """Rows that some cell marks as a teacher's or a leaver's."""
    is_doubtful: bool


def sheet_of(grid: Grid) -> Sheet:
    rows, read = grid.rows, cache(read_cell)
    width = len(rows[0]) if rows else 0
    place, headings = find_headings(rows) or (-1, [])
    above, titles = rows[: max(0, place)], rows[place] if headings else []
    body = [row for row in rows[place + 1 :] if row != titles]
    headings += ["unknown"] * (width - len(headings))
    if "last" in headings and "first" not in headings:
        headings = ["first" if each == "whole" else each for each in headings]
    worded = [column for column in range(width) if _has_words(body, column, headings[column])]
    worded.sort(key=lambda column: _interest(headings[column]))
    most = min(_COLUMNS_READ, _CELLS_READ // max(1, len(body)))
    columns = [
        Column(column, headings[column], [read(row[column]) for row in body])
        for column in sorted(worded[:most])
    ]
    is_doubtful = (
        grid.is_doubtful
        or any(_interest(headings[column]) < 2 for column in worded[most:])
        or any(read(cell).has_a_first_name for row in above for cell in row[:3])
        or (bool(titles) and any(not titles[column] for column in worded))
        or any(_varies(body, column) for column in range(width) if headings[column] == "status")
    )
    strays = _much_emptier(body)
    if not titles:
        named = {
            row for each in columns for row, cell in enumerate(each.cells) if cell.has_a_first_name
        }
        strays |= (grid.openers | ({0} if _starts_with_headings(body, columns) else set())) - named
    return Sheet(titles, body, columns, strays, _outsiders(body), is_doubtful)


def _interest(heading: Heading) -> int:
    return 0 if heading in (*OF_NAMES, "last") else 2 if heading in ("other", "status") else 1


def _has_words(rows: Sequence[Sequence[str]], column: int, heading: Heading) -> bool:
    """More than a code, a tick or an address."""
    cells = [row[column] for row in rows if row[column]]
    if heading in OF_NAMES or len(rows[0] if rows else ()) == 1:
        return bool(cells)
    sample = cells[:: 1 + len(cells) // _ROWS_SAMPLED]
    return 3 * sum(_WORD.search(cell) is not None for cell in sample) >= len(sample) > 0


def _varies(rows: Sequence[Sequence[str]], column: int) -> bool:
    return len({row[column] for row in rows}) > 1


def _starts_with_headings(rows: Sequence[Sequence[str]], columns: Sequence[Column]) -> bool:
    """It has no number where every other row has, or it is above several lists of names."""
    if len(rows) < 3:
        return False
    over_numbers = any(
        not _DIGIT.search(top) and all(map(_DIGIT.search, below))
        for top, *below in zip(*rows, strict=True)
    )
    return over_numbers or sum(any(c.has_a_first_name for c in each.cells) for each in columns) > 1


def _much_emptier(rows: Sequence[Sequence[str]]) -> set[int]:
    filled = [len(row) - row.count("") for row in rows]
    usual = Counter(filled).most_common(1)[0][0] if rows else 0
    return {number for number, count in enumerate(filled) if 2 * count <= usual}


def _outsiders(rows: Sequence[Sequence[str]]) -> set[int]:
    marked = {
        number for number, row in enumerate(rows) if not NOT_PUPILS.isdisjoint(map(str.lower, row))
    }
    return marked if 2 * len(marked) <= len(rows) else set()
