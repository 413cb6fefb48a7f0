"""`ninetynine simulate`, as its user runs it."""

import json
import os
import signal
import subprocess
import sys

import pexpect
import pytest

from tests.support.process_groups import process_group
from tests.support.waiting import PATIENCE, eventually

# -P keeps the current folder off the path, as it is for the installed command.
COMMAND = [sys.executable, "-P", "-m", "ninetynine", "simulate"]
BOTS = """\
import os, pathlib, random

class Chatty:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        print("hmm")
        return self.random.choice(view.legal)

class Broken:
    def choose(self, view):
        return 1 / 0

class Cheat:
    def choose(self, view):
        return "fold"

class Fussy(Cheat):
    def __init__(self, depth):
        pass

class Vanishing:
    def choose(self, view):
        os._exit(3)

class Spinning:
    def choose(self, view):
        pathlib.Path(f"{os.getpid()}.pid").touch()
        while True:
            pass

class Busy:
    def choose(self, view):
        pathlib.Path(f"{os.getpid()}.pid").touch()
        return view.legal[0]
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")


@pytest.fixture
def run(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "needy.py").write_text("import not_installed_anywhere")

    def run(*arguments):
        return subprocess.run(
            [*COMMAND, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8"
        )

    return run


def test_the_report_in_words(run):
    done = run("--bots", "medium, Easy", "--games", "40", "--seed", "1", "--max-moves", "120")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("40 games of classic, seats rotated, seed 1\n")
    for words in ("95% interval", "0 (leads)", "median", "Unfinished after 120", "the fast path."):
        assert words in done.stdout


def test_an_own_bot_plays_the_same_on_any_workers_and_cannot_spoil_the_json(run):
    match = ("--bots", "mine:Chatty,medium", "--games", "12", "--seed", "5", "--json")
    one, two = (json.loads(run(*match, "--workers", workers).stdout) for workers in "12")
    assert (one["games"], sum(one["wins"]), one["bots"]) == (12, 12, ["mine:Chatty", "medium"])
    assert one["wins"][1] > one["wins"][0]
    assert {key for key in one if one[key] != two[key]} == {"seconds", "workers"}


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("mine:Broken", "failed: ZeroDivisionError: division by zero (mine.py, line 13)"),
        ("mine:Cheat", "mine:Cheat made a wrong move: You can't fold now."),
        ("mine:Fussy", "mine:Fussy cannot be made: TypeError"),
        ("mine:Vanishing", "A worker ended before its games did."),
        ("mine:Chaty", 'mine has no class "Chaty". Did you mean "Chatty"?'),
        ("mine:os", "mine:os is not a bot"),
        ("mine.py:Chatty", "Write module:Class"),
        ("absent:Bot", 'There is no module "absent"'),
        ("needy:Bot", "needy cannot be imported: ModuleNotFoundError"),
    ],
)
def test_a_faulty_bot_is_explained(run, bot, message):
    done = run("--bots", f"{bot},easy", "--games", "2", "--workers", "2")
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_bad_rules_are_explained(run):
    done = run("--rules", "clasic")
    assert done.returncode == 1
    assert done.stderr.endswith('Did you mean "classic"?\n')


@posix_only
def test_ctrl_c_stops_every_worker(run, tmp_path):
    arguments = ["--bots", "mine:Busy,easy", "--games", "100000000", "--workers", "2"]
    with subprocess.Popen(
        [*COMMAND, *arguments], cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            eventually(lambda: len(list(tmp_path.glob("*.pid"))) == 2, "both workers")
            os.killpg(process.pid, signal.SIGINT)
            # The pipe closes only when the workers, which share it, have gone too.
            assert process.communicate(timeout=PATIENCE)[1] == b"Stopped.\n"
        finally:
            process.kill()
    assert process.returncode == 130


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_workers_end_with_the_command_even_in_mid_game(run, tmp_path, name):
    command = [*COMMAND, "--bots", "mine:Spinning,easy", "--workers", "2"]
    with process_group(command, cwd=tmp_path, stderr=subprocess.PIPE) as process:
        eventually(lambda: len(list(tmp_path.glob("*.pid"))) == 2, "both workers")
        process.send_signal(signal.Signals[name])
        assert process.communicate(timeout=PATIENCE)[1] == b""


@posix_only
def test_a_terminal_gets_a_progress_bar_and_can_stop_the_fast_path():
    arguments = [*COMMAND[1:], "--games", "1000000000", "--workers", "2"]
    environment = os.environ | {"TERM": "xterm-256color"}
    with pexpect.spawn(COMMAND[0], arguments, env=environment, timeout=4 * PATIENCE) as child:
        child.expect("Playing")
        child.sendintr()
        assert child.read().endswith(b"Stopped.\r\n")
        assert child.wait() == 130
