"""Reasons to play alone: the deal of the day, the ladder of rivals, and puzzles."""
