"""A party as a value: its guests, its evening of games, and their standings."""
