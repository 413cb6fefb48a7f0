"""Work that is done in other processes can fail without a table being stuck."""

import asyncio
import errno
import os

import pytest

from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.workers import Workers
from ninetynine.web.limits import ANALYSES_PER_ADDRESS, Throttle
from tests.support.clients import play_out
from tests.support.clocks import ManualClock


def outcomes(workers, *rounds):
    """Runs each round's jobs together. A refused job gives its code."""

    async def outcome(job):
        try:
            return await workers.run(*job)
        except Refusal as refusal:
            return refusal.code

    async def run():
        try:
            return [await asyncio.gather(*map(outcome, jobs)) for jobs in rounds]
        finally:
            workers.close()

    return asyncio.run(run())


def test_a_job_that_never_ends_is_stopped_and_the_next_is_done():
    endless = (exec, "while True: pass")
    assert outcomes(Workers(1, 2, 0.5), [endless, (abs, -9)]) == [["too_large", 9]]


def test_the_queue_is_bounded_and_a_worker_that_dies_is_replaced():
    rounds = outcomes(Workers(1, 2, 30), [(abs, -9)] * 3, [(os._exit, 1)], [(abs, -9)])
    assert rounds == [[9, 9, "busy"], ["busy"], [9]]


def test_a_machine_with_no_room_for_a_worker_is_busy(monkeypatch):
    def no_more_files():
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(os, "pipe", no_more_files)
    assert outcomes(Workers(1, 2, 30), [(abs, -9)]) == [["busy"]]


def test_a_hard_bot_with_no_worker_to_think_for_it_still_moves(server):
    server.hub.services.thinkers = Workers(1, 0, 30)
    (ada,) = server.table("Ada", bots=["hard"], rules={"lives": 1})
    assert ada.refused("hint") == "busy"
    assert play_out([ada])["phase"] == "over"


def test_addresses_take_turns_at_the_workers():
    throttle, order = Throttle(ManualClock(), enabled=True), []

    async def job(address):
        async with throttle.analysing(address):
            order.append(address)
            await asyncio.sleep(0)

    async def run(*addresses):
        await asyncio.gather(*map(job, addresses))

    asyncio.run(run("school", "school", "school", "home"))
    assert order == ["school", "home", "school", "school"]
    with pytest.raises(Refusal, match="too many analyses"):
        asyncio.run(run(*["school"] * (ANALYSES_PER_ADDRESS + 1)))
