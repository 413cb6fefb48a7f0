import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ninetynine.cli.common import RULES_HELP, CommandError, read_rules
from ninetynine.records import Player, Record, RecordError, write_record
from ninetynine.rules import limits
from ninetynine.terminal.errors import TerminalError
from ninetynine.text import printable

if TYPE_CHECKING:
    from ninetynine.bots import Bot
    from ninetynine.terminal.screen import Screen

_NAME_HELP = "Your name. Give it once for each person to play hot-seat."
_BOTS_HELP = "Bots, with commas: random, easy, medium, hard, or your own as module:Class."
_SUMS_HELP = "Work out each total yourself, at a level from 1 to 7."
_USUAL_PAUSE, _LONGEST_PAUSE = 0.7, 60


def play_game(
    rules: Annotated[str | None, typer.Option(help=f"{RULES_HELP} By default, classic.")] = None,
    name: Annotated[list[str] | None, typer.Option(help=_NAME_HELP)] = None,
    bots: Annotated[str | None, typer.Option(help=_BOTS_HELP)] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    pause: Annotated[float | None, typer.Option(help="Seconds before each bot's move.")] = None,
    join: Annotated[str | None, typer.Option(metavar="URL", help="A room's link.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="With --join: take no seat.")] = False,
    pin: Annotated[str | None, typer.Option(help="With --join: take over a seat.")] = None,
    save: Annotated[str | None, typer.Option(metavar="FILE", help="Save the record.")] = None,
    sums: Annotated[int | None, typer.Option(metavar="LEVEL", help=_SUMS_HELP)] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Words only, for screen readers.")] = False,
) -> None:
    """Play in the terminal: against bots, hot-seat, or in a room with --join."""
    from ninetynine.terminal.screen import Screen

    names, screen = name or [], Screen(plain)
    if join is None and (watch or pin is not None):
        raise CommandError("--watch and --pin go with --join URL.")
    if join is not None and (rules, bots, seed, pause, sums) != (None,) * 5:
        raise CommandError("With --join the host sets the rules and bots, so leave those out.")
    if join is not None and len(names) + watch + (pin is not None) > 1:
        raise CommandError("With --join, give one --name, or --watch, or --pin.")
    if pause is not None and not 0 <= pause <= _LONGEST_PAUSE:
        raise CommandError(f"--pause runs from 0 to {_LONGEST_PAUSE} seconds.")
    if sums is not None:
        from ninetynine.sums.levels import FRIENDLY_BOT, LEVELS, rules_at

        if sums not in LEVELS:
            raise CommandError(f"--sums takes a level from {LEVELS[0]} to {LEVELS[-1]}.")
        rules = rules or rules_at(sums).name
        bots = FRIENDLY_BOT if bots is None and len(names) < 2 else bots
    path = None if save is None else _writable(save)
    with _clean_exit(screen):
        if join is None:
            _play_here(screen, rules, _players(names, bots), seed, pause, path, sums is not None)
        else:
            _play_in_room(screen, join, names, watch, pin, path)


def _play_here(
    screen: "Screen",
    rules: str | None,
    players: list[Player],
    seed: int | None,
    pause: float | None,
    path: Path | None,
    sums: bool,
) -> None:
    from ninetynine.sim import SimulationError
    from ninetynine.terminal.interruptions import Interruptions
    from ninetynine.terminal.local import LocalGame

    if pause is None:
        pause = 0 if screen.plain else _USUAL_PAUSE
    interruptions, chosen = Interruptions(), read_rules("classic" if rules is None else rules)
    try:
        game = LocalGame(screen, interruptions, chosen, players, seed, pause, sums, _new_bot)
    except SimulationError as error:
        raise CommandError(str(error)) from None
    with interruptions.caught():
        try:
            with interruptions.allowed():
                game.play()
        except SimulationError as error:
            raise CommandError(str(error)) from None
        finally:
            if path:
                _save(screen, game.record(), path)


def _new_bot(name: str, seed: int | None) -> "Bot":
    from ninetynine.bots import make_bot
    from ninetynine.sim.entrants import GuardedBot, find_entrant

    return GuardedBot(find_entrant(name), seed) if ":" in name else make_bot(name, seed)


def _play_in_room(
    screen: "Screen", link: str, names: list[str], watch: bool, pin: str | None, path: Path | None
) -> None:
    from ninetynine.terminal.remote import RemoteGame, ask_for_seat
    from ninetynine.terminal.room_api import RoomApi

    api, games = RoomApi(link), count(1)

    def save_game() -> None:
        if path is None:
            return
        number = next(games)
        file = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        try:
            _save(screen, Record.from_json(api.last_record()), file)
        except (TerminalError, RecordError, CommandError) as error:
            screen.say(f"The record was not saved: {error}", "yellow")

    api.check_there()
    if watch:
        token = None
    elif names or pin is not None:
        token = api.take_seat("".join(names), pin)
    else:
        token = ask_for_seat(screen, api)
    RemoteGame(screen, api, token, save_game).play()


def _players(names: list[str], bots: str | None) -> list[Player]:
    from ninetynine.people.names import bot_name, read_name
    from ninetynine.refusals import Refusal
    from ninetynine.sim.entrants import find_entrant
    from ninetynine.sim.errors import SimulationError

    if bots is None:
        bots = "medium" if len(names) < 2 else ""
    levels = bots.split(",") if bots else []
    names = names or ["Player"]
    if len(names) + len(levels) not in limits.SEATS:
        raise CommandError(
            f"A table has {limits.SEATS[0]} to {limits.SEATS[-1]} players, counting people "
            f"(--name) and bots (--bots), not {len(names) + len(levels)}."
        )
    players: list[Player] = []
    try:
        for name in names:
            players.append(Player(read_name(name, [player.name for player in players])))
        for entrant in map(find_entrant, levels):
            own = [entrant.short_name] if entrant.own_class else []
            players.append(Player(bot_name((each.name for each in players), *own), entrant.name))
    except (Refusal, SimulationError) as error:
        raise CommandError(str(error)) from None
    return players


def _writable(typed: str) -> Path:
    """Checked before the game, since afterwards is too late to choose another place."""
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises for an unknown user
    try:
        fits = not path.is_dir() and path.parent.is_dir()
        if fits and os.access(path if path.exists() else path.parent, os.W_OK):
            return path
    except OSError:
        pass
    raise CommandError(f'"{printable(typed)}" cannot be written. Name a file in a folder of yours.')


def _save(screen: "Screen", record: Record, path: Path) -> None:
    try:
        write_record(record, path)
    except OSError as error:
        cause = error.strerror
        raise CommandError(f"{printable(str(path))} cannot be written ({cause}).") from None
    screen.say(f"The game is saved in {path}.")


@contextmanager
def _clean_exit(screen: "Screen") -> Iterator[None]:
    try:
        yield
    except EOFError:
        screen.say("Goodbye.")
    except KeyboardInterrupt:
        screen.say("Goodbye.")
        raise typer.Exit(130) from None
    except TerminalError as error:
        screen.leave_prompt()
        raise CommandError(str(error)) from None
