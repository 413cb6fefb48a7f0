"""Reasons to ask the teacher. Any one is enough: a question costs one tap."""

from collections.abc import Sequence
from itertools import pairwise

from ninetynine.modes.classroom.registers.cells import Name
from ninetynine.modes.classroom.registers.common_names import HAN_DOUBLE_SURNAMES
from ninetynine.modes.classroom.registers.headings import OF_NAMES
from ninetynine.modes.classroom.registers.proposals import Entry, Proposal
from ninetynine.modes.classroom.registers.sheet import Sheet
from ninetynine.modes.classroom.registers.words import NOTES

_ENOUGH_KNOWN = 1 / 3
_LONGEST_HAN_NAME = 3


def is_doubtful(sheet: Sheet, best: Proposal, others: Sequence[Proposal]) -> bool:
    names = best.names()
    return (
        sheet.is_doubtful
        or len(best.columns) > 1
        or len(best.entries) != len(sheet.rows)
        or not all(entry.is_pupil for entry in best.entries)
        or _column_is_doubtful(sheet, best, others)
        or _order_is_doubtful(best, others, names)
        or _rows_are_doubtful(sheet, best, names)
        or any(map(_name_is_doubtful, best.entries, names))
    )


def _column_is_doubtful(sheet: Sheet, best: Proposal, others: Sequence[Proposal]) -> bool:
    if best.heading not in OF_NAMES:
        return len(sheet.columns) > 1 or bool(sheet.headings)
    firsts = [name.first for name in best.names()]
    return any(
        other.given > best.given
        if other.heading == "last"
        else other.given > 0 or other.heading != "unknown"
        for other in others
        if other.columns != best.columns
        and other.heading not in ("other", "status")
        and other.order == "usual"
        and [name.first for name in other.names()] != firsts
    )


def _order_is_doubtful(best: Proposal, others: Sequence[Proposal], names: Sequence[Name]) -> bool:
    """With no heading to say so, only known first names show which end of a name is which."""
    cells = [entry.cell for entry in best.entries]
    if best.order == "as_written" and any(cell.comma for cell in cells):
        return True
    if best.order == "surname_first" and best.heading != "last_first":
        return True
    if all(cell.is_bare for cell in cells):
        return False
    rivals = [
        other.given
        for other in others
        if other.columns == best.columns and _mostly_differs(other, best)
    ]
    is_turned_alike = len({cell.comma > 0 for cell in cells}) == 1
    return not is_turned_alike or best.given < max(_ENOUGH_KNOWN, 2 * max(rivals, default=0))


def _mostly_differs(one: Proposal, other: Proposal) -> bool:
    firsts = [{name.first[0] for name in each.names("one_word")} for each in (one, other)]
    return 2 * len(firsts[0] - firsts[1]) >= len(firsts[0])


def _rows_are_doubtful(sheet: Sheet, best: Proposal, names: Sequence[Name]) -> bool:
    """Some line may be a title, or a surname or a note under its pupil."""
    if best.heading == "first" and not sheet.strays and len(sheet.rows[0]) > 1:
        return False
    if any(entry.is_odd for entry in best.entries):
        return True
    if not all(entry.cell.is_bare for entry in best.entries):
        return any(len(name.first) > 1 for name in names)
    known = [name.first[0].is_given for name in names]
    alternates = len(known) > 5 and all(one != other for one, other in pairwise(known))
    two_words = sum(len(entry.cell.words) > 1 for entry in best.entries)
    doubles = sum(len(name.first) > 1 for name in names)
    return alternates or two_words == len(names) > 2 or 2 * doubles > len(names)


def _name_is_doubtful(entry: Entry, name: Name) -> bool:
    cell, first = entry.cell, name.first[0]
    unused = [word for word in cell.words if word not in name.first]
    if first.is_han:
        longest = _LONGEST_HAN_NAME + first.text.startswith(HAN_DOUBLE_SURNAMES)
        return bool(unused or cell.rest) or not 1 < len(first.text) <= longest
    return (
        first.is_no_first_name
        or len(first.key) < 2
        or any(len(word.key) > 1 for word in cell.rest)
        or any(word.key not in NOTES for word in cell.asides)
        or any(word.is_han for word in unused)
        or (not first.is_only_given and any(word.is_only_given for word in unused))
        or (not first.is_given and len(unused) > 2)
    )
