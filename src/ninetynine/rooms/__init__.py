"""Rooms: who sits where, what they may do, and the one path by which a room changes."""
