"""Plays many rooms while the servers are killed under them, and then audits the store."""

import asyncio
import random
from contextlib import suppress
from itertools import count

from ninetynine.store import store_at
from tests.faults.audit import audit
from tests.faults.fleet import Fleet
from tests.faults.report import Report
from tests.faults.tab import TabFleet
from tests.faults.tables import KINDS, Table

_CHANGES_BETWEEN_KILLS = (30, 400)


def soak(database, *, kills, rooms=8, servers=1, seed=0, disrupt=None, patience=120):
    """Keeps `rooms` tables playing on `servers` processes through `kills` SIGKILLs.

    `disrupt(fleet)` is any further harm, such as restarting the database. It is called in a thread
    once for each kill, in mid-play and with every server up. After the last kill, the games have
    `patience` seconds to finish. The seed fixes the harness's choices, not the deals or timing.
    """
    report = Report()
    with Fleet(database, servers) as fleet:
        evening = _Evening(fleet, report, seed, patience)
        asyncio.run(evening.run(rooms, kills, disrupt))
    for log in fleet.logs:
        if "Traceback" in log:
            report.faults.append(f"log: {log[log.index('Traceback') :][:2000]}")
    asyncio.run(audit(store_at(str(database)), evening.witnesses, report))
    return report


def soak_a_tab(tab, *, kills, rooms=8, seed=0, patience=120, between_kills=_CHANGES_BETWEEN_KILLS):
    """The same, with a `HostTab` in place of the servers."""
    report = Report()
    evening = _Evening(TabFleet(tab), report, seed, patience, between_kills)
    asyncio.run(evening.run(rooms, kills, None))
    report.faults += [f"log: {error[:2000]}" for error in tab.errors]
    asyncio.run(audit(tab.store, evening.witnesses, report))
    return report


class _Evening:
    def __init__(self, fleet, report, seed, patience, between_kills=_CHANGES_BETWEEN_KILLS):
        self._between_kills = between_kills
        self._fleet, self._report, self._seed, self._patience = fleet, report, seed, patience
        self._dice = random.Random(seed)
        self._numbers = count()
        self._tables = []
        self._closing = False

    @property
    def witnesses(self):
        return [table.witness for table in self._tables if table.witness]

    async def run(self, rooms, kills, disrupt):
        async with self._fleet.http() as http, asyncio.TaskGroup() as group:
            corners = [group.create_task(self._keep_playing(http)) for _ in range(rooms)]
            with suppress(TimeoutError):  # The audit names the games that stuck.
                await self._do_harm(kills, disrupt)
                self._closing = True
                await asyncio.wait(corners, timeout=self._patience)
            for corner in corners:
                corner.cancel()

    async def _keep_playing(self, http):
        while not self._closing:
            number = next(self._numbers)
            kind = KINDS[number % len(KINDS)]
            table = Table(self._fleet, http, self._report, kind, f"{self._seed} {number}")
            self._tables.append(table)
            await table.play()

    async def _do_harm(self, kills, disrupt):
        for _ in range(kills):
            if disrupt:
                await self._let_play_go_on()
                await asyncio.to_thread(disrupt, self._fleet)
                self._report.counts["other disruptions"] += 1
            await self._let_play_go_on()
            await self._fleet.restart(self._dice.randrange(len(self._fleet.servers)))
            self._report.counts["kills"] += 1

    async def _let_play_go_on(self):
        """Counts changes and not seconds, so that harm lands in mid-play however slow the day."""
        enough = self._changes() + self._dice.randint(*self._between_kills)
        async with asyncio.timeout(self._patience):
            while self._changes() < enough:
                await asyncio.sleep(0.01)

    def _changes(self):
        return sum(witness.highest_seq for witness in self.witnesses)
