"""A class as a value: its people, its lessons, and which tables it should have."""
