class SimulationError(ValueError):
    """A simulation that cannot start, or that somebody's own bot brought to a halt."""
