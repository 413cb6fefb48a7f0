"""A class asks the coach at once: quick work gets through, and no review is done in vain."""

import asyncio
import json
from pathlib import Path

import pytest

from ninetynine.host import Caller, Host, InlineWorker, Services, Workers
from ninetynine.host.limits import ANALYSES_PER_ADDRESS
from ninetynine.protocol import requests
from ninetynine.protocol.answers import Progress
from ninetynine.store.memory import MemoryStore
from tests.support.clients import play_out
from tests.support.clocks import ManualClock
from tests.support.rules import all_tens
from tests.support.waiting import eventually
from tests.web.raw import RawConnection

RECORD = (Path(__file__).parents[1] / "fixtures" / "record-format-1.json").read_bytes()


class HeldUp(InlineWorker):
    """Begins each review, and ends it only when the test says so."""

    def __init__(self):
        self.begun, self.dropped, self.may_end = [], [], asyncio.Semaphore(0)

    async def run_in_slices(self, job, hear):
        self.begun.append(seat := job.args[1])
        hear(0.5)
        try:
            await self.may_end.acquire()
        except asyncio.CancelledError:
            self.dropped.append(seat)
            raise
        return [f"seat {seat}"]


class Pupil(Caller):
    def __init__(self, name="school"):
        super().__init__(name)
        self.heard = []

    def on_progress(self, progress):
        self.heard.append(progress)


@pytest.fixture
def coach():
    return HeldUp()


@pytest.fixture
def ask(coach):
    quick = InlineWorker(ManualClock())
    host = Host(Services(MemoryStore(), Workers(quick, quick, coach)))

    async def ask(seat, pupil=None):
        task = asyncio.create_task(host.ask(requests.Review(RECORD, seat), pupil or Pupil()))
        await settle()
        return task

    return ask


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


@pytest.mark.anyio
async def test_a_review_is_made_once_for_all_who_ask_and_then_remembered(ask, coach):
    first, second = await ask(0), await ask(0)
    first.cancel()
    coach.may_end.release()
    assert await second == await (await ask(0)) == ["seat 0"]
    assert (coach.begun, coach.dropped) == ([0], [])


@pytest.mark.anyio
async def test_what_nobody_awaits_is_dropped_and_those_behind_are_told_they_have_moved_up(
    ask, coach
):
    last = Pupil()
    running, waiting, wanted = await ask(0), await ask(1), await ask(2, last)
    for task in (waiting, running):
        task.cancel()
        await settle()
    coach.may_end.release()
    assert await wanted == ["seat 2"]
    assert (coach.begun, coach.dropped) == ([0, 2], [0])
    assert last.heard == [Progress(2, 0), Progress(1, 0), Progress(0, 0), Progress(0, 0.5)]


@pytest.mark.anyio
async def test_one_address_does_not_keep_another_behind_its_whole_class(ask, coach):
    tasks = [await ask(seat) for seat in range(3)] + [await ask(9, Pupil("home"))]
    assert coach.begun == [0, 9]
    for task in tasks:
        task.cancel()


class TestOverHttp:
    @pytest.fixture
    def server(self, start_server, coach):
        server = start_server(rate_limits=True)
        server.services.workers = server.services.workers._replace(reviews=coach)
        return server

    def knock(self, server, seat):
        connection = RawConnection(server)
        connection.post(f"/api/page/coach?seat={seat}", {})
        return connection

    def test_downloads_get_past_a_full_queue_and_hanging_up_empties_it(self, server, coach):
        people = server.table("Ada", "Ben", rules=all_tens(lives=1))
        play_out(people)
        pupils = [self.knock(server, seat) for seat in range(ANALYSES_PER_ADDRESS)]
        jobs = server._server.host._queries._reviews._jobs
        eventually(lambda: len(jobs) == len(pupils))
        assert server.http.post("api/page/coach?seat=99", json={}).json()["code"] == "too_fast"

        record = server.http.get(f"api/rooms/{people[0].code}/record")
        assert server.http.post("api/page/replay", content=record.content).json()["winner"] == 1
        for pupil in pupils:
            pupil.__exit__()
        eventually(lambda: not jobs and coach.dropped == coach.begun)

    def test_progress_comes_in_lines_before_the_answer(self, server, coach):
        accept = {"accept": "application/x-ndjson"}
        with server.http.stream("POST", "api/page/coach", content=RECORD, headers=accept) as answer:
            lines = map(json.loads, answer.iter_lines())
            assert [next(lines)["progress"]["done"] for _ in range(2)] == [0, 0.5]
            server.call(coach.may_end.release)
            assert list(lines) == [{"answer": ["seat 0"]}]
