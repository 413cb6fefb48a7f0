"""Slow answers that many may want: worked out once, kept, and dropped if nobody is waiting."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from contextlib import nullcontext
from typing import Any, Generic, TypeAlias, TypeVar

from ninetynine.host.caller import Caller, Lane
from ninetynine.protocol.answers import Progress

Result = TypeVar("Result")
Report: TypeAlias = Callable[[float], None]
_MOST_KEPT = 256
_SMALLEST_NEWS = 0.02


class _Job(Generic[Result]):
    task: asyncio.Task[Result]

    def __init__(self) -> None:
        self.callers: list[Caller] = []
        self.done: float | None = None
        """None until it has begun."""


class Cache(Generic[Result]):
    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._kept: dict[Hashable, Result] = {}
        self._jobs: dict[Hashable, _Job[Result]] = {}

    async def answer(
        self, key: Hashable, caller: Caller, work: Callable[[Report], Coroutine[Any, Any, Result]]
    ) -> Result:
        if key in self._kept:
            return self._kept[key]
        with nullcontext() if key in self._jobs else caller.waiting(self._lane):
            job = self._jobs.get(key) or self._begin(key, work)
            job.callers.append(caller)
            self._report_places()
            try:
                return await asyncio.shield(job.task)
            finally:
                job.callers.remove(caller)
                if not job.callers:
                    job.task.cancel()
                    del self._jobs[key]
                    self._report_places()

    def _begin(
        self, key: Hashable, work: Callable[[Report], Coroutine[Any, Any, Result]]
    ) -> _Job[Result]:
        job = self._jobs[key] = _Job[Result]()

        def report(done: float) -> None:
            if job.done is None or done - job.done >= _SMALLEST_NEWS:
                job.done = done
                for caller in job.callers:
                    caller.on_progress(Progress(0, done))

        async def work_and_keep() -> Result:
            result = self._kept[key] = await work(report)
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            return result

        job.task = asyncio.create_task(work_and_keep())
        return job

    def _report_places(self) -> None:
        for ahead, job in enumerate(self._jobs.values()):
            for caller in job.callers if job.done is None else ():
                caller.on_progress(Progress(ahead, 0))
