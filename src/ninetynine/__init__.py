"""The adding card game 99: play a card, call the total, and stay at or under the limit."""

from ninetynine.engine import (
    AmbiguousMoveError,
    Game,
    IllegalMoveError,
    MalformedMoveError,
    Move,
    View,
)
from ninetynine.rules import Rules, RulesError, load_rules, preset_names

__version__ = "1.0.0"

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
