"""The host's requests, as HTTP. Those under /api/page/ are the page's own, and may change."""

import io
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from functools import lru_cache, partial
from typing import Any

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ninetynine.protocol import requests
from ninetynine.protocol.reading import RECORD_BYTES
from ninetynine.refusals import Refusal
from ninetynine.rules.limits import FILE_BYTES
from ninetynine.web import limits
from ninetynine.web.asking import Visitor, answer
from ninetynine.web.reading import bearer_token, query_number, read_bytes, read_json
from ninetynine.web.site import address_in, json_response, site_of

_LONGEST_ADDRESS = 200


async def create_room(request: Request) -> Response:
    site, visitor = site_of(request), Visitor(request)
    asked = await read_json(request, requests.NewRoom)
    site.throttle.spend(limits.NEW_ROOMS, visitor.name, "too_many_rooms")
    try:
        ticket = await site.host.ask(asked, visitor)
    except Refusal:
        site.throttle.refund(limits.NEW_ROOMS, visitor.name)
        raise
    site.throttle.remember(visitor.name, ticket.code)
    return json_response(ticket, 201)


async def take_seat(request: Request) -> Response:
    site, asked = site_of(request), await read_json(request, requests.NewSeat)
    await _code(request)
    guessing = site.throttle.guessing(address_in(request), None)
    with nullcontext() if asked.pin is None else guessing:
        return json_response(await site.host.ask(asked), 201)


async def describe_room(request: Request) -> Response:
    return json_response(await site_of(request).host.ask(requests.Knock(await _code(request))))


async def download_record(request: Request) -> Response:
    token = bearer_token(request) or None
    asked = requests.GetRecord(await _code(request), query_number(request, "game"), token)
    record = await Visitor(request).ask(asked)
    headers = {"content-disposition": f'attachment; filename="{record.name}"'}
    return Response(record.text, 200, headers, "application/json")


async def join_code_picture(request: Request) -> Response:
    code, address = await _code(request), request.query_params.get("address", "")
    if len(address) > _LONGEST_ADDRESS or not address.startswith(("http://", "https://")):
        raise Refusal("bad_request", '"address" must be the address of this site.')
    with Visitor(request).working():
        return Response(_qr_svg(address + code), media_type="image/svg+xml")


async def list_presets(request: Request) -> Response:
    return await answer(request, requests.ListPresets())


async def list_rivals(request: Request) -> Response:
    return await answer(request, requests.ListRivals())


async def read_rule_file(request: Request) -> Response:
    return await answer(request, requests.ReadRuleFile(await read_bytes(request, FILE_BYTES)))


async def show_replay(request: Request) -> Response:
    return await answer(request, requests.Replay(await read_bytes(request, RECORD_BYTES)))


async def coach_seat(kind: type[requests.Review | requests.Study], request: Request) -> Response:
    seat = query_number(request, "seat") or 0
    return await answer(request, kind(await read_bytes(request, RECORD_BYTES), seat))


async def about_a_room(
    kind: type[requests.Collect | requests.Discard], request: Request
) -> Response:
    asked = await read_json(request, kind)
    await site_of(request).find_code(address_in(request), asked.code, asked.token)
    return await answer(request, asked)


def _as_json(shape: type[requests.Request[Any]]) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        return await answer(request, await read_json(request, shape))

    return respond


@lru_cache(maxsize=128)
def _qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    # Choosing the best mask is most of the cost, and any of them scans.
    segno.make_qr(link, error="m", mask=2).save(
        picture, "svg", border=4, light="#fff", omitsize=True
    )
    return picture.getvalue()


async def _code(request: Request) -> str:
    typed, token = request.path_params["code"], bearer_token(request) or None
    return await site_of(request).find_code(address_in(request), typed, token)


ROUTES = [
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", describe_room),
    Route("/api/rooms/{code}/seats", take_seat, methods=["POST"]),
    Route("/api/rooms/{code}/record", download_record),
    Route("/api/rooms/{code}/qr.svg", join_code_picture),
    Route("/api/page/presets", list_presets),
    Route("/api/page/rivals", list_rivals),
    Route("/api/page/collect", partial(about_a_room, requests.Collect), methods=["POST"]),
    Route("/api/page/discard", partial(about_a_room, requests.Discard), methods=["POST"]),
    Route("/api/page/rules", _as_json(requests.CheckRules), methods=["POST"]),
    Route("/api/page/rule-file", read_rule_file, methods=["POST"]),
    Route("/api/page/length", _as_json(requests.Estimate), methods=["POST"]),
    Route("/api/page/endless", _as_json(requests.MayNeverEnd), methods=["POST"]),
    Route("/api/page/assess", _as_json(requests.Assess), methods=["POST"]),
    Route("/api/page/position", _as_json(requests.PlayPosition), methods=["POST"]),
    Route("/api/page/score", _as_json(requests.KeepScore), methods=["POST"]),
    Route("/api/page/replay", show_replay, methods=["POST"]),
    Route("/api/page/coach", partial(coach_seat, requests.Review), methods=["POST"]),
    Route("/api/page/study", partial(coach_seat, requests.Study), methods=["POST"]),
]
