"""Answers the requests about a class or a party. Where they differ, the code's kind decides."""

from typing import Any, cast

from ninetynine.host.caller import Caller
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings import class_requests, homework_requests, party_requests
from ninetynine.host.gatherings.classroom import LiveClass
from ninetynine.host.gatherings.kinds import KINDS
from ninetynine.host.gatherings.party import LiveParty
from ninetynine.host.services import log
from ninetynine.modes.classroom import pupils
from ninetynine.modes.classroom.registers.readings import read_register
from ninetynine.modes.classroom.report import Report
from ninetynine.modes.gathering.model import Gathering
from ninetynine.modes.gathering.spreadsheet import as_csv
from ninetynine.modes.party import guests
from ninetynine.modes.party.report import PartyReport
from ninetynine.people.tokens import hashed, new_token
from ninetynine.protocol.classes import GetReport, HandIn, ReadRegister, SealResult
from ninetynine.protocol.gathering_requests import GatheringRequest
from ninetynine.protocol.gatherings import Founded, GetSpreadsheet, NewGathering
from ninetynine.protocol.requests import Request


async def answer(directory: Directory, request: Request[Any], caller: Caller) -> object:
    match asked := cast(GatheringRequest, request):
        case NewGathering():
            return await _create(directory, asked, caller)
        case ReadRegister(text):
            with caller.working():
                return read_register(text)
        case SealResult():
            with caller.working():
                return homework_requests.seal(asked)
        case HandIn(result):
            return await homework_requests.hand_in(directory, result, caller)
        case GetSpreadsheet(code, token, dialect):
            report = await answer(directory, GetReport(code, token), caller)
            assert isinstance(report, Report | PartyReport)
            return as_csv(report.as_spreadsheet(), dialect)
    if isinstance(live := await directory.find_gathering(asked.code), LiveClass):
        return await class_requests.answer(directory, live, asked, caller)
    assert isinstance(live, LiveParty)
    return await party_requests.answer(directory, live, asked, caller)


async def _create(directory: Directory, asked: NewGathering, caller: Caller) -> Founded:
    token, now = new_token(), directory.services.clock.now()
    new: Gathering = (
        guests.created(asked.name, hashed(token), new_token(), now)
        if asked.kind == "party"
        else pupils.created(asked.name, hashed(token), new_token(), asked.level, now)
    )
    code = await directory.store_new(
        caller, new.seq, lambda c: new.but(code=c).encoded(), KINDS[asked.kind]
    )
    await directory.services.store.sync()
    log.info("%s %s opened", asked.kind.title(), code)
    return Founded(code, token)
