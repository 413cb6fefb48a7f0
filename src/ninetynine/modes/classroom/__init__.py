"""A class: its pupils, its lessons and its report."""
