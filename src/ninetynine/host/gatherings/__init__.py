"""Gatherings in memory. Only a door that other devices can reach has any use for them."""

from ninetynine.host.gatherings.desk import GatheringDesk

__all__ = ["GatheringDesk"]
