"""The backup and restore commands of docs/hosting.md, run while a game is being played."""

import sqlite3
from contextlib import closing

from tests.support.clients import play_out


def assert_goes_on_from(state, server, people):
    people = [server.connect(person.code, person.token) for person in people]
    assert (people[0].state["seq"], people[0].view) == (state["seq"], state["view"])
    assert play_out(people)["phase"] == "over"


def test_a_sqlite_backup_restores_a_game_in_play(server, start_server, tmp_path):
    people = server.table("Ada", "Ben", rules={"lives": 1})
    state = dict(people[0].play())
    backup = tmp_path / "backup.sqlite3"
    with closing(sqlite3.connect(server.database)) as live:
        live.execute(f"VACUUM INTO '{backup}'")
    people[0].do("finish")
    server.stop()
    with closing(sqlite3.connect(backup)) as old, closing(sqlite3.connect(server.database)) as live:
        old.backup(live)  # What `.restore` does.
    assert_goes_on_from(state, start_server(), people)


def test_a_postgres_backup_restores_a_game_in_play(postgres, postgres_url, start_server, tmp_path):
    server = start_server(postgres_url)
    people = server.table("Ada", "Ben", rules={"lives": 1})
    state = dict(people[0].play())
    backup = tmp_path / "backup.dump"
    postgres.run("pg_dump", "-Fc", "--schema=ninetynine", f"--file={backup}", postgres_url)
    people[0].do("finish")
    server.stop()
    postgres.run("pg_restore", "-1", "--clean", "--if-exists", "-O", "-d", postgres_url, backup)
    assert_goes_on_from(state, start_server(postgres_url), people)
