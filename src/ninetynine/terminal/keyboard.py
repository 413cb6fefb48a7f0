import sys

_LONGEST_LINE = 1000


def read_line() -> str:
    """The next line typed or piped in. Raises `EOFError` when there are no more."""
    # Unbuffered, because Python cannot exit while a thread is waiting inside the buffered reader.
    try:
        source = sys.stdin.buffer.raw  # type: ignore[union-attr]
        line = rest = source.readline(_LONGEST_LINE)
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = source.readline(_LONGEST_LINE)
    except (AttributeError, OSError):  # There is no standard input, or its terminal has gone.
        raise EOFError from None
    if not line:
        raise EOFError
    return str(line, sys.stdin.encoding, "replace").strip()
