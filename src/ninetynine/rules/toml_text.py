"""Turns the bytes of a rule file into a table, however an editor saved them."""

import re
import tomllib
from typing import Any

from ninetynine.rules import limits
from ninetynine.rules.errors import Fault, RulesError
from ninetynine.rules.values import key_of
from ninetynine.text import plain, shortened

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "big5")
_STRAIGHT_QUOTES = str.maketrans("“”„«»‘’", '"""""\'\'')
_ASSIGNMENT = re.compile(r"""\s*("[^"]*"|'[^']*'|[^=]*?)\s*=\s*(.*)""", re.DOTALL)
_OTHER_COMMENT = re.compile(r"""((?:"[^"]*"|'[^']*'|[^"'#])*?)(?://+|/\*|(?<!\S)(?:;|--))(.*)""")
_MOST_MENDED_LINES = 200


def read_lines(data: bytes) -> tuple[list[str], str]:
    """The file's lines, and the name of the encoding that they were read in."""
    import chardet  # Only now, since it takes longer to import than the rest of the engine.

    if len(data) > limits.FILE_BYTES:
        raise RulesError(f"a rule file may be {limits.FILE_BYTES // 1000} kB at most.")
    if data.count(b".") > limits.FILE_DOTS:
        raise RulesError(f"a rule file may hold {limits.FILE_DOTS} dots at most.")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or ""
    try:
        text = data.decode(encoding)
    except (LookupError, UnicodeDecodeError):
        raise RulesError(
            "this is not text in an encoding that can be told. Save it as UTF-8."
        ) from None
    return re.split(r"\r*\n|\r", text), encoding


def read_table(lines: list[str]) -> dict[str, Any]:
    lines = lines[:]
    for _ in range(_MOST_MENDED_LINES):
        try:
            return tomllib.loads("\n".join(lines) + "\n")
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"at line (\d+)", str(error))
            number = min(int(found[1]), len(lines)) if found else len(lines)
            line = lines[number - 1]
            if _mended(line) == line:
                advice, reason, mended = _diagnosis(line, str(error))
                message = f"line {number}: {shortened(line)}: {advice}{mended or ''}"
                raise RulesError(message, reason, line=number, mended=mended) from None
            lines[number - 1] = _mended(line)
        except (RecursionError, ValueError):
            raise RulesError("a value in this file is too large or too deeply nested.") from None
    raise RulesError("too many lines of this file are not valid TOML.")


def line_of(lines: list[str], heading: str, key: str) -> int | None:
    """The number of the line that gives `key` below `heading`, or that is itself that heading."""
    below = ""
    for number, line in enumerate(lines, 1):
        if found := re.match(r"\s*\[([^]]*)]", line):
            below = key_of(found[1])
            entry = ("", below)
        else:
            entry = (below, key_of(line.partition("=")[0].strip().strip("\"'")))
        if entry == (heading, key_of(key)):
            return number
    return None


def _mended(line: str) -> str:
    """The line without the slips that can mean only one thing."""
    match = _ASSIGNMENT.fullmatch(line.strip())
    if match is None:
        return " ".join(line.split())
    bare = plain(match[2].partition("#")[0])
    if re.fullmatch(r"true|false|[-+]?[0-9]{1,18}", bare):
        return f"{match[1]} = {bare if bare.isalpha() else int(bare)}"
    return f"{match[1]} = {match[2]}"


def _diagnosis(line: str, complaint: str) -> tuple[str, Fault | None, str | None]:
    """What is wrong with the line, as words and as a code, and the line as it should be."""
    straight = line.translate(_STRAIGHT_QUOTES)
    if straight != line and re.search(r"(^|=\s*)[“”„«‘’]|[”“»’]\s*(=|$)", line):
        advice = "curly quotes do not work here. Use straight ones: "
        return advice, "curly_quotes", shortened(straight)
    if "overwrite" in complaint or "twice" in complaint:
        return "this is given twice. Keep one of them.", "twice", None
    if comment := _OTHER_COMMENT.fullmatch(line):
        return 'a comment starts with "#": ', "comment", shortened(f"{comment[1]}#{comment[2]}")
    match = _ASSIGNMENT.fullmatch(line)
    if match is None:
        if line.startswith("["):
            return "a heading stands alone on its line, as [cards], [totals] or [deck].", None, None
        return 'a line is a name, "=" and a value, as in: lives = 3', "not_a_line", None
    key, value = match[1], match[2]
    if not re.fullmatch(r"""[\w-]+|".*"|'.*'""", key, re.ASCII):
        mended = f'"{shortened(key)}" = {shortened(value)}'
        return "this name needs quotes around it: ", "needs_quotes", mended
    if not value:
        return 'there is no value after the "=".', "not_a_line", None
    if value[0] not in "\"'[{":
        words = shortened(value.partition("#")[0].strip().strip("\"'"))
        mended = f'{shortened(key)} = "{words}"'
        return "this value needs quotes around it: ", "needs_quotes", mended
    if value[0] in "\"'" and value.count(value[0]) == 1:
        return "the closing quote is missing.", "no_closing_quote", None
    return f"this is not valid TOML ({shortened(complaint.partition(' (at')[0])}).", None, None
