"""A game on this computer: people at one keyboard, and bots."""

import random
import time
from collections.abc import Callable, Sequence
from typing import TypeVarTuple

from ninetynine.bots import Bot, make_bot
from ninetynine.bots.advice import advise
from ninetynine.engine import Event
from ninetynine.engine.game import opening_of
from ninetynine.records import Player, Record, RecordedGame
from ninetynine.rules import Rules
from ninetynine.rules.words import cheat_sheet
from ninetynine.sums.words import marking_in_words
from ninetynine.terminal.display import show_events, show_hint, show_table
from ninetynine.terminal.interruptions import Interruptions
from ninetynine.terminal.keyboard import read_line
from ninetynine.terminal.prompt import Chosen, Prompt
from ninetynine.terminal.screen import Screen
from ninetynine.terminal.sums import SumAsker

Arguments = TypeVarTuple("Arguments")

_MOST_RETOLD = 12


class LocalGame:
    def __init__(
        self,
        screen: Screen,
        interruptions: Interruptions,
        rules: Rules,
        players: Sequence[Player],
        seed: int | None = None,
        pause: float = 0.0,
        sums: bool = False,
        new_bot: Callable[[str, int], Bot] = make_bot,
    ) -> None:
        self._screen, self._interruptions, self._pause = screen, interruptions, pause
        self._prompts = Prompt(screen, hides_totals=sums)
        self._game = RecordedGame(rules, players, seed)
        self._names = [player.name for player in players]
        seeds = random.Random(seed)
        self._bots = {
            seat: new_bot(player.bot, seeds.getrandbits(32))
            for seat, player in enumerate(players)
            if player.bot
        }
        self._people = [seat for seat in range(len(players)) if seat not in self._bots]
        self._callers = {seat: SumAsker(screen, self._ask) for seat in self._people if sums}
        self._at_keyboard = self._people[0] if len(self._people) == 1 else None
        self._events: list[Event] = []
        self._seen = dict.fromkeys(self._people, 0)
        """How many of the events each person had seen by the end of their last turn."""

    def play(self) -> None:
        """To the end of the game. Raises `EOFError` if the player quits or the input ends."""
        game, screen = self._game, self._screen
        screen.say_lines(cheat_sheet(game.rules))
        screen.say()
        self._prompts.show_help(game.rules)
        self._tell(opening_of(game))
        while (seat := game.turn) is not None and not game.is_full:
            if seat in self._bots:
                self._bot_turn(seat)
            else:
                self._person_turn(seat)
        if game.turn is not None:
            screen.say("This game has gone on too long to record, so it stops here.")
            self._change(game.stop)
        for seat, caller in self._callers.items():
            screen.say(f"{self._names[seat]}: {marking_in_words(caller.marking)}")

    def record(self) -> Record:
        """A game still in play is stopped where it stands."""
        if self._game.turn is not None:
            self._game.stop()
        return self._game.record()

    def _bot_turn(self, seat: int) -> None:
        game = self._game
        if any(game.lives[person] for person in self._people):
            time.sleep(self._pause)
        self._change(game.take_turn, self._bots[seat].choose(game.view(seat)))

    def _person_turn(self, seat: int) -> None:
        game = self._game
        if seat != self._at_keyboard:
            self._hand_over(seat)
        move, draws = self._ask_for_move(seat)
        if seat in self._callers:
            self._callers[seat].call(game.total, game.find_move(move))
        self._seen[seat] = len(self._events)
        self._change(game.play, move)
        if game.may_draw == seat and (draws or self._asks_to_draw()):
            self._change(game.draw, seat)

    def _hand_over(self, seat: int) -> None:
        if self._at_keyboard is not None and self._screen.is_terminal:
            self._screen.conceal()
            missed = self._events[self._seen[seat] :][-_MOST_RETOLD:]
            show_events(self._screen, missed, self._names, self._game.rules)
        self._ask(f"Pass the keyboard to {self._names[seat]}, then press Enter.")
        self._at_keyboard = seat

    def _ask_for_move(self, seat: int) -> Chosen:
        screen, names, view = self._screen, self._names, self._game.view(seat)
        show_table(screen, view, names, self._prompts.hides_totals)
        while True:
            self._prompts.prompt(view, names)
            match self._prompts.read(self._answer(), view.rules, view, names):
                case Chosen() as chosen:
                    return chosen
                case "hint" if self._callers:
                    screen.say("There are no hints in a game of sums.", "yellow")
                case "hint":
                    show_hint(screen, advise(view), view, names)
                case "draw":
                    screen.say("You have no card to draw just now.", "yellow")

    def _asks_to_draw(self) -> bool:
        while line := self._ask("Type draw, or press Enter to stay a card short:").lower():
            if "draw".startswith(line):
                return True
        return False

    def _ask(self, prompt: str) -> str:
        self._screen.prompt(prompt)
        return self._answer()

    def _answer(self) -> str:
        line = read_line()
        self._screen.answered()
        self._prompts.command(line, self._game.view(self._at_keyboard))  # It may be quit.
        return line

    def _change(self, step: Callable[[*Arguments], list[Event]], *arguments: *Arguments) -> None:
        with self._interruptions.held():  # Half a move would make a record that does not replay.
            events = step(*arguments)
        self._tell(events)

    def _tell(self, events: list[Event]) -> None:
        self._events += events
        show_events(self._screen, events, self._names, self._game.rules)
