class TerminalError(Exception):
    """Play cannot start or go on. The message is for the player."""
