"""Many games between bots, on every core, and what they add up to."""

from ninetynine.sim.errors import SimulationError
from ninetynine.sim.report import Length, Report, Share
from ninetynine.sim.run import simulate

__all__ = ["Length", "Report", "Share", "SimulationError", "simulate"]
