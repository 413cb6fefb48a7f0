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
from typing import TypeVar, TypeVarTuple

from ninetynine.rooms.refusal import Refusal

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Workers:
    """A pool that starts on first use, takes a bounded queue, and dies with the server."""

    def __init__(self, processes: int, most_waiting: int, most_seconds: float) -> None:
        self._processes = processes
        self._most_waiting = most_waiting
        self._most_seconds = most_seconds
        self._waiting = 0
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._waiting >= self._most_waiting:
            raise Refusal("busy")
        pool = self._pool
        self._waiting += 1
        try:
            pool = pool or self._start()
            work = pool.submit(_within, self._most_seconds, partial(job, *arguments))
            return await asyncio.wrap_future(work)
        except (TimeoutError, MemoryError):
            raise Refusal("too_large", "That takes too long to work out.") from None
        except (BrokenProcessPool, OSError):  # A worker has died, or there is no room for one.
            if pool is self._pool:
                self.close()
            raise Refusal("busy") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
        for end in self._lifeline:
            end.close()

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(self._processes, context, _hold, self._lifeline[:1])
        return self._pool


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


def _hold(lifeline: Connection) -> None:
    """Exit when the server's end of the pipe closes, which even a SIGKILL does."""

    def wait_and_exit() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()
