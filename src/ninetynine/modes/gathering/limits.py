"""Sizes and times, in seconds, for both classes and parties. See docs/operators/limits.md."""

NAME_LENGTH = 60
STAYS_OPEN = 2 * 60 * 60
LONGEST_PAUSE = 2 * 60 * 60
