"""Gatherings, as HTTP. Those under /api/page/ are the page's own, and may change."""

from contextlib import nullcontext

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ninetynine.modes.classroom.commands import StartLesson
from ninetynine.modes.classroom.commands import StopLesson
from ninetynine.modes.classroom.commands import Teaching
from ninetynine.modes.party import report as party_report
from ninetynine.modes.party.commands import Hosting
from ninetynine.modes.party.commands import StartEvening
from ninetynine.modes.party.commands import StopEvening
from ninetynine.modes.classroom.report import Report
from ninetynine.modes.gathering.spreadsheet import Dialect
from ninetynine.modes.gathering.spreadsheet import as_csv
from ninetynine.protocol import classes
from ninetynine.protocol.parties import RunParty
from ninetynine.refusals import Refusal
from ninetynine.web import limits
from ninetynine.web.asking import Visitor
from ninetynine.web.reading import read_json
from ninetynine.web.site import address_in, json_response, site_of


async def create_gathering(request: Request) -> Response:
    site, address = site_of(request), address_in(request)
    asked = await read_json(request, classes.NewGathering)
    site.throttle.spend(limits.NEW_CLASSES, address, "too_many_rooms")
    try:
        founded = await site.gatherings.ask(asked)
    except Refusal:
        site.throttle.refund(limits.NEW_CLASSES, address)
        raise
    site.throttle.remember(address, founded.code)
    site.throttle.note_gathering(address, founded.code)
    return json_response(founded, 201)


async def describe_gathering(request: Request) -> Response:
    asked = classes.KnockAtGathering(await _code(request), _token(request))
    return json_response(await site_of(request).gatherings.ask(asked))


async def join_gathering(request: Request) -> Response:
    site, asked = (
        site_of(request),
        await read_json(request, classes.JoinGathering, token=_token(request)),
    )
    code = await _code(request)
    guessing = site.throttle.guessing(address_in(request), None)
    with nullcontext() if asked.pin is None else guessing:
        joined = await site.gatherings.ask(asked)
    site.throttle.note_gathering(address_in(request), code)
    return json_response(joined, 201)


async def find_table(request: Request) -> Response:
    asked = classes.FindTable(await _code(request), _token(request))
    return json_response(await site_of(request).gatherings.ask(asked))


async def leave_gathering(request: Request) -> Response:
    asked = await read_json(request, classes.LeaveGathering, **await _place(request))
    return json_response(await site_of(request).gatherings.ask(asked))


async def list_sittings(request: Request) -> Response:
    asked = await read_json(request, classes.GetSittings, **await _place(request))
    return json_response(await site_of(request).gatherings.ask(asked, Visitor(request)))


async def start(request: Request) -> Response:
    if await _is_party(request):
        return await _run_party(request, await read_json(request, StartEvening, type="start"))
    return await _teach(request, await read_json(request, StartLesson, type="start"))


async def stop(request: Request) -> Response:
    if await _is_party(request):
        return await _run_party(request, StopEvening())
    return await _teach(request, StopLesson())


async def teach(request: Request) -> Response:
    asked = await read_json(request, classes.Teach, token=_token(request))
    return await _teach(request, asked.command)


async def run_party(request: Request) -> Response:
    asked = await read_json(request, RunParty, token=_token(request))
    return await _run_party(request, asked.command)


async def show_report(request: Request) -> Response:
    return json_response(await _report(request))


async def download_report(request: Request) -> Response:
    try:
        dialect = msgspec.convert(dict(request.query_params), Dialect)
    except msgspec.ValidationError:
        message = '"language" is en, es or zh-Hant, and "separator" is a comma or a semicolon.'
        raise Refusal("bad_request", message) from None
    table = as_csv(await _report(request), dialect)
    headers = {"content-disposition": f'attachment; filename="99-{await _code(request)}.csv"'}
    return Response(table, 200, headers, "text/csv; charset=utf-8")


async def read_register(request: Request) -> Response:
    asked = await read_json(request, classes.ReadRegister)
    return json_response(await site_of(request).gatherings.ask(asked, Visitor(request)))


async def _teach(request: Request, command: Teaching) -> Response:
    asked = classes.Teach(await _code(request), _token(request), command)
    return json_response(await site_of(request).gatherings.ask(asked))


async def _run_party(request: Request, command: Hosting) -> Response:
    asked = RunParty(await _code(request), _token(request), command)
    return json_response(await site_of(request).gatherings.ask(asked, Visitor(request)))


async def _is_party(request: Request) -> bool:
    return (await site_of(request).gatherings.find(await _code(request))).kind == "party"


async def _report(request: Request) -> Report | party_report.PartyReport:
    asked = classes.GetReport(await _code(request), _token(request))
    return await site_of(request).gatherings.ask(asked, Visitor(request))


async def _place(request: Request) -> dict[str, str]:
    return {"code": await _code(request), "token": _token(request)}


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def _code(request: Request) -> str:
    typed = request.path_params["code"]
    return await site_of(request).find_code(address_in(request), typed, _token(request) or None)


ROUTES = [
    Route("/api/gatherings", create_gathering, methods=["POST"]),
    Route("/api/gatherings/{code}", describe_gathering),
    Route("/api/gatherings/{code}/people", join_gathering, methods=["POST"]),
    Route("/api/gatherings/{code}/start", start, methods=["POST"]),
    Route("/api/gatherings/{code}/stop", stop, methods=["POST"]),
    Route("/api/gatherings/{code}/me", find_table),
    Route("/api/gatherings/{code}/report", show_report),
    Route("/api/gatherings/{code}/report.csv", download_report),
    Route("/api/registers", read_register, methods=["POST"]),
    Route("/api/page/classes/{code}", teach, methods=["POST"]),
    Route("/api/page/classes/{code}/sittings", list_sittings, methods=["POST"]),
    Route("/api/page/parties/{code}", run_party, methods=["POST"]),
    Route("/api/page/gatherings/{code}/leave", leave_gathering, methods=["POST"]),
]
