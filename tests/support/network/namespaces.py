"""Network namespaces with no name. Each lasts only while something holds it, so none is left."""

import ctypes
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.programs import find_program

CLONE_NEWNET = 0x40000000
CURRENT = Path("/proc/thread-self/ns/net")
PACKAGES = {"ip": "iproute2", "nft": "nftables", "nsenter": "util-linux", "setpriv": "util-linux"}


def tool(name):
    return find_program(name, PACKAGES[name], ["/usr/sbin"])


class Namespace:
    """It starts with loopback and nothing else."""

    def __init__(self):
        if sys.platform != "linux" or os.geteuid() != 0:
            pytest.skip("Making network namespaces needs root, on Linux")
        with _coming_back():
            try:
                _call("unshare", CLONE_NEWNET)
            except PermissionError:
                pytest.skip("Root may not make network namespaces here")
            self._handle = os.open(CURRENT, os.O_RDONLY)
        self.path = f"/proc/{os.getpid()}/fd/{self._handle}"
        self.ip("link set lo up")

    def close(self):
        os.close(self._handle)
        # The handle's number will be used again, perhaps for another namespace.
        del self._handle, self.path

    @contextmanager
    def entered(self):
        """The sockets, threads and processes that this thread makes meanwhile stay inside."""
        with _coming_back():
            _call("setns", self._handle, CLONE_NEWNET)
            yield

    def command(self, *words):
        return [tool("nsenter"), f"--net={self.path}", *map(str, words)]

    def run(self, *words, given=""):
        done = subprocess.run(self.command(*words), input=given, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def ip(self, *lines):
        self.run(tool("ip"), "-batch", "-", given="\n".join(lines) + "\n")

    def nft(self, rules):
        self.run(tool("nft"), "--file", "-", given=rules + "\n")


@contextmanager
def _coming_back():
    with CURRENT.open() as before:
        try:
            yield
        finally:
            if not os.path.samestat(os.fstat(before.fileno()), CURRENT.stat()):
                _call("setns", before.fileno(), CLONE_NEWNET)


def _call(function, *arguments):
    """`os` has these only from Python 3.12."""
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments):
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
