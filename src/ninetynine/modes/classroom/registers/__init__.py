"""Reads a pasted register into first names, and says whether it had to guess."""
