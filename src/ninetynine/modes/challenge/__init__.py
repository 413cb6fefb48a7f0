"""One game for one player: the day's deal, a rival, or a friend's deal."""
