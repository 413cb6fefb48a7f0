"""A paste in, and the lists of names that it might mean out."""

from collections.abc import Iterator

from ninetynine.modes.classroom.limits import PEOPLE
from ninetynine.modes.classroom.registers.cells import Name
from ninetynine.modes.classroom.registers.doubts import is_doubtful
from ninetynine.modes.classroom.registers.grid import parse
from ninetynine.modes.classroom.registers.model import Reading, Register
from ninetynine.modes.classroom.registers.proposals import Proposal, proposals_for
from ninetynine.modes.classroom.registers.sheet import sheet_of
from ninetynine.modes.classroom.registers.shown import shown
from ninetynine.people.names import NAME_LENGTH
from ninetynine.refusals import Refusal

_ROWS_SHOWN = 4
_NEARLY_AS_LIKELY = 1.0


def read_register(text: str) -> Register:
    sheet = sheet_of(parse(text))
    rows = [row for row in (sheet.headings, *sheet.rows[:_ROWS_SHOWN]) if row]
    proposals = proposals_for(sheet)
    if not proposals:
        return Register(False, [], rows)
    best, *others = proposals
    if (count := len(best.names())) > PEOPLE:
        message = f"That is {count} names, and a class has {PEOPLE} at most."
        raise Refusal("room_full", message, reason="class", most=PEOPLE)
    likeliest = shown(best.names())
    variants = [names for names in _variants(best) if names != likeliest.names]
    readings = [Reading(names, list(best.columns)) for names in (likeliest.names, *variants)]
    place = 1
    for other in others:
        if len(names := other.names()) > PEOPLE:
            continue
        reading = Reading(shown(names).names, list(other.columns))
        if reading not in readings:
            # A close rival comes before the small variations on the best.
            is_close = place < 3 and other.weight > best.weight - _NEARLY_AS_LIKELY
            readings.insert(place if is_close else len(readings), reading)
            place += is_close
    is_unsure = (
        likeliest.has_twins
        or any(len(name) > NAME_LENGTH for name in likeliest.names)
        or _may_be_shortened_otherwise(best, likeliest.names)
        or is_doubtful(sheet, best, others)
    )
    distinct = {(tuple(each.names), tuple(each.columns)): each for each in readings}
    return Register(not is_unsure, list(distinct.values()), rows)


def _variants(best: Proposal) -> Iterator[list[str]]:
    """The same column, with other rows kept or other words of each name."""
    names = best.names()
    pupils = [entry for entry in best.entries if entry.is_pupil]
    if 2 * sum(len(entry.cell.words) == 1 for entry in pupils) > len(pupils):  # Xin Yi
        yield shown([Name(entry.cell.words, ()) for entry in pupils]).names
    if best.order == "surname_first":  # Gómez Lara Mateo
        yield shown([name._replace(first=name.first[-1:]) for name in names]).names
    yield shown(best.names("one_word")).names
    yield shown(best.names("all_given")).names
    yield shown(names, by_last_word=True).names
    yield shown([name._replace(keeps_initial=False) for name in names]).names
    once = {tuple(word.key for word in (*n.first, *n.others)): n for n in names}
    yield shown(list(once.values())).names
    bracketed = (tuple(word for word in each.cell.asides if word.is_given) for each in pupils)
    pairs = zip(names, bracketed, strict=True)
    yield shown([name._replace(first=own or name.first) for name, own in pairs]).names
    if usual := [entry for entry in pupils if not entry.is_odd]:
        yield shown(best._replace(entries=usual).names()).names
    if len(best.entries) <= PEOPLE:
        yield shown(best.names(everyone=True)).names
    if all(name.first[0].is_han and len(name.others) == 1 for name in names):
        whole = [first._replace(text=last.text + first.text) for (first, *_), (last,), _ in names]
        yield [word.text for word in whole]


def _may_be_shortened_otherwise(best: Proposal, likeliest: list[str]) -> bool:
    """Nora Jean may be called Nora, and Lucía García Ruiz may be Lucía G or Lucía R."""
    names = best.names()
    return (
        shown(best.names("all_given")).names != likeliest
        or shown(names, by_last_word=True).names != likeliest
        or any(name.others and (len(name.first) > 1 or name.first[0].is_han) for name in names)
    )
