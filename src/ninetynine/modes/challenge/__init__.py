"""One game for one player: the day's deal, or a rival."""
