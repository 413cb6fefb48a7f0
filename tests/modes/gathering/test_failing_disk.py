"""What a class or a party is told about its storage is true."""

import os
from itertools import count

import pytest

from ninetynine.store import StoreError
from ninetynine.store.sqlite import file as sqlite_file
from tests.support.classes import Teacher
from tests.support.parties import PartyHost


@pytest.mark.parametrize("kind", [Teacher, PartyHost])
@pytest.mark.parametrize("writes_left", range(5))
def test_a_start_on_a_nearly_full_disk_happens_only_if_it_was_accepted(
    server, monkeypatch, kind, writes_left
):
    host, file, writes = kind(server), server.services.store._file, count()
    ada, *_ = host.admit("Ada", "Ben", "Cy")
    write = file.write

    async def filling_up(change):
        if next(writes) >= writes_left:
            raise StoreError
        return await write(change)

    with monkeypatch.context() as patch:
        patch.setattr(file, "write", filling_up)
        answer = host.ask("POST", "start", json={"minutes": 15})
    server.advance(1)
    assert answer.status_code == (200 if writes_left else 503)
    if answer.is_success:
        assert ada.sit().state["phase"] == "playing"
    else:
        assert ada.table() is None


def test_a_classs_change_is_on_the_disk_before_it_is_answered(start_server, monkeypatch):
    synced, fsync = [], os.fsync
    monkeypatch.setattr(sqlite_file, "_SYNC_SECONDS", 9999)
    monkeypatch.setattr(os, "fsync", lambda file: (synced.append(file.read()), fsync(file)))
    teacher = Teacher(start_server(), "Kingfishers")
    assert b"Kingfishers" in synced[-1]
    teacher.admit("Marigold")
    assert b"Marigold" in synced[-1]
