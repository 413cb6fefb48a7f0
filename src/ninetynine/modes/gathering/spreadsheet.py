"""A class's or a party's report as a CSV file."""

import csv
import io
import unicodedata
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct

from ninetynine.text import is_visible

Language: TypeAlias = Literal["en", "es", "zh-Hant"]

_FORMULA_SIGNS = ("=", "+", "-", "@")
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
    "homework": ("Homework done", "Deberes hechos", "完成的作業"),
    **{f"bonds_{n}": (f"Bonds to {n}", f"Complementos a {n}", f"湊成 {n}") for n in (10, 20, 100)},
    **{f"table_{n}": (f"Counting in {n}s", f"De {n} en {n}", f"{n} 個一數") for n in range(2, 13)},
}


class Dialect(Struct):
    language: Language | None = None
    """Of the headings. With none they are the names of fields, for a program."""
    separator: Literal[",", ";"] = ","
    """Excel expects semicolons wherever a comma is the decimal sign."""


class Spreadsheet(NamedTuple):
    columns: list[tuple[str, ...]]
    """Each heading, in parts."""
    rows: list[tuple[Any, ...]]
    """Each starts with a name."""


def as_csv(sheet: Spreadsheet, dialect: Dialect) -> str:
    columns, rows = sheet
    text = io.StringIO()
    # The name is first and quoted, so that it is one cell whichever sign Excel splits at.
    table = csv.writer(text, delimiter=dialect.separator, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(_heading(column, dialect.language) for column in columns)
    table.writerows([_never_a_formula(name), *numbers] for name, *numbers in rows)
    return text.getvalue()


def _heading(column: tuple[str, ...], language: Language | None) -> str:
    if language is None:
        return "_".join(column)
    return " · ".join(_WORDS[part][get_args(Language).index(language)] for part in column)


def _never_a_formula(name: str) -> str:
    seen = "".join(filter(is_visible, unicodedata.normalize("NFKC", name)))
    return f"'{name}" if seen.startswith(_FORMULA_SIGNS) else name
