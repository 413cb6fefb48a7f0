"""The servers on the lab's internet: a Nostr relay, and coturn for STUN and for TURN."""

import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.network import addresses
from tests.support.network.addresses import SERVERS
from tests.support.network.namespaces import tool
from tests.support.process_groups import environment_at, process_group
from tests.support.programs import find_program
from tests.support.waiting import eventually

RELAY_PYTHON = Path(__file__).parents[3] / ".venvs" / "nostr-relay" / "bin" / "python"


class Service:
    """A program that can be killed, and started again at the same address."""

    def __init__(self, namespace, home, port, command):
        self._namespace, self._home, self._port = namespace, home, port
        # It dies with the tests, even if they are killed.
        self._command = namespace.command(tool("setpriv"), "--pdeathsig=KILL", *command)
        self._log = home / f"{port}.log"
        self._running, self._process = ExitStack(), None

    def launch(self):
        """Does not wait for it, and does nothing if it is running."""
        if self._process is None:
            with self._log.open("ab") as log:
                how = {"env": environment_at(self._home), "cwd": self._home, "stdout": log}
                group = process_group(self._command, stderr=subprocess.STDOUT, **how)
                self._process = self._running.enter_context(group)

    def start(self):
        self.launch()
        eventually(self._is_listening, f"a server on port {self._port}")

    def stop(self):
        """With SIGKILL, so its clients get no goodbye."""
        self._running.close()
        self._process = None

    def _is_listening(self):
        assert self._process.poll() is None, self._log.read_text()
        with self._namespace.entered(), socket.socket() as probe:
            return probe.connect_ex((SERVERS, self._port)) == 0


class NostrRelay(Service):
    def __init__(self, namespace, home):
        if not RELAY_PYTHON.exists():
            pytest.skip("nostr-relay is not installed; scripts/test --all installs it")
        self._heard = home / "heard"
        program, port = Path(__file__).with_name("run_relay.py"), addresses.RELAY_PORT
        command = [RELAY_PYTHON, "-P", program, SERVERS, port, self._heard]
        super().__init__(namespace, home, port, command)

    def heard(self):
        """All that clients have sent it, a message to a line, across restarts."""
        return self._heard.read_text()

    def forget(self):
        self._heard.write_text("")


def stun_server(namespace, home):
    return _coturn(namespace, home, addresses.STUN_PORT, "--stun-only")


def turn_server(namespace, home):
    user = f"--user={addresses.TURN_USER}:{addresses.TURN_PASSWORD}"
    options = ["--lt-cred-mech", user, "--realm=lab.test", f"--relay-ip={SERVERS}"]
    return _coturn(namespace, home, addresses.TURN_PORT, *options)


def _coturn(namespace, home, port, *options):
    command = [
        find_program("turnserver", "coturn"), "-n", "--no-cli", "--no-tls", "--no-dtls",
        f"--listening-ip={SERVERS}", f"--listening-port={port}", "--relay-threads=0",
        "--log-file=stdout", f"--pidfile={home}/{port}.pid", f"--db={home}/{port}.db", *options,
    ]  # fmt: skip
    return Service(namespace, home, port, command)
