"""The command line. Each command imports its machinery only when it runs, to start quickly."""

import codecs
import io
import sys

import typer

from ninetynine.cards import SUITS
from ninetynine.cli import play, replay, rules, serve, simulate
from ninetynine.cli.common import CommandError
from ninetynine.rules import RulesError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve.host_party)
app.command("serve")(serve.serve)
app.command("play")(play.play_game)
app.command("rules")(rules.show_rules)
app.command("replay")(replay.replay_record)
app.command("simulate")(simulate.simulate_games)


def _suits_as_letters(error: UnicodeError) -> tuple[str, int]:
    """Not every pipe's encoding has suit symbols: on Windows, most do not."""
    assert isinstance(error, UnicodeEncodeError)
    letters = dict(zip("♠♥♦♣", SUITS, strict=True))
    return letters.get(error.object[error.start], "?"), error.start + 1


def main() -> None:
    codecs.register_error("suits", _suits_as_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="suits")
    try:
        app(prog_name="ninetynine")
    except (CommandError, RulesError) as error:
        sys.exit(str(error))
