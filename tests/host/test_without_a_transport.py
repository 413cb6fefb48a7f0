"""The host, with no HTTP, socket, process or database."""

import asyncio
import subprocess
import sys

import pytest

from ninetynine.bots.coach import review
from ninetynine.protocol import requests
from ninetynine.protocol.frames import HintFrame, StateFrame
from ninetynine.records import Record
from ninetynine.rooms import commands
from ninetynine.rooms.commands import Hello


class Inbox(asyncio.Queue):
    send_frame = asyncio.Queue.put_nowait

    async def next(self, kind):
        while not isinstance(frame := await self.get(), kind):
            pass
        return frame


@pytest.mark.anyio
async def test_a_whole_game_with_a_hint_a_record_and_a_review(host):
    ticket = await host.ask(requests.NewRoom("Ada", {"lives": 2}, bots=["hard"], start=True))
    inbox = Inbox()
    session = await host.connect(ticket.code, Hello(ticket.token), inbox)
    await session.handle(commands.SetOptions(pace="instant"))
    await inbox.next(StateFrame)
    while (state := await inbox.next(StateFrame)).phase == "playing":
        if state.view.legal:
            await session.handle(commands.Hint())
            hint = await inbox.next(HintFrame)
            assert hint.move in state.view.legal
            worse = [move for move in state.view.legal if move != hint.move]
            await session.handle(commands.Play(state.seq, (worse or [hint.move])[0].text))

    file = (await host.ask(requests.GetRecord(ticket.code))).text.encode()
    record = Record.from_json(file)
    assert record.winner == state.room.outcome.winner == 1
    replayed = await host.ask(requests.Replay(file))
    assert replayed.moments[-1].lives == state.room.outcome.lives
    mistakes = await host.ask(requests.Review(file, seat=0))
    assert mistakes == review(record, 0) != []


def test_importing_it_loads_no_web_library_database_driver_or_multiprocessing():
    program = "import sys, ninetynine.host; print(*{name.split('.')[0] for name in sys.modules})"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    barred = {"starlette", "uvicorn", "websockets", "h11", "sqlite3", "asyncpg", "multiprocessing"}
    assert "ninetynine" in loaded
    assert loaded & barred == set()


def test_a_move_goes_one_way_from_the_socket_to_the_store(server):
    ada, _ = server.table("Ada", "Ben")
    paths = set()

    def note(frame, event, _):
        modules = []
        while event == "call" and frame:
            name = frame.f_globals.get("__name__", "")
            if name.startswith("ninetynine.") and modules[-1:] != [package := name.split(".")[1]]:
                modules.append(package)
            frame = frame.f_back
        if modules[-2:] == ["host", "web"]:
            paths.add(tuple(reversed(modules)))

    server.call(lambda: sys.setprofile(note))
    ada.play()
    server.call(lambda: sys.setprofile(None))
    assert {("web", "host", "store"), ("web", "host", "rooms", "engine")} <= paths
    assert [path for path in paths if path.count("host") > 1] == []
