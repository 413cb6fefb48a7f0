import signal
from typing import Annotated

import typer

from ninetynine.cli.common import CommandError
from ninetynine.terminal.errors import TerminalError

_BOT_HELP = "Your own, as module:Class; or random, easy, medium or hard."
_NAMESAKES = 16


def seat_bot(
    bot: Annotated[str, typer.Argument(metavar="MODULE:CLASS", help=_BOT_HELP)],
    join: Annotated[str, typer.Option(metavar="URL", help="A room's link.")],
    name: Annotated[str | None, typer.Option(help="By default, its class's name.")] = None,
) -> None:
    """Seat your own bot at a real table. Its code runs here, and only its moves are sent."""
    from ninetynine.people.names import NAME_LENGTH
    from ninetynine.sim.entrants import GuardedBot, find_entrant
    from ninetynine.sim.errors import SimulationError
    from ninetynine.terminal.bot_seat import BotSeat
    from ninetynine.terminal.room_api import Refused, RoomApi
    from ninetynine.terminal.screen import Screen

    def take_seat(api: RoomApi, usual: str) -> str:
        numbered = [f"{usual} {number}" for number in range(2, _NAMESAKES + 1)]
        *spare, last = [name] if name is not None else [usual, *numbered]
        for each in spare:
            try:
                return api.take_seat(each, program=True)
            except Refused as refusal:
                if refusal.code != "name_taken":
                    raise
        return api.take_seat(last, program=True)

    screen = Screen(plain=False)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it gives up its seat.
    try:
        entrant, api = find_entrant(bot), RoomApi(join)
        api.check_there()
        token = take_seat(api, entrant.short_name[: NAME_LENGTH - 3])
        BotSeat(screen, api, token, lambda: GuardedBot(entrant)).play()
    except KeyboardInterrupt:
        screen.say("Goodbye.")
        raise typer.Exit(130) from None
    except SimulationError as error:
        raise CommandError(str(error)) from None
    except TerminalError as error:
        if not (isinstance(error, Refused) and error.code == "removed"):
            raise CommandError(str(error)) from None
        screen.say("The host has removed it from the table.")
