"""Thinking happens in other processes, so that one room's bot never holds up another room."""

import _thread
import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from ninetynine.bots.slices import Slices, finished
from ninetynine.host import Workers
from ninetynine.refusals import Refusal, too_slow
from ninetynine.rooms import limits

Result = TypeVar("Result")

_SPARE_CORES = max(1, min(4, (os.cpu_count() or 1) - 1))
_LOOK_EVERY_SECONDS = 0.2
# Shared with the workers: for each running job, how far it has got and whether it is still wanted.
_DONE, _DROPPED = range(2)
_board: Any = None


def process_workers() -> Workers:
    return Workers(
        moves=Processes(_SPARE_CORES, 2000, limits.THINKING),
        quick=Processes(1, 64, limits.ANALYSING),
        reviews=Processes(_SPARE_CORES, 64, limits.ANALYSING),
    )


class Processes:
    """A pool that starts on first use, takes a bounded queue, and dies with the server."""

    def __init__(self, width: int, most_waiting: int, most_seconds: float) -> None:
        self.width = width
        self._most_waiting = most_waiting
        self._most_seconds = most_seconds
        self._waiting = 0
        # Jobs wait here and not in the pool, which could not be made to let go of them.
        self._free_places: asyncio.Queue[int] = asyncio.Queue()
        for place in range(width):
            self._free_places.put_nowait(2 * place)
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._board: Any = None

    async def run(self, job: Callable[[], Result]) -> Result:
        return await self._run(lambda _: job, lambda _: None)

    async def run_in_slices(
        self, job: Callable[[], Slices[Result]], report: Callable[[float], None]
    ) -> Result:
        return await self._run(lambda place: partial(_watched, job, place), report)

    def close(self) -> None:
        for end in self._lifeline:
            end.close()
        if self._pool is not None:
            # The workers are already leaving. Not to wait would race with Python's own exit.
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    async def _run(
        self, job_at: Callable[[int], Callable[[], Result]], report: Callable[[float], None]
    ) -> Result:
        if self._waiting >= self._most_waiting:
            raise Refusal("busy")
        self._waiting += 1
        try:
            place = await self._free_places.get()
            return await self._run_at(place, job_at(place), report)
        finally:
            self._waiting -= 1

    async def _run_at(
        self, place: int, job: Callable[[], Result], report: Callable[[float], None]
    ) -> Result:
        pool, work = self._pool, None
        try:
            pool = pool or self._start()
            board = self._board
            board[place + _DONE] = board[place + _DROPPED] = 0
            work = asyncio.wrap_future(pool.submit(_within, self._most_seconds, job))
            while not (await asyncio.wait([work], timeout=_LOOK_EVERY_SECONDS))[0]:
                report(board[place + _DONE])
            return work.result()
        except (TimeoutError, MemoryError):
            raise too_slow() from None
        except (BrokenProcessPool, OSError):  # A worker has died, or there is no room for one.
            if pool is self._pool:
                self.close()
            raise Refusal("busy") from None
        finally:
            if work is None or work.done():
                self._free_places.put_nowait(place)
            else:
                board[place + _DROPPED] = 1
                work.add_done_callback(partial(self._free, place))

    def _free(self, place: int, dropped: asyncio.Future[Any]) -> None:
        if not dropped.cancelled():
            dropped.exception()  # Nobody wants it, which is no fault to log.
        self._free_places.put_nowait(place)

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        self._board = context.RawArray("d", 2 * self.width)
        handed = (self._lifeline[0], self._board)
        self._pool = ProcessPoolExecutor(self.width, context, _hold, handed)
        return self._pool


def _watched(job: Callable[[], Slices[Result]], place: int) -> Result:
    def note(done: float) -> None:
        _board[place + _DONE] = done
        if _board[place + _DROPPED]:
            raise TimeoutError

    return finished(job(), note)


def _within(seconds: float, job: Callable[[], Result]) -> Result:
    """Interrupts the job as Ctrl-C would, which unlike an alarm signal works on Windows too."""
    timer = threading.Timer(seconds, _thread.interrupt_main)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        timer.start()
        return job()
    except KeyboardInterrupt:
        raise TimeoutError from None
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _hold(lifeline: Connection, board: Any) -> None:
    """Exit when the server's end of the pipe closes, which even a SIGKILL does."""
    global _board
    _board = board

    def wait_and_exit() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()
