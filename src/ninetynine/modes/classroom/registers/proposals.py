"""The ways that a sheet might hold its first names, and the weight of evidence for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from ninetynine.modes.classroom.registers.cells import (
    Cell,
    Length,
    Name,
    Order,
    given_names,
    name_in,
)
from ninetynine.modes.classroom.registers.headings import OF_NAMES, Heading
from ninetynine.modes.classroom.registers.sheet import Column, Sheet

_FOR_A_HEADING: dict[Heading, float] = {
    "preferred": 3.5, "first": 3, "whole": 2.5, "first_last": 2.5, "last_first": 2.5, "perhaps": 1,
    "group": 0, "unknown": 0, "last": -1, "other": -2, "status": -3,
}  # fmt: skip


class Entry(NamedTuple):
    """What may be one pupil."""

    row: int
    cell: Cell
    surname: Cell | None = None
    """From another column."""
    is_pupil: bool = True
    is_odd: bool = False
    """Unlike its neighbours."""


class Proposal(NamedTuple):
    columns: tuple[int, ...]
    heading: Heading
    entries: list[Entry]
    order: Order = "usual"
    given: float = 0.0
    """The share of its first names that are known as such."""
    weight: float = 0.0

    def names(self, length: Length = "likeliest", everyone: bool = False) -> list[Name]:
        names = [self._name(each, length) for each in self.entries if each.is_pupil or everyone]
        if len(names) > 1 and all(n.keeps_initial and n.others[0].key in "fm" for n in names):
            return [Name(name.first, ()) for name in names]  # Those letters are their sexes.
        return names

    def _name(self, entry: Entry, length: Length) -> Name:
        name = name_in(entry.cell, self.order, length)
        if entry.surname is None or not entry.surname.words or name.keeps_initial:
            return name
        if self.order == "usual" and not entry.cell.comma:
            return Name(given_names(entry.cell.words, length), entry.surname.words)
        return name


def proposals_for(sheet: Sheet) -> list[Proposal]:
    """Likeliest first."""
    by_column = [_in_each_order(_down(sheet, column), len(sheet.rows)) for column in sheet.columns]
    found = [each for orders in by_column for each in orders]
    bests = [orders[0] for orders in by_column if orders]
    if bests:
        best = max(bests, key=lambda each: each.weight)
        found += _side_by_side(sheet, best, bests) if len(bests) > 1 else _within_cells(best)
    return sorted(found, key=lambda each: -each.weight)


def _down(sheet: Sheet, column: Column) -> Proposal:
    cells = column.cells
    if column.heading == "preferred":  # It is often filled in only where it differs.
        usual = next((each.cells for each in sheet.columns if each.heading in OF_NAMES[1:]), cells)
        cells = [own if own.words else other for own, other in zip(cells, usual, strict=True)]
    surnames = _surnames_for(sheet, column)
    is_lower_case = _mostly([cell.words[0].text.islower() for cell in cells if cell.words])
    shapes = {row: _shape(cell, is_lower_case) for row, cell in enumerate(cells) if cell.words}
    counts = Counter(shapes.values())
    usual_shape = max(counts, key=lambda shape: (counts[shape], shape), default=())
    alike = [row for row in shapes if shapes[row] == usual_shape and row not in sheet.strays]
    entries, last = [], len(cells) - 1
    for row, shape in shapes.items():
        cell, is_stray = cells[row], row in sheet.strays
        is_at_an_end = bool(alike) and not alike[0] < row < alike[-1]
        is_a_full_row = len(sheet.headings) > 1 and all(sheet.rows[row][:2]) and not is_stray
        is_plainer = (shape < usual_shape and not is_a_full_row) or (is_stray and row in (0, last))
        is_title = is_at_an_end and (
            (is_plainer and not cell.has_a_first_name)
            or (usual_shape[0] > cell.is_numbered and len(sheet.columns) == 1)
        )
        is_odd = is_stray or shape != usual_shape or _may_top_or_tail(sheet, cells, row)
        is_pupil = not (cell.is_no_pupil or is_title or row in sheet.outsiders)
        surname = surnames[row] if surnames else None
        entries.append(Entry(row, cell, surname, is_pupil, is_odd))
    return Proposal((column.place,), column.heading, entries)


def _may_top_or_tail(sheet: Sheet, cells: list[Cell], row: int) -> bool:
    """An unknown word may be a total at the foot of a table, or the name of the class on top."""
    words, texts = cells[row].words, sheet.rows[row]
    if any(word.is_given or word.is_surname for word in words):
        return False
    if row == len(cells) - 1:
        return texts[-1][:1].isdigit() and not texts[0][:1].isdigit()
    if row > 0 or sheet.headings:
        return False
    top, *keys = (cell.words[0].key for cell in cells if cell.words)
    is_out_of_order = len(keys) > 4 and keys == sorted(keys) and top > keys[0]
    return is_out_of_order or words[-1].key.endswith("s")


def _shape(cell: Cell, is_lower_case: bool) -> tuple[bool, ...]:
    first = cell.words[0]
    is_full = first.is_given if first.is_han else not cell.is_bare
    is_like_a_name = first.is_given or not first.text.islower()
    return cell.is_numbered, cell.comma > 0, is_full, is_like_a_name or is_lower_case, first.is_han


def _surnames_for(sheet: Sheet, column: Column) -> list[Cell] | None:
    """The column headed so; or, with no headings, a neighbour that has a word for everyone."""
    others = [each for each in sheet.columns if each is not column]
    if column.heading in ("first", "preferred"):
        headed = [each for each in others if each.heading == "last"]
        blocks = [each for each in sheet.columns if each.heading == column.heading]
        share = len(headed) // len(blocks)
        return headed[blocks.index(column) * share].cells if headed else None
    if column.heading != "unknown" or _mostly([len(cell.words) > 1 for cell in column.cells]):
        return None
    for other in others:
        words = [cell.words[0] for cell in other.cells if cell.words]
        is_full = _mostly([bool(cell.words) for cell in other.cells])
        is_near = abs(other.place - column.place) <= 2
        if is_full and is_near and not _mostly([w.is_label or w.is_only_given for w in words]):
            return other.cells
    return None


def _in_each_order(proposal: Proposal, rows: int) -> list[Proposal]:
    """Likeliest first."""
    cells = [entry.cell for entry in proposal.entries if entry.is_pupil]
    orders = get_args(Order) if any(len(cell.words) > 1 for cell in cells) else ("usual",)
    found = (_weighed(proposal._replace(order=order), rows) for order in orders if cells)
    return sorted(found, key=lambda each: -each.weight)


def _weighed(proposal: Proposal, rows: int) -> Proposal:
    names = proposal.names("one_word")
    firsts = [name.first[0] for name in names]
    given = sum(word.is_given for word in firsts) / len(firsts)
    unlikely = sum(word.is_no_first_name or len(word.key) < 2 for word in firsts) / len(firsts)
    distinct = len({(name.first, name.others) for name in names}) / max(rows, len(names))
    expected = {"last_first": "surname_first", "first_last": "as_written"}.get(proposal.heading)
    for_order = 2.5 if proposal.order == expected else 0.5 * (proposal.order == "usual")
    weight = _FOR_A_HEADING[proposal.heading] + 2 * (given - unlikely + distinct) + for_order
    return proposal._replace(given=given, weight=weight)


def _side_by_side(sheet: Sheet, best: Proposal, columns: Sequence[Proposal]) -> Iterator[Proposal]:
    """Several pupils to a row: in blocks under the same heading, in groups, or just listed."""
    is_han, (place,) = best.entries[0].cell.words[0].is_han, best.columns
    alike = [
        each
        for each in columns
        if each.heading == best.heading and each.entries[0].cell.words[0].is_han == is_han
    ]
    if best.heading in OF_NAMES:
        likely = [
            each for each in alike if sheet.headings[each.columns[0]] == sheet.headings[place]
        ]
    else:
        likely = [each for each in alike if best.heading == "group" or _holds_pupils(each)]
    # A second column of whole names is the parents', unless something says otherwise.
    is_likeliest = len(likely) > 1 and (
        best.heading != "unknown"
        or len(best.entries) == 1
        or all(
            each.cell.is_numbered or (each.cell.is_bare and not is_han)
            for each in likely[-1].entries
        )
    )
    for blocks, more in (
        (likely, 0.3 if is_likeliest else -0.9),
        (alike, 0.15 if is_likeliest else -1.5),
    ):
        if len(blocks) > 1:
            down = [
                entry if best.heading in OF_NAMES else entry._replace(surname=None)
                for each in blocks
                for entry in each.entries
            ]
            joined = best._replace(columns=tuple(each.columns[0] for each in blocks))
            yield joined._replace(
                entries=sorted(down, key=lambda e: e.row), weight=best.weight + more
            )
            yield joined._replace(entries=down, weight=best.weight + more - 0.1)


def _holds_pupils(column: Proposal) -> bool:
    firsts = [name.first[0] for name in column.names()]
    return 4 * sum(word.is_only_given for word in set(firsts)) >= len(firsts) < 2 * len(set(firsts))


def _within_cells(best: Proposal) -> Iterator[Proposal]:
    """As in "Mia, Tom", or "Mia Tom Zoë"."""
    pupils = [entry for entry in best.entries if entry.is_pupil]
    entries = [
        Entry(entry.row, Cell((word,), 0, (), (), False))
        for entry in pupils
        for word in entry.cell.words
    ]
    given = sum(entry.cell.words[0].is_only_given for entry in entries) / len(entries)
    if len(entries) > len(pupils) and (given > 0.6 or len(pupils) == 1):
        is_a_list = given > 0.6 and len(entries) > 2 * len(pupils)
        yield best._replace(entries=entries, weight=best.weight + (0.1 if is_a_list else -0.1))


def _mostly(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
