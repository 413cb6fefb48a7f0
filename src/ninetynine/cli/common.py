"""What the commands share."""

import json
from typing import Annotated

import msgspec
import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
RULES_HELP = "A preset's name or a rule file."


class CommandError(Exception):
    """Bad input. The message goes to standard error, without a traceback."""


def print_json(value: object) -> None:
    print(json.dumps(msgspec.to_builtins(value), indent=2))
