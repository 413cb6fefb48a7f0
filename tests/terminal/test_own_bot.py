"""Somebody's own class at a real table, and in a game at the terminal."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from ninetynine.records import Record, replay
from ninetynine.rooms.limits import HOST_ABSENCE
from tests.support.clients import play_out, play_turn
from tests.support.examples import BLOCK
from tests.support.waiting import PATIENCE, eventually

BOTS = """\
import pickle

class Timid:
    def choose(self, view):
        with open("views", "ab") as views:
            pickle.dump(view, views)
        return min(view.legal, key=lambda move: move.total)

class Broken:
    def choose(self, view):
        return view.legal[0] if view.moves < 2 else 1 / 0

class Cheat:
    def choose(self, view):
        return "fold"
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "mybot.py").write_text(BOTS)
    started = []

    def run(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, *map(str, arguments)]
        started.append(subprocess.Popen(command, cwd=tmp_path, encoding="utf-8", **pipes))
        return started[-1]

    yield run
    for each in started:
        each.kill()
        each.communicate()


def seated(run, server, bot, **room):
    ada = server.host(**{"rules": "first-game", **room})
    ada.do("set_options", pace="instant")
    process = run("-m", "ninetynine", "bot", bot, "--join", server.url + ada.code)
    ada.until(lambda state: len(state["room"]["members"]) == 2)
    return ada, process


def views_in(path):
    with path.open("rb") as views:
        while views.peek():
            yield pickle.load(views)


def test_it_is_shown_as_a_bot_sees_what_simulate_would_and_outlives_a_restart(
    run, start_server, tmp_path
):
    server = start_server()
    ada, process = seated(run, server, "mybot:Timid", rules={"lives": 2, "draw": "manual"})
    assert (ada.member("Timid")["program"], ada.member("Timid")["bot"]) == (True, None)
    ada.do("start")
    for _ in range(6):
        play_turn([ada])
    server.stop()
    server = start_server(port=server.port)
    play_out([ada := server.connect(ada.code, ada.token)])
    record = Record.from_json(server.http.get(f"api/rooms/{ada.code}/record").text)
    true = [moment.views[1] for moment in replay(record)]
    seen = list(views_in(tmp_path / "views"))
    assert len(seen) > 3 and all(view in true for view in seen)
    assert record.players[1].bot == "program"
    ada.do("remove", member=1)
    assert process.wait(PATIENCE) == 0


@pytest.mark.parametrize(
    ("bot", "says"),
    [("Broken", "ZeroDivisionError: division by zero (mybot.py, line 11)"), ("Cheat", "line 14")],
)
def test_its_mistake_gives_the_line_and_the_table_goes_on(run, server, bot, says):
    ada, process = seated(run, server, f"mybot:{bot}")
    ada.do("start")
    assert play_out([ada])["view"]["winner"] is not None
    said = process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, says in said, "Traceback" in said) == (1, True, False)


def test_it_never_becomes_host_and_gives_up_its_seat_when_stopped(run, server):
    ada, process = seated(run, server, "hard")
    server.wait_for_present(ada.code, 2)
    ada.close()
    server.wait_for_present(ada.code, 1)
    server.advance(2 * HOST_ABSENCE)
    assert server.rooms[ada.code].room.host == ada.id
    process.terminate()
    eventually(lambda: len(server.rooms[ada.code].room.members) == 1, "it to leave")


def test_it_plays_at_the_terminal(run, terminal, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    you = terminal("--plain", "--rules", "one-life", "--bots", "mybot:Timid,easy")
    you.play_by_hints(until=" wins")
    assert you.ending()[0] == 0 and list(views_in(tmp_path / "views"))
    you = terminal("--plain", "--bots", "mybot:Broken")
    you.play_by_hints(until="mybot.py, line 11")
    assert you.ending()[0] == 1


def test_the_protocol_pages_client_plays_a_game(run, server, tmp_path):
    page = (Path(__file__).parents[2] / "docs/programmers/protocol.md").read_text(encoding="utf-8")
    (tmp_path / "client.py").write_text(BLOCK.search(page)[1], encoding="utf-8")
    ada = server.host(rules="one-life")
    client = run("client.py", server.url, ada.code)
    ada.until(lambda state: len(state["room"]["members"]) == 2)
    ada.do("start")
    winner = ["Ada", "Robin"][play_out([ada])["view"]["winner"]]
    assert client.communicate(timeout=PATIENCE)[0].splitlines()[-1] == f"{winner} wins"
