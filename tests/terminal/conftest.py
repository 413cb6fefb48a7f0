import os

import pytest


@pytest.fixture
def terminal():
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    from tests.terminal.pseudo_terminal import Terminal

    opened = []

    def open_terminal(*arguments, **variables):
        opened.append(Terminal(*arguments, **variables))
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.close(force=True)
