"""The commands. Each imports its machinery only when it runs, to start quickly."""

import sys

import typer

from ninetynine.cli import backups, bot, play, replay, rules, serve, simulate
from ninetynine.cli.common import CommandError
from ninetynine.cli.early_options import EarlyOptions
from ninetynine.cli.streams import guarded_streams
from ninetynine.rules import RulesError

app = typer.Typer(
    cls=EarlyOptions,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve.host_party)
app.command("serve")(serve.serve)
app.command("backup")(backups.back_up_database)
app.command("restore")(backups.restore_database)
app.command("play")(play.play_game)
app.command("bot")(bot.seat_bot)
app.command("rules")(rules.show_rules)
app.command("replay")(replay.replay_record)
app.command("simulate")(simulate.simulate_games)


def run() -> None:
    with guarded_streams():
        try:
            app(prog_name="ninetynine")
        except (CommandError, RulesError) as error:
            sys.exit(str(error))
