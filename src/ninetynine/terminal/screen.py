"""All that is written to the terminal goes through here, and so through `printable`."""

import os
import re
import shutil
import sys

from rich.console import Console
from rich.text import Text

from ninetynine.cards import RANK_NAMES
from ninetynine.text import printable

_CARD = re.compile(r"(10|[2-9AJQK])([♠♥♦♣])")
_RANKS = {rank: name for name, rank in RANK_NAMES.items() if not rank.isdigit()}
_SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
# Cards bring their own white, so that they read the same on dark and light terminals.
BLACK_CARD, RED_CARD = "color(16) on color(231)", "color(160) on color(231)"
_ERASE_SCROLLBACK = "\x1b[3J"


class Screen:
    """Plain output is whole sentences with no drawing and no escape codes."""

    def __init__(self, plain: bool = False) -> None:
        self.is_terminal = sys.stdout.isatty()
        has_suits = (sys.stdout.encoding or "").lower().startswith("utf")
        self.plain = plain or not self.is_terminal or not has_suits or os.getenv("TERM") == "dumb"
        colours = None if os.getenv("NO_COLOR") else "auto"
        self._console = Console(color_system=colours, soft_wrap=True)  # type: ignore[arg-type]
        self._prompting = False

    def say(self, text: str = "", style: str = "") -> None:
        self.say_parts((text, style))

    def say_parts(self, *parts: tuple[str, str]) -> None:
        """One line, from pieces of text and their Rich styles."""
        self.leave_prompt()
        line = Text.assemble(*((printable(text), style) for text, style in parts))
        if self.plain:
            print(_CARD.sub(_spelled_out, line.plain), flush=True)
            return
        line.highlight_regex(r"(10|[2-9AJQK])[♠♣]", BLACK_CARD)
        line.highlight_regex(r"(10|[2-9AJQK])[♥♦]", RED_CARD)
        self._console.print(line)

    def say_lines(self, text: str) -> None:
        for line in text.splitlines():
            self.say(line)

    def prompt(self, text: str) -> None:
        """Does nothing if a prompt is already waiting at the foot of the screen."""
        if not self._prompting:
            print(printable(text), end=" ", flush=True)
            self._prompting = True

    def answered(self) -> None:
        """A terminal has echoed the Enter that ended the prompt's line. A pipe has not."""
        if self.is_terminal and sys.stdin.isatty():
            self._prompting = False
        self.leave_prompt()

    def conceal(self) -> None:
        """Put what has been shown out of the next player's sight."""
        self.leave_prompt()
        if not self.plain:
            self._console.clear()
            if not self._console.legacy_windows:
                print(_ERASE_SCROLLBACK, end="", flush=True)
        elif self.is_terminal:
            print("\n" * shutil.get_terminal_size().lines, flush=True)

    def leave_prompt(self) -> None:
        if self._prompting:
            self._prompting = False
            print(flush=True)


def _spelled_out(card: re.Match[str]) -> str:
    return f"{_RANKS.get(card[1], card[1])} of {_SUITS[card[2]]}"
