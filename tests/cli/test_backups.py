"""`ninetynine backup` and `ninetynine restore` lose nothing, whatever they are pointed at."""

import os
import sqlite3
import stat
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from ninetynine.cli import app
from ninetynine.cli.common import CommandError


@pytest.fixture
def database(server):
    """With one room, and no server."""
    server.host()
    server.stop()
    return server.database


@pytest.fixture
def backup(database):
    path = database.with_name("backup")
    assert run("backup", path, database).stdout.startswith("Backed up 1 room from")
    return path


def run(command, file, database):
    return CliRunner().invoke(app, [command, str(file), "--database", str(database)])


def refusal(command, file, database):
    """Nothing beside the file may have changed, but for SQLite's empty side files."""

    def contents():
        paths = (path for path in file.parent.iterdir() if not path.name.endswith("-shm"))
        return {path: path.read_bytes() for path in paths if path.is_file() and path.stat().st_size}

    before, error = contents(), run(command, file, database).exception
    assert isinstance(error, CommandError)
    assert contents() == before
    return str(error)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_a_second_backup_replaces_the_first_and_only_its_owner_can_read_either_copy(
    database, backup, start_server, tmp_path
):
    backup.chmod(0o644)
    start_server().host()
    assert "2 rooms" in run("backup", backup, database).stdout
    assert "2 rooms" in run("restore", backup, fresh := tmp_path / "new" / "rooms").stdout
    assert [stat.S_IMODE(path.stat().st_mode) for path in (backup, fresh)] == [0o600] * 2


def test_a_backup_overwrites_nothing_else(database, tmp_path, start_server):
    (notes := tmp_path / "notes").write_text("Dear diary")
    start_server(other := tmp_path / "other.sqlite3").stop()
    for file in (notes, other, tmp_path):
        assert "is not an earlier backup" in refusal("backup", file, database)
    for ending in ("", "-wal", ".lock"):
        file = database.with_name(database.name + ending)
        assert "part of the database itself" in refusal("backup", file, database)
    assert "No such file" in str(run("backup", tmp_path / "no" / "such", database).exception)


def test_a_missing_or_damaged_database_does_not_replace_a_good_backup(database, backup):
    assert "There is no database" in refusal("backup", backup, database.with_name("mistyped"))
    database.write_bytes(database.read_bytes()[:4096].ljust(database.stat().st_size, b"\0"))
    assert "Nothing was changed" in refusal("backup", backup, database)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "There is no backup"),
        (lambda file: file.write_bytes(b""), "is not a backup"),
        (lambda file: file.write_text('{"kind": "ninetynine backup"}'), "is not a backup"),
        (lambda file: sql(file, "PRAGMA application_id = 7"), "is not a backup"),
        (lambda file: sql(file, "PRAGMA user_version = 99"), "a newer ninetynine"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "malformed"),
    ],
)
def test_only_a_whole_backup_is_restored(database, backup, spoil, message):
    spoil(backup)
    assert message in refusal("restore", backup, database)


def test_nothing_is_restored_under_a_running_server_or_over_another_file(
    database, backup, start_server, tmp_path
):
    ada = start_server().host()
    assert "Stop it, and then restore" in str(run("restore", backup, database).exception)
    assert ada.do("add_bot")["phase"] == "lobby"
    assert sql(database, "SELECT count(*) FROM rooms") == [(2,)]
    sql(other := tmp_path / "accounts", "CREATE TABLE money (pence)")
    assert "is not a ninetynine database" in str(run("restore", backup, other).exception)
    assert sql(other, "SELECT * FROM money") == []


def test_a_database_whose_header_is_ruined_can_be_restored(database, backup):
    database.write_bytes(bytes(8192))
    assert run("restore", backup, database).exit_code == 0
    assert sql(database, "SELECT count(*) FROM rooms") == [(1,)]


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="only root gives files away")
def test_what_root_restores_belongs_to_the_folders_owner(backup, tmp_path):
    (folder := tmp_path / "service").mkdir()
    os.chown(folder, 4321, 4321)
    run("restore", backup, folder / "rooms")
    assert {p.name: p.stat().st_uid for p in folder.iterdir()} == {
        "rooms": 4321,
        "rooms.lock": 4321,
    }


def test_postgres_is_left_to_its_own_tools_and_its_password_is_not_shown(tmp_path):
    message = refusal("backup", tmp_path / "backup", "postgresql://ada:secret@127.0.0.1/db")
    assert message == "This is for a SQLite file. For PostgreSQL, use pg_dump."
