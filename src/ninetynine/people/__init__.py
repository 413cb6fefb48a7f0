"""Names, faces, tokens and hand-over numbers, for a table, a class and a party alike."""
