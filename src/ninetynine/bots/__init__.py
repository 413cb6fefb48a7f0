"""Bots: a view in, a move out. They see what a person in their seat would, and play any rules."""

from ninetynine.bots.levels import LEVELS, Bot, make_bot
from ninetynine.bots.sampling import sample_game

__all__ = ["LEVELS", "Bot", "make_bot", "sample_game"]
