"""Keeping a simulation's games as records."""

import os
from dataclasses import dataclass
from pathlib import Path

from ninetynine.records import RecordedGame, write_record
from ninetynine.sim.entrants import Entrant
from ninetynine.sim.errors import SimulationError
from ninetynine.text import listed, printable, quoted

MOST_GAMES = 100_000


@dataclass(frozen=True)
class Saving:
    folder: Path
    lost_by: str | None
    """Only the games that no bot of this name won."""

    def keep(self, game: RecordedGame, number: int, winner: Entrant | None) -> None:
        """A game that is unfinished has no loser, and is kept as stopped."""
        is_wanted = self.lost_by is None or (winner is not None and winner.name != self.lost_by)
        if is_wanted and not game.is_full:
            if game.turn is not None:
                game.stop()
            try:
                write_record(game.record(), self.folder / f"game-{number + 1}.json")
            except OSError as error:
                raise _unwritable(self.folder, error) from None


def saving_for(
    folder: str | os.PathLike[str] | None, lost_by: str | None, names: list[str], games: int
) -> Saving | None:
    """Checked before any game is played."""
    if folder is None:
        if lost_by is not None:
            raise SimulationError("To keep the games that a bot lost, name a folder to save in.")
        return None
    if games > MOST_GAMES:
        raise SimulationError(f"Games are saved from runs of {MOST_GAMES:,} at most.")
    loser = None if lost_by is None else named_among(lost_by, names)
    path = Path(os.path.expanduser(folder))  # noqa: PTH111 - Path's raises for an unknown user
    try:
        path.mkdir(parents=True, exist_ok=True)
        is_used = any(path.glob("game-*.json"))
    except OSError as error:
        raise _unwritable(path, error) from None
    if is_used:
        raise SimulationError(f"{printable(str(path))} has saved games in it. Name another folder.")
    return Saving(path, loser)


def named_among(typed: str, names: list[str]) -> str:
    for name in names:
        if typed.strip().lower() in (name.lower(), name.rpartition(":")[2].lower()):
            return name
    raise SimulationError(f"{quoted(typed)} is not playing. Choose {listed(dict.fromkeys(names))}.")


def _unwritable(folder: Path, error: OSError) -> SimulationError:
    return SimulationError(f"Games cannot be saved in {printable(str(folder))} ({error.strerror}).")
