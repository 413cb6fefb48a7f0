"""Parses a paste into rows and cells. Every length is checked before anything is normalised."""

import csv
import io
import re
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple

from ninetynine.modes.classroom.limits import LIST_CHARACTERS
from ninetynine.modes.classroom.registers.headings import OF_NAMES, heading_of
from ninetynine.modes.classroom.registers.words import HAN
from ninetynine.refusals import Refusal

LINES = 200
"""That are not blank."""
CELL_CHARACTERS = 100
"""A longer cell is a note, and the rest of it is not read."""
COLUMNS = 100

_TIDIED = str.maketrans(
    {"，": ",", "、": ",", "；": ";", "：": ":", "（": "(", "）": ")", "\u3000": " ", "\xa0": " "}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u00ad\u2060", "")
    | dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)], "")
    | {code: " " for code in (*range(32), *range(127, 160)) if chr(code) not in "\t\n"}
)
_SUFFIX = re.compile(r",? (?:[JS]n?r|II|III|IV)\b\.?(?=[,\"\t;]| *$)", re.MULTILINE)
_BRACKETED = re.compile(r"\([^()\n\t]{0,60}\)")
_NUMBERED_WITH_A_COMMA = re.compile(r"(?<!\d)(\d{1,2})、")
_GAP = re.compile(rf" {{2,}}| [-–—/] |(?<=[^\W\d]) (?=\d)|(?<=[{HAN}]) |(?<=[a-z]) (?=[{HAN}])")
_SPACED_OUT = re.compile(
    rf"(?<![{HAN}])(?![男女])([{HAN}]) {{1,2}}([{HAN}]{{1,2}})(?: (?![男女])([{HAN}]))?(?![{HAN}])"
)
_LAST_OF_A_LIST = re.compile(r"(?:^| )(?:and|y|&) ")


class Grid(NamedTuple):
    rows: list[list[str]]
    """All of one width, and none blank."""
    openers: set[int]
    """Where blank lines divide the rows into blocks, the first of each."""
    is_doubtful: bool
    """It could have been divided another way."""


def parse(text: str) -> Grid:
    if len(text) > LIST_CHARACTERS:
        raise _too_large(LIST_CHARACTERS, "characters")
    text = _NUMBERED_WITH_A_COMMA.sub(r"\1. ", "\n".join(text.splitlines())).translate(_TIDIED)
    lines = [line * bool(line.strip(" \t,;")) for line in text.split("\n") if line[:4] != "sep="]
    if len(lines) - lines.count("") > LINES:
        raise _too_large(LINES, "lines")
    text = re.sub("\n{3,}", "\n\n", "\n".join(lines).strip("\n"))
    text = _SPACED_OUT.sub(r"\1\2\3", _SUFFIX.sub("", text))
    rows, is_doubtful = _divided(_BRACKETED.sub(lambda note: note[0].replace(",", " "), text))
    blocks = [list(block) for is_filled, block in groupby(map(_trimmed, rows), bool) if is_filled]
    rows = [row for block in blocks for row in block]
    openers = set(accumulate(map(len, blocks), initial=0)) if 1 < len(blocks) < len(rows) else set()
    if len(rows) == 1:
        rows = [[cell] for cell in _listed(rows[0])]
    elif len(rows) == 2 and len(rows[0]) == 1 and len(rows[1]) > 2:  # A title, and then a list.
        rows = [[cell] for cell in (*rows[0], *_listed(rows[1]))]
    if len(rows) > LINES:
        raise _too_large(LINES, "names")
    rows = _refolded(rows)
    width = max(map(len, rows), default=0)
    rows = [(row + [""] * (width - len(row)))[:COLUMNS] for row in rows]
    return Grid(rows, openers, is_doubtful or width > COLUMNS)


def _too_large(most: int, what: str) -> Refusal:
    return Refusal(
        "too_large", f"A list may have {most:,} {what} at most.", reason="list", most=most
    )


def _divided(text: str) -> tuple[list[list[str]], bool]:
    lines = text.split("\n")
    filled = list(filter(None, lines))
    delimiter = _delimiter(filled)
    if delimiter is None and _has_one_word_columns(filled):
        return [line.split() for line in lines], True
    if delimiter is None:
        return [_GAP.split(line.replace("\t", "  ").strip()) for line in lines], False
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True))
    except csv.Error:  # A stray quotation mark, which must not swallow the lines after it.
        return list(csv.reader(lines, delimiter=delimiter, quoting=csv.QUOTE_NONE)), True
    if delimiter == "," and len(filled) > 1 and _mostly(filled, r",[^ ,]"):
        rows = list(map(_rejoined, rows))
    return rows, False


def _delimiter(lines: list[str]) -> str | None:
    """None where only spaces could divide a line. One comma and a space is part of a name."""
    for delimiter in "\t;|":
        if _mostly(lines, re.escape(delimiter)):
            return delimiter
    has_headings = any(
        "," in line and "unknown" not in map(heading_of, line.split(",", 2)[:2])
        for line in lines[:3]
    )
    is_csv = _mostly(lines, r',[^ ]|,$|^"') or any(line.count(",") > 1 for line in lines)
    is_a_sentence = len(lines) == 1 and _LAST_OF_A_LIST.search(lines[0])
    return "," if has_headings or is_csv or is_a_sentence else None


def _has_one_word_columns(lines: list[str]) -> bool:
    """As from a PDF: under a line of headings, each line has a word for each of them."""
    for place, line in enumerate(lines[:3]):
        headings = [heading_of(word) for word in line.split()[:COLUMNS]]
        if "other" in headings and "last" in headings and "unknown" not in headings:
            return all(len(each.split()) == len(headings) for each in lines[place:])
    return False


def _mostly(lines: list[str], pattern: str) -> bool:
    """Titles and totals may be as many as the pupils of a short list."""
    return 5 * sum(re.search(pattern, line) is not None for line in lines) >= 2 * len(lines)


def _rejoined(row: list[str]) -> list[str]:
    """In `7,Khan, Mia,3B`, the comma with a space after it is the name's own."""
    cells: list[str] = []
    for cell in row[: 2 * COLUMNS]:
        if cells and cell.startswith(" ") and cells[-1][-1:].isalpha():
            cells[-1] += f",{cell}"
        else:
            cells.append(cell)
    return cells


def _trimmed(row: list[str]) -> list[str]:
    cells = [" ".join(cell.split())[:CELL_CHARACTERS] for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _listed(row: list[str]) -> list[str]:
    return [cell for cell in (*row[:-1], *_LAST_OF_A_LIST.split(row[-1])) if cell]


def _refolded(rows: list[list[str]]) -> list[list[str]]:
    """A table copied from a document may come a cell to a line, its headings first."""
    if any(len(row) > 1 for row in rows):
        return rows
    cells = [row[0] for row in rows]
    headings = list(takewhile(lambda each: each != "unknown", map(heading_of, cells)))
    width = len(headings)
    if width < 2 or len(cells) % width or not set(headings) & {"last", "other"}:
        return rows
    if not set(headings) & set(OF_NAMES) or len(cells) < 3 * width:
        return rows
    return [cells[start : start + width] for start in range(0, len(cells), width)]
