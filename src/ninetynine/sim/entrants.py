"""The bots in a simulation: a level by name, or somebody's own class."""

import importlib
import inspect
import secrets
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path

from ninetynine.bots import LEVELS, Bot, make_bot
from ninetynine.bots.simple import RandomBot
from ninetynine.engine import IllegalMoveError, Move, View
from ninetynine.engine.notation import find_move
from ninetynine.sim.dice import Dice
from ninetynine.sim.errors import SimulationError
from ninetynine.text import listed, printable, quoted, suggestion

SIMPLE_LEVELS = ("random", "easy", "medium")
_OWN_BOT = "module:Class, such as mybot:MyBot for the class MyBot in mybot.py"


@dataclass(frozen=True)
class Entrant:
    name: str
    own_class: type | None = None
    takes_seed: bool = False

    @property
    def is_simple(self) -> bool:
        return self.own_class is None and self.name in SIMPLE_LEVELS

    @property
    def short_name(self) -> str:
        return self.own_class.__name__ if self.own_class else self.name.title()

    def new_bot(self, dice: Dice) -> Bot:
        """A bot for one game, so that nothing it remembers can reach the next."""
        if self.is_simple:
            simple = make_bot(self.name, 0)
            assert isinstance(simple, RandomBot)
            simple._random = dice  # The game's own dice, which the fast path can roll too.
            return simple
        seed = dice.below(2**32)
        if self.own_class is None:
            return make_bot(self.name, seed)
        own: Bot = self.own_class(seed=seed) if self.takes_seed else self.own_class()
        return own


class GuardedBot:
    """An entrant at a table with people. Whatever it does wrong raises `SimulationError`."""

    def __init__(self, entrant: Entrant, seed: int | None = None) -> None:
        self._name = entrant.name
        try:
            self._bot = entrant.new_bot(Dice(secrets.randbits(32) if seed is None else seed, 0))
        except (Exception, SystemExit) as error:
            raise SimulationError(f"{self._name} cannot be made: {mishap(error)}") from error

    def choose(self, view: View) -> Move:
        try:
            chosen: object = self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise SimulationError(f"{self._name} failed: {mishap(error)}") from error
        text = chosen.text if isinstance(chosen, Move) else chosen
        try:
            if not isinstance(text, str):
                raise IllegalMoveError(f"A move is one of view.legal or its text, not {text!r}.")
            return find_move(text, view)
        except IllegalMoveError as error:
            code = getattr(self._bot.choose, "__code__", None)
            where = (
                code
                and f" (choose is at {Path(code.co_filename).name}, line {code.co_firstlineno})"
            )
            message = f"{self._name} made a wrong move{where or ''}: {error}"
            raise SimulationError(printable(message)) from None


def find_entrant(bot: str | type) -> Entrant:
    if isinstance(bot, type):
        return _own_entrant(bot.__name__, bot)
    if not isinstance(bot, str):
        raise SimulationError(f"A bot is a level's name or a class, not {bot!r}.")
    name = bot.strip()
    if ":" in name:
        return _own_entrant(printable(name), _imported(name))
    if name.lower() not in LEVELS:
        advice = suggestion(name, LEVELS, f"Use {listed(LEVELS)}, or your own as {_OWN_BOT}.")
        raise SimulationError(f"There is no bot called {quoted(name)}. {advice}")
    return Entrant(name.lower())


def mishap(error: BaseException) -> str:
    """What went wrong in somebody's own code and on which line, in place of a traceback."""
    what = f"{type(error).__name__}: {error}".removesuffix(": ")
    ours = Path(__file__).parents[1]
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        is_machinery = file.is_relative_to(ours) or "importlib" in frame.filename
        if not is_machinery and not file.is_relative_to(Path(inspect.__file__).parent):
            return printable(f"{what} ({file.name}, line {frame.lineno})")
    return printable(what)


def _imported(name: str) -> object:
    module_name, _, class_name = name.rpartition(":")
    is_dotted_name = all(part.isidentifier() for part in module_name.split("."))
    if not is_dotted_name or module_name.endswith(".py") or not class_name.isidentifier():
        raise SimulationError(f"{quoted(name)} does not name a bot. Write {_OWN_BOT}.")
    # An installed command does not look in the current folder. Last, so that it shadows nothing.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if missing and f"{module_name}.".startswith(f"{missing}."):
            raise SimulationError(
                f"There is no module {quoted(module_name)}, installed or in the current folder."
            ) from None
        raise SimulationError(f"{module_name} cannot be imported: {mishap(error)}") from error
    if not hasattr(module, class_name):
        advice = suggestion(class_name, vars(module))
        raise SimulationError(f"{module_name} has no class {quoted(class_name)}. {advice}".strip())
    return getattr(module, class_name)


def _own_entrant(name: str, found: object) -> Entrant:
    if not isinstance(found, type) or not callable(getattr(found, "choose", None)):
        raise SimulationError(f"{name} is not a bot: that is a class with a choose(view) method.")
    try:
        takes_seed = "seed" in inspect.signature(found).parameters
    except ValueError:  # A compiled class need not have a signature.
        takes_seed = False
    return Entrant(name, found, takes_seed)
