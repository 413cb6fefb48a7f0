"""A class's or a party's report as a CSV file."""

import csv
import io
import unicodedata
from typing import Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import astuple

from ninetynine.modes.party.report import GuestsLine
from ninetynine.modes.party.report import PartyReport
from ninetynine.modes.classroom.report import Report
from ninetynine.modes.classroom.report import Standing
from ninetynine.sums.marking import Count
from ninetynine.sums.sum import SKILLS
from ninetynine.text import is_visible

Language: TypeAlias = Literal["en", "es", "zh-Hant"]

_FORMULA_SIGNS = ("=", "+", "-", "@")
_PUPILS_TOTALS = ("name", "person", "asked", "right", "points", "level", "lessons")
_WORDS = {
    "name": ("Name", "Nombre", "姓名"),
    "person": ("Number", "Número", "編號"),
    "asked": ("Sums asked", "Cuentas hechas", "題數"),
    "right": ("Right first time", "Aciertos a la primera", "一次答對"),
    "points": ("Points", "Puntos", "分數"),
    "level": ("Level", "Nivel", "等級"),
    "lessons": ("Lessons", "Sesiones", "上課次數"),
    "place": ("Place", "Puesto", "名次"),
    "team": ("Team", "Equipo", "隊伍"),
    "games": ("Games", "Partidas", "局數"),
    "traps": ("Traps sprung", "Trampas logradas", "陷阱成功"),
    "predicted": ("Predictions", "Predicciones", "預測次數"),
    "foreseen": ("Right predictions", "Predicciones acertadas", "預測命中"),
    "within_10": ("Within 10", "Hasta 10", "10 以內"),
    "within_20": ("Within 20", "Hasta 20", "20 以內"),
    "tens_and_ones": ("Tens and ones", "Decenas y unidades", "十位和個位"),
    "crossing_tens": ("Crossing tens", "Sumas llevando", "進位加法"),
    "taking_away": ("Taking away", "Restas", "減法"),
    "doubling": ("Doubles and halves", "Dobles y mitades", "加倍和減半"),
    "below_zero": ("Below zero", "Bajo cero", "負數"),
    "special": ("Special cards", "Cartas especiales", "特殊牌"),
}


class Dialect(Struct):
    language: Language | None = None
    """Of the headings. With none they are the names of fields, for a program."""
    separator: Literal[",", ";"] = ","
    """Excel expects semicolons wherever a comma is the decimal sign."""


def as_csv(report: Report | PartyReport, dialect: Dialect) -> bytes:
    """With the byte order mark that makes Excel read it as UTF-8."""
    columns: list[tuple[str, ...]]
    if isinstance(report, PartyReport):
        columns = [(field,) for field in GuestsLine.__struct_fields__]
        rows = [astuple(guest) for guest in report.people]
    else:
        columns = [(field,) for field in _PUPILS_TOTALS]
        columns += [(skill, count) for skill in SKILLS for count in ("asked", "right")]
        rows = [_row_of(pupil) for pupil in report.people]
    text = io.StringIO()
    # The name is first and quoted, so that it is one cell whichever sign Excel splits at.
    table = csv.writer(text, delimiter=dialect.separator, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(_heading(column, dialect.language) for column in columns)
    table.writerows([_never_a_formula(name), *numbers] for name, *numbers in rows)
    return text.getvalue().encode("utf-8-sig")


def _row_of(pupil: Standing) -> tuple[object, ...]:
    counts = [pupil.skills.get(skill, Count()) for skill in SKILLS]
    totals = (pupil.person, pupil.asked, pupil.right, pupil.points, pupil.level, len(pupil.trend))
    return pupil.name, *totals, *(number for each in counts for number in (each.asked, each.right))


def _heading(column: tuple[str, ...], language: Language | None) -> str:
    if language is None:
        return "_".join(column)
    return " · ".join(_WORDS[part][get_args(Language).index(language)] for part in column)


def _never_a_formula(name: str) -> str:
    seen = "".join(filter(is_visible, unicodedata.normalize("NFKC", name)))
    return f"'{name}" if seen.startswith(_FORMULA_SIGNS) else name
