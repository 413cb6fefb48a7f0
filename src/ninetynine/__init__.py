"""The adding card game 99: play a card, call the total, and stay at or under the limit."""

__version__ = "2.0.0"

__all__ = [
    "AmbiguousMoveError",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Rules",
    "RulesError",
    "View",
    "load_rules",
    "preset_names",
]

# Names load on first use: this file runs before the command line can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninetynine.engine import (
        AmbiguousMoveError,
        Game,
        IllegalMoveError,
        MalformedMoveError,
        Move,
        View,
    )
    from ninetynine.rules import Rules, RulesError, load_rules, preset_names
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in ("cards", "engine", "rules"):
            return import_module(f"{__name__}.{name}")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        is_of_rules = name in ("Rules", "RulesError", "load_rules", "preset_names")
        globals()[name] = getattr(__getattr__("rules" if is_of_rules else "engine"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
