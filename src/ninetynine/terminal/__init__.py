"""Play in a terminal: against bots, hot-seat, or in a room beside the phones."""
