"""`backup` and `restore`, for a server's SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ninetynine.cli import serve_options as options
from ninetynine.cli.common import CommandError
from ninetynine.text import counted, printable

_File = Annotated[str, typer.Argument(metavar="FILE", help="The backup.", show_default=False)]


def back_up_database(file: _File, database: options.SqliteFile = None) -> None:
    """Copy the server's database to a file, even while it runs. Replaces an earlier backup."""
    from ninetynine.store.sqlite.backups import back_up

    with _sqlite_file(database, "pg_dump") as path:
        rooms = back_up(path, Path(file))
    print(printable(f"Backed up {counted(rooms, 'room')} from {path} to {file}."))


def restore_database(file: _File, database: options.SqliteFile = None) -> None:
    """Replace the server's database with a backup. Stop the server first."""
    from ninetynine.store.sqlite.backups import restore

    with _sqlite_file(database, "pg_restore") as path:
        rooms = restore(Path(file), path)
    print(printable(f"Restored {counted(rooms, 'room')} from {file} to {path}."))


@contextmanager
def _sqlite_file(database: str | None, tool: str) -> Iterator[Path]:
    from ninetynine.store import StoreSetupError, is_an_address

    if database and is_an_address(database):
        raise CommandError(f"This is for a SQLite file. For PostgreSQL, use {tool}.")
    try:
        yield Path(database or options.usual_database())
    except StoreSetupError as error:
        raise CommandError(printable(f"{error} Nothing was changed.")) from None
