import subprocess
import sys

from typer.testing import CliRunner

from ninetynine.cli import app
from ninetynine.cli.common import CommandError
from ninetynine.rules.errors import RulesError


def ninetynine(*arguments):
    """Runs the command to its end, as its user would."""
    command = [sys.executable, "-X", "utf8", "-m", "ninetynine", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def refusal_of(*arguments):
    """The line that the command exits with. It runs in this process, which is far quicker."""
    result = CliRunner().invoke(app, list(map(str, arguments)))
    assert isinstance(result.exception, CommandError | RulesError), result
    assert result.stdout == ""
    return str(result.exception)
