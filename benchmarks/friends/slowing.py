"""Slows a whole renderer. Chromium's own throttling would leave the worker, and Python, alone."""

import multiprocessing
import os
import signal
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import mean

RUNS_SECONDS = 0.001
FIXED_LOOP = """() => {
  const began = performance.now();
  for (let i = 0, x = 1; i < 3e7; i++) globalThis.last = x = (x * 31 + i) & 0xffff;
  return performance.now() - began;
}"""


def _stutter(processes, factor, is_over):
    """It keeps to a schedule, so that oversleeping does not add up."""
    with suppress(PermissionError):
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
    due = time.monotonic()
    while not is_over.is_set():
        for order, turns in ((signal.SIGSTOP, factor - 1), (signal.SIGCONT, 1)):
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process, order)
            due = max(due + turns * RUNS_SECONDS, time.monotonic())
            time.sleep(max(0, due - time.monotonic()))


@contextmanager
def _slowed(processes, factor):
    """All their threads run for a millisecond in every `factor`."""
    fresh = multiprocessing.get_context("spawn")
    is_over, has_begun = fresh.Event(), fresh.Event()
    stutterer = fresh.Process(target=_begin, args=(has_begun, processes, factor, is_over))
    stutterer.start()
    try:
        has_begun.wait()
        yield
    finally:
        is_over.set()
        stutterer.join()


def _begin(has_begun, *arguments):
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Or Ctrl-C could leave them stopped.
    has_begun.set()
    _stutter(*arguments)


def _loop_times(page):
    """Milliseconds for the same loop on the page and in its worker, each at its best."""
    (worker,) = page.workers
    return [min(each.evaluate(FIXED_LOOP) for _ in range(5)) for each in (page, worker)]


@contextmanager
def slowed_by(factor, phone):
    """Gives the factors that were then measured, on the page and in the worker."""
    renderers, usual = phone.processes("renderer"), _loop_times(phone.page)

    def measured():
        return [slow / was for slow, was in zip(_loop_times(phone.page), usual, strict=True)]

    # Stopping and starting cost time too, so a trial finds how much to allow for that.
    with _slowed(renderers, factor):
        excess = mean(measured()) / factor
    with _slowed(renderers, max(1, factor / excess)):
        yield measured()


def thread_seconds(phone):
    """The CPU time of its renderers' threads so far, by name."""
    seconds = Counter()
    for renderer in phone.processes("renderer"):
        for thread in Path(f"/proc/{renderer}/task").glob("*"):
            with suppress(OSError):  # It has just ended.
                name = "page" if thread.name == str(renderer) else (thread / "comm").read_text()
                seconds[name.strip()] += int((thread / "schedstat").read_text().split()[0]) / 1e9
    return seconds
