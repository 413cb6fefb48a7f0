"""The sizes and times, in seconds, that a class and a party share. docs/limits.md states each."""

NAME_LENGTH = 60
STAYS_OPEN = 2 * 60 * 60
LONGEST_PAUSE = 2 * 60 * 60
