class IllegalMoveError(ValueError):
    """A move that cannot be made. The game is as it was."""


class MalformedMoveError(IllegalMoveError):
    """Text that is not a move at all."""


class AmbiguousMoveError(IllegalMoveError):
    """Text that fits more than one legal move."""
