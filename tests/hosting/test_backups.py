"""The backup and restore commands of docs/operators/hosting.md, run during a game."""

from tests.support.clients import play_out
from tests.support.command import ninetynine
from tests.support.servers import ServerProcess


def assert_goes_on_from(state, server, people):
    people = [server.connect(person.code, person.token) for person in people]
    assert (people[0].state["seq"], people[0].view) == (state["seq"], state["view"])
    assert play_out(people)["phase"] == "over"


def test_a_sqlite_backup_restores_a_game_in_play(start_server, tmp_path):
    database, backup = tmp_path / "rooms.sqlite3", tmp_path / "backup.sqlite3"
    with ServerProcess(database) as server:  # It ends by being killed, which leaves its log behind.
        people = server.table("Ada", "Ben", rules={"lives": 1})
        state = dict(people[0].play())
        assert ninetynine("backup", backup, "--database", database).returncode == 0
        people[0].do("finish")
    assert ninetynine("restore", backup, "--database", database).returncode == 0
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
