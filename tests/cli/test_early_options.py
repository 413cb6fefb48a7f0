"""Options typed before the command."""

import json
import subprocess
import sys

import pytest

from tests.support.command import ninetynine
from tests.support.waiting import PATIENCE


def play(*arguments):
    command = [sys.executable, "-m", "ninetynine", *arguments]
    return subprocess.run(command, input="", capture_output=True, text=True, timeout=PATIENCE)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--rules", "98", "play"],
        ["--rules=98", "--plain", "play"],
        ["--name", "serve", "--rules", "98", "play"],
        ["--rules", "100", "play", "--rules", "98"],
    ],
)
def test_an_option_counts_before_the_command_too(arguments):
    done = play(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Stay at or under 98." in done.stdout


def test_it_beats_its_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("NINETYNINE_DATABASE", "mistyped://")
    done = ninetynine("--database", tmp_path, "--port", 0, "serve")
    assert done.stderr == f"{tmp_path} is a folder; name a file for the database.\n"


def test_one_that_the_command_lacks_is_said_to_have_no_effect():
    done = ninetynine("--port", 1, "--no-browser", "--json", "rules")
    assert done.stderr.splitlines() == [
        "--port has no effect on `ninetynine rules`.",
        "--no-browser has no effect on `ninetynine rules`.",
    ]
    assert "classic" in json.loads(done.stdout)


def test_the_servers_variables_neither_reach_nor_trouble_other_commands(monkeypatch):
    monkeypatch.setenv("NINETYNINE_PORT", "1")
    monkeypatch.setenv("NINETYNINE_RULES", "98")
    done = play("play")
    assert done.stderr == ""
    assert "Stay at or under 99." in done.stdout


def test_version_and_mistakes_are_answered_as_ever():
    assert ninetynine("--version", "rules").stdout.startswith("ninetynine 2.")
    assert "No such option" in ninetynine("--rulez", "98", "play").stderr
    assert "requires an argument" in ninetynine("--rules").stderr
