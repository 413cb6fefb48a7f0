"""Many games between bots, on every core, and what they add up to."""

from ninetynine.sim.errors import SimulationError
from ninetynine.sim.ratings import Rating, RoundRobin, round_robin
from ninetynine.sim.report import Length, Report, Share
from ninetynine.sim.run import simulate

__all__ = [
    "Length",
    "Rating",
    "Report",
    "RoundRobin",
    "Share",
    "SimulationError",
    "round_robin",
    "simulate",
]
