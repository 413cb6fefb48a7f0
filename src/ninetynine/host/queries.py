"""Answers the requests that touch nothing stored, so that the page need hold no rules."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import Raw

from ninetynine.bots.slices import Slices
from ninetynine.host import analyses, scorekeeping, shared_deals, teaching
from ninetynine.host.cache import Cache, Report
from ninetynine.host.caller import Caller
from ninetynine.host.services import Services
from ninetynine.host.work import Turns, in_slices
from ninetynine.protocol import answers, requests
from ninetynine.protocol.sheet import sheet_of
from ninetynine.rooms.table_rules import read_any_rules
from ninetynine.rules import preset_names
from ninetynine.rules.loading import preset
from ninetynine.solo.rivals import RIVALS

Result = TypeVar("Result")


class Queries:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._quick_turns = Turns(services.workers.quick.width)
        self._review_turns = Turns(services.workers.reviews.width)
        self._lengths = Cache[list[answers.Length]]("quick")
        self._endless = Cache[bool]("quick")
        self._reviews = Cache[object]("reviews")

    async def answer(self, request: requests.Query, caller: Caller) -> object:
        match request:
            case requests.ListPresets():
                return [sheet_of(preset(name)) for name in preset_names()]
            case requests.ListRivals():
                return [answers.Rung(key, each.name, each.rules) for key, each in RIVALS.items()]
            case requests.CheckRules(rules):
                checking = analyses.check_rules(rules)
                return await in_slices(checking, self._services.clock, each_slice=caller.working)
            case requests.PlayPosition():
                return await self._briefly(analyses.play_position(request), caller)
            case requests.KeepScore():
                return await self._briefly(scorekeeping.keep_score(request), caller)
            case requests.ReadRuleFile(file):
                with caller.waiting("quick"):
                    return await self.in_a_worker(partial(analyses.check_rule_file, file), caller)
            case requests.Replay(file):
                return await self._replay(file, caller)
            case requests.Estimate():
                return await self._estimate(request, caller)
            case requests.MayNeverEnd():
                return await self._is_endless(request, caller)
            case requests.Review() | requests.Study():
                return await self._review(request, caller)
            case requests.ShareDeal(file):
                with caller.waiting("quick"):
                    return await self.in_a_worker(partial(shared_deals.from_record, file), caller)
            case requests.ReadDeal(link, name):
                with caller.working():
                    return shared_deals.from_link(link, name)
            case requests.Assess(games):
                return teaching.assess(games)
            case requests.DescribeTopic(topic):
                with caller.working():
                    return sheet_of(teaching.rules_of(topic))
            case requests.PlayInTeams():
                return await self._briefly(teaching.play_in_teams(request), caller)
            case requests.MakeWorksheets():
                return await self._briefly(teaching.make_worksheets(request), caller)

    async def _estimate(self, asked: requests.Estimate, caller: Caller) -> list[answers.Length]:
        """Every phone in a lobby asks whenever someone joins, so only the first costs anything."""
        with caller.working():
            table = (read_any_rules(asked.rules), asked.players)
        job = partial(analyses.estimate, *table)
        return await self._lengths.answer(table, caller, lambda _: self.in_a_worker(job, caller))

    async def _is_endless(self, asked: requests.MayNeverEnd, caller: Caller) -> bool:
        with caller.working():
            rules = read_any_rules(asked.rules)
        job = partial(analyses.is_endless, rules)
        return await self._endless.answer(rules, caller, lambda _: self.in_a_worker(job, caller))

    async def _review(self, asked: requests.Review | requests.Study, caller: Caller) -> object:
        work = analyses.study_file if isinstance(asked, requests.Study) else analyses.review_file

        async def review(report: Report) -> object:
            async with self._review_turns.of(caller):
                job = partial(work, asked.file, asked.seat)
                return await self._services.workers.reviews.run_in_slices(job, report)

        key = (work, hashlib.sha256(asked.file).digest(), asked.seat)
        return await self._reviews.answer(key, caller, review)

    async def _replay(self, file: bytes, caller: Caller) -> answers.Replayed | Raw:
        job = partial(analyses.replay_file, file)
        with caller.waiting("quick"):
            if caller.takes_json:
                return Raw(await self.in_a_worker(partial(analyses.as_json, job), caller))
            return await self.in_a_worker(job, caller)

    async def _briefly(self, work: Slices[Result], caller: Caller) -> Result:
        clock, most = self._services.clock, self._services.query_seconds
        return await in_slices(work, clock, each_slice=caller.working, most_seconds=most)

    async def in_a_worker(self, job: Callable[[], Result], caller: Caller) -> Result:
        async with self._quick_turns.of(caller):
            return await self._services.workers.quick.run(job)
