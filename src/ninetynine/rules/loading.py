"""Finds rules: a preset by name, a file by path, or a mapping."""

import os
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from ninetynine.rules import limits
from ninetynine.rules.errors import RulesError, at
from ninetynine.rules.model import Rules
from ninetynine.rules.reader import resolve
from ninetynine.rules.toml_text import read_table
from ninetynine.text import listed, plain, printable, quoted, suggestion

# In the order that they are offered.
_PRESETS = (
    "classic", "first-game", "survivor", "98", "100", "swap-4-9", "swap-9-king", "minus-ten",
    "one-life", "skip-three", "taiwanese", "classroom", "boxed", "boxed-2022",
)  # fmt: skip


def preset_names() -> list[str]:
    return list(_PRESETS)


def load_rules(source: str | os.PathLike[str] | Mapping[str, Any] | Rules = "classic") -> Rules:
    """Rules from a preset's name, a file's path or a mapping. Raises `RulesError` if bad."""
    if isinstance(source, Rules):
        return source
    if isinstance(source, Mapping):
        return resolve(source, preset)
    if isinstance(source, str) and _preset_name(source) in _PRESETS:
        return preset(source)
    if not isinstance(source, str | os.PathLike):
        raise RulesError("rules come from a preset's name, a file's path or a mapping.")
    return _read_file(os.fspath(source))


def preset(typed: str) -> Rules:
    """A preset by name. Unlike `load_rules`, this never looks at the file system."""
    name = _preset_name(typed)
    if name not in _PRESETS:
        raise RulesError(f"{quoted(typed)} is not a preset. {_preset_advice(name)}")
    return _read_preset(name)


def rules_from_bytes(data: bytes) -> Rules:
    return resolve(read_table(data), preset)


def _preset_name(typed: str) -> str:
    return plain(typed[:100]).replace(" ", "-").replace("_", "-")


def _preset_advice(name: str) -> str:
    return suggestion(name, _PRESETS, f"The presets are {listed(_PRESETS, 'and')}.")


@cache
def _read_preset(name: str) -> Rules:
    table = read_table((files("ninetynine.rules") / "presets" / f"{name}.toml").read_bytes())
    return resolve(table, preset if "base" in table else None)


def _read_file(path: str) -> Rules:
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        advice = _preset_advice(_preset_name(path))
        raise RulesError(
            f'there is no preset or file called "{printable(path)}". {advice}'
        ) from None
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise RulesError(f"{printable(path[:300])}: cannot be read ({cause}).") from None
    with at(printable(path)):
        return rules_from_bytes(data)
