"""Shares games out among workers, and gathers their tallies as they come."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeAlias

from ninetynine.sim.errors import SimulationError
from ninetynine.sim.match import Match
from ninetynine.sim.tally import Tally

Play: TypeAlias = Callable[[range], Tally]
Tallies: TypeAlias = Generator[Tally, None, None]

# Batches grow until they take this long: short enough for the progress bar and for Ctrl-C.
_BATCH_SECONDS = 0.05
_LARGEST_BATCH = 20_000


def in_batches(play: Play, numbers: range) -> Tallies:
    size = 1
    while numbers:
        started = time.perf_counter()
        tally, numbers = play(numbers[:size]), numbers[size:]
        if time.perf_counter() - started < _BATCH_SECONDS:
            size = min(2 * size, _LARGEST_BATCH)
        yield tally


def on_threads(play: Play, games: int, workers: int) -> Tallies:
    """For the fast path, which lets go of the interpreter's lock."""
    with ThreadPoolExecutor(workers) as pool:

        def next_batch(share: Tallies) -> tuple[Tallies, Future[Tally | None]]:
            return share, pool.submit(lambda: next(share, None))

        busy = deque(next_batch(in_batches(play, share)) for share in _shares(games, workers))
        while busy:
            share, batch = busy.popleft()
            if (tally := batch.result()) is not None:
                busy.append(next_batch(share))
                yield tally


def on_processes(match: Match, games: int, workers: int) -> Tallies:
    try:
        pickled = pickle.dumps(match)
    except (pickle.PicklingError, AttributeError):
        raise SimulationError(
            "To play on several workers, a bot's class must be at the top level of a module."
        ) from None
    # Not fork, which some systems lack and which is unsafe beside the progress bar's thread.
    context = multiprocessing.get_context("spawn")
    processes = []
    pipes: list[Any] = []
    try:
        for share in _shares(games, workers):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            process = context.Process(target=_work, args=(share, theirs))
            with theirs, _interrupts_ignored():
                process.start()
                processes.append(process)
        for pipe in pipes:
            pipe.send((pickled, sys.stdout is sys.stderr))
        yield from _gathered(pipes[:])
    except (EOFError, ConnectionError):
        raise SimulationError("A worker ended before its games did. Try one worker.") from None
    finally:
        for process in processes:
            process.kill()
            process.join()
        for pipe in pipes:
            pipe.close()


def _shares(games: int, workers: int) -> list[range]:
    return [range(worker, games, workers) for worker in range(workers)]


def _gathered(pipes: list[Any]) -> Iterator[Tally]:
    while pipes:
        pipe: Any
        for pipe in wait(pipes, timeout=0.2):  # Windows notices Ctrl-C only between waits.
            news = pipe.recv()
            if isinstance(news, SimulationError):
                raise news
            if news is None:
                pipes.remove(pipe)
            else:
                yield news


def _work(share: range, pipe: Any) -> None:
    """Sends tallies and then None, or else an error. Ends quietly if the parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        pickled, prints_to_stderr = pipe.recv()
        if prints_to_stderr:
            sys.stdout = sys.stderr
        try:
            for tally in in_batches(pickle.loads(pickled).play, share):
                sys.stdout.flush()
                pipe.send(tally)
        except SimulationError as error:
            pipe.send(error)
        pipe.send(None)


def _end_with_parent() -> None:
    """However that ends, and even in the middle of a game."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A worker inherits this, so that a Ctrl-C while it is still starting prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
