"""Finding system programs, and ports for them."""

import secrets
import shutil
import socket

import pytest


def find_program(name, package, folders=()):
    """Skips the test if it is missing. Debian keeps servers off an ordinary user's PATH."""
    for path in (None, *map(str, folders)):
        if found := shutil.which(name, path=path):
            return found
    return pytest.skip(f"{name} is not installed (on Debian: apt-get install {package})")


def free_port():
    """Below the range given to outgoing connections, so it is still free after a restart."""
    while True:
        port = 20_000 + secrets.randbelow(12_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
