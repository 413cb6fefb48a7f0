"""Starting and stopping the server from the command line."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from ninetynine.web.network import listen
from tests.support.clients import Api, play_out
from tests.support.rules import ELABORATE, all_tens
from tests.support.servers import ServerProcess
from tests.support.waiting import PATIENCE, eventually
from tests.web.raw import RawConnection, SilentSocket

COMMAND = [sys.executable, "-m", "ninetynine"]


@pytest.fixture
def database(tmp_path):
    return tmp_path / "rooms.sqlite3"


@pytest.fixture
def taken_port():
    with listen("127.0.0.1", 0) as listener:
        yield listener.getsockname()[1]


def refusal_of(*arguments):
    run = subprocess.run(
        [*COMMAND, "serve", *map(str, arguments)], capture_output=True, text=True, timeout=PATIENCE
    )
    assert (run.returncode, run.stdout) == (1, "")
    assert "Traceback" not in run.stderr
    return run.stderr.strip()


@contextmanager
def party(database, *arguments):
    """The bare command, and all that it prints up to its last line."""
    options = ["--host", "127.0.0.1", "--no-browser", "--database", database, *arguments]
    with subprocess.Popen(
        [*COMMAND, *map(str, options)], stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            printed = ""
            while "Ctrl-C" not in printed and (line := process.stdout.readline()):
                printed += line
            yield process, printed
        finally:
            process.kill()


def descendants(pid):
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
    return [int(row[0]) for row in map(str.split, table.splitlines()) if int(row[1]) == pid]


def is_running(pid):
    run = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return run.stdout.strip()[:1] not in ("", "Z")


def test_the_bare_command_picks_another_port_and_says_so(database, taken_port):
    with party(database, "--port", taken_port) as (process, printed):
        port = re.match(rf"Port {taken_port} is taken, so this game is on port (\d+)\.", printed)[1]
        assert f"open http://127.0.0.1:{port}/" in printed
        assert "Phones cannot join" in printed
        with Api(f"http://127.0.0.1:{port}/").http as http:
            assert http.get("healthz").status_code == 200
        process.send_signal(signal.SIGINT)
        assert "Games in play will carry on" in process.stdout.read()
        assert process.wait(PATIENCE) == 0


def test_the_bare_command_prints_the_address_for_phones_and_its_qr_code(database):
    with party(database, "--port", 0, "--public-url", "https://cards.example/99") as (_, printed):
        assert "scan this or open https://cards.example/99/\n" in printed
        assert printed.count("█") > 50


def test_serve_will_not_move_to_another_port(database, taken_port):
    assert refusal_of("--port", taken_port, "--database", database) == (
        f"Port {taken_port} is already in use. Free it, or choose another with --port."
    )


def test_a_file_that_is_not_a_database_is_refused_and_left_alone(database):
    database.write_text("Dear diary, " * 100)
    assert "file is not a database" in refusal_of("--port", 0, "--database", database)
    assert database.read_text() == "Dear diary, " * 100


def test_another_programs_database_is_refused(database):
    with closing(sqlite3.connect(database)) as db:
        db.execute("CREATE TABLE recipes (name)")
    assert "another program's database" in refusal_of("--port", 0, "--database", database)


def test_a_second_server_on_the_same_file_is_told_what_to_do(server):
    assert "Use that one, stop it" in refusal_of("--port", 0, "--database", server.database)


def test_new_tables_start_with_the_rules_given_and_are_limited_in_number(database):
    with ServerProcess(database, "--rules", "98", "--max-rooms", "1") as server:
        assert server.host().state["sheet"]["limit"] == 98
        assert server.http.post("api/rooms", json={"name": "B"}).json()["code"] == "too_many_rooms"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_in_the_thick_of_things_leaves_no_worker_and_the_game_carries_on(database, stop):
    with ServerProcess(database, start_new_session=True) as server:
        ada, ben = server.table("Ada", "Ben", rules=all_tens(lives=1, draw="manual"))
        ada.do("hint")
        server.http.post("api/page/rule-file", content="lives = 2").raise_for_status()
        workers = descendants(server.process.pid)
        assert len(workers) >= 2
        with (
            RawConnection(server) as uploading,
            RawConnection(server) as analysing,
            SilentSocket(server, ada.code),
        ):
            uploading.write(b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
            analysing.post("/api/page/length", {"rules": ELABORATE, "players": 16})
            ada.play()
            # A terminal sends Ctrl-C to the workers too.
            (os.killpg if stop == signal.SIGINT else os.kill)(server.process.pid, stop)
            status = server.process.wait(PATIENCE)
        eventually(lambda: not any(map(is_running, workers)), "the workers to end")
        if stop != signal.SIGKILL:
            assert status == 0
            assert [line for line in server.log.splitlines() if " INFO " not in line] == []
            assert not database.with_name("rooms.sqlite3-wal").exists()
    with ServerProcess(database) as server:
        people = [server.connect(person.code, person.token) for person in (ada, ben)]
        assert people[0].do("draw")["view"]["total"] == 10
        assert play_out(people)["view"]["winner"] == 1
