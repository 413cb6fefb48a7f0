"""Turns the bytes of a rule file into a table, however an editor saved them."""

import codecs
import re
import tomllib
from typing import Any

from ninetynine.rules import limits
from ninetynine.rules.errors import RulesError
from ninetynine.text import plain, shortened

_STRAIGHT_QUOTES = str.maketrans("“”„«»‘’", '"""""\'\'')
_ASSIGNMENT = re.compile(r"""\s*("[^"]*"|'[^']*'|[^=]*?)\s*=\s*(.*)""", re.DOTALL)
_MOST_MENDED_LINES = 200


def read_table(data: bytes) -> dict[str, Any]:
    if len(data) > limits.FILE_BYTES:
        raise RulesError(f"a rule file may be {limits.FILE_BYTES // 1000} kB at most.")
    if data.count(b".") > limits.FILE_DOTS:
        raise RulesError(f"a rule file may hold {limits.FILE_DOTS} dots at most.")
    lines = re.split(r"\r*\n|\r", _decode(data).replace("\ufeff", "").rstrip("\x1a"))
    for _ in range(_MOST_MENDED_LINES):
        try:
            return tomllib.loads("\n".join(lines) + "\n")
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"at line (\d+)", str(error))
            number = min(int(found[1]), len(lines)) if found else len(lines)
            line = lines[number - 1]
            if _mended(line) == line:
                raise RulesError(f"line {number}: {_diagnosis(line, str(error))}") from None
            lines[number - 1] = _mended(line)
        except (RecursionError, ValueError):
            raise RulesError("a value in this file is too large or too deeply nested.") from None
    raise RulesError("too many lines of this file are not valid TOML.")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    elif re.search(rb"[\x80-\xff]{3}", data):
        encodings = ["utf-8"]  # Western text has no such runs; this could be Big5 or Cyrillic.
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise RulesError("this is not text in an encoding that can be told. Save it as UTF-8.")


def _mended(line: str) -> str:
    """The line without the slips that can mean only one thing."""
    match = _ASSIGNMENT.fullmatch(line.strip())
    if match is None:
        return " ".join(line.split())
    bare = plain(match[2].partition("#")[0])
    if re.fullmatch(r"true|false|[-+]?[0-9]{1,18}", bare):
        return f"{match[1]} = {bare if bare.isalpha() else int(bare)}"
    return f"{match[1]} = {match[2]}"


def _diagnosis(line: str, complaint: str) -> str:
    shown = shortened(line)
    straight = line.translate(_STRAIGHT_QUOTES)
    if straight != line and re.search(r"(^|=\s*)[“”„«‘’]|[”“»’]\s*(=|$)", line):
        return f"{shown}: curly quotes do not work here. Use straight ones: {shortened(straight)}"
    if "overwrite" in complaint or "twice" in complaint:
        return f"{shown}: this is given twice. Keep one of them."
    match = _ASSIGNMENT.fullmatch(line)
    if match is None:
        if line.startswith("["):
            return f"{shown}: a heading stands alone on its line, as [cards] or [deck]."
        return f'{shown}: a line is a name, "=" and a value, as in: lives = 3'
    key, value = match[1], match[2]
    if not re.fullmatch(r"""[\w-]+|".*"|'.*'""", key, re.ASCII):
        return f'{shown}: this name needs quotes around it: "{shortened(key)}" = {shortened(value)}'
    if not value:
        return f'{shown}: there is no value after the "=".'
    if value[0] not in "\"'[{":
        words = shortened(value.partition("#")[0].strip().strip("\"'"))
        return f'{shown}: this value needs quotes around it: {shortened(key)} = "{words}"'
    if value[0] in "\"'" and value.count(value[0]) == 1:
        return f"{shown}: the closing quote is missing."
    return f"{shown}: this is not valid TOML ({shortened(complaint.partition(' (at')[0])})."
