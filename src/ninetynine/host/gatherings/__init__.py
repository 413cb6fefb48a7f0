"""Gatherings in memory. Only a door that other devices can reach has any use for them."""

from ninetynine.host.gatherings.requests import GatheringDesk

__all__ = ["GatheringDesk"]
