"""Where a player sits, in a game on this computer or in a room: prompts, commands and moves."""

from collections.abc import Sequence
from typing import NamedTuple

from ninetynine.engine import IllegalMoveError, Move, View
from ninetynine.rules import Rules
from ninetynine.rules.words import cheat_sheet
from ninetynine.terminal.display import show_table
from ninetynine.terminal.screen import Screen
from ninetynine.terminal.typed import DRAW_HELP, MOVES_HELP, MoveReader, command_in, without_draw

_COMMANDS = ("help", "hint", "rules", "table", "draw", "quit")


class Chosen(NamedTuple):
    move: Move
    draws: bool
    """Whether its draw was typed along with it."""


class Prompt:
    def __init__(
        self,
        screen: Screen,
        commands: Sequence[str] = (),
        help_ending: str = "",
        hides_totals: bool = False,
    ) -> None:
        self._screen = screen
        self._commands = (*_COMMANDS, *commands)
        self._commands_help = f"You can also type hint, rules, table or quit{help_ending}."
        self.hides_totals = hides_totals
        self._reading: tuple[View, MoveReader] | None = None

    def show_help(self, rules: Rules) -> None:
        self._screen.say_lines(MOVES_HELP)
        if rules.draw == "manual":
            self._screen.say(DRAW_HELP)
        self._screen.say(self._commands_help)

    def prompt(self, view: View, names: Sequence[str]) -> None:
        if view.seat is not None:
            self._screen.prompt(f"{names[view.seat]}, your move:")

    def command(self, line: str, view: View | None) -> str | None:
        """The command that the line is, if any. Raises `EOFError` for quit."""
        command = command_in(line, self._commands, view)
        if command == "quit":
            raise EOFError
        return command

    def read(
        self, line: str, rules: Rules, view: View | None, names: Sequence[str]
    ) -> Chosen | str | None:
        """A move, or a command for the game to carry out; None if the line has been dealt with.

        A line that needs a game, or the turn, and comes without is the command "wait".
        """
        match command := self.command(line, view):
            case "help":
                self.show_help(rules)
            case "rules":
                self._screen.say_lines(cheat_sheet(rules))
            case str() if command != "table":
                return command
            case _ if view is None or view.turn is None:
                return "wait"
            case _ if command or not (line or (view.legal and not view.legal[0].card)):
                show_table(self._screen, view, names, self.hides_totals)
            case _:
                return self._move(line, view, names) if view.legal else "wait"
        return None

    def _move(self, line: str, view: View, names: Sequence[str]) -> Chosen | None:
        if self._reading is None or self._reading[0] != view:  # Half a move lasts for its turn.
            self._reading = (view, MoveReader(view, names, self._commands))
        text, draws = without_draw(line)
        try:
            return Chosen(self._reading[1].read(text), draws)
        except IllegalMoveError as error:
            self._screen.say(str(error), "yellow")
            return None
