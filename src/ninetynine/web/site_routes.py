"""The page, its files, and what the server says about itself."""

import asyncio
import ipaddress
from functools import partial

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import find_code, read_code
from ninetynine.rules.writer import shortest_table
from ninetynine.web.app_assets import TOP_FILES
from ninetynine.web.assets import PAGE
from ninetynine.web.site import json_response, site_of


async def health(request: Request) -> Response:
    await site_of(request).host.services.store.check()
    return json_response({"status": "ok"})


async def report_metrics(request: Request) -> Response:
    site = site_of(request)
    if site.metrics is None:
        raise Refusal("not_found")
    return Response(generate_latest(site.metrics.registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def describe_site(request: Request) -> Response:
    site = site_of(request)
    settings, visitors = site.settings, site.visitors
    visitors.note(request.client)  # So that only this machine is ever told "unreached".
    if settings.public_url:
        addresses: tuple[str, ...] = (settings.public_url,)
        unreached = False
    else:
        # Anyone who did not come by "localhost" has an address that works already.
        by_localhost, alone = (
            _is_this_machine(request.url.hostname),
            not visitors.any_from_elsewhere,
        )
        found = await asyncio.to_thread(settings.addresses) if by_localhost or alone else ()
        addresses, unreached = found if by_localhost else (), alone and bool(found)
    rules = settings.rules and shortest_table(settings.rules)
    return json_response({"addresses": addresses, "rules": rules, "unreached": unreached})


def _is_this_machine(host: str | None) -> bool:
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


async def top_file(request: Request, name: str = PAGE, status: int = 200) -> Response:
    site = site_of(request)
    asset = site.assets.top_file(name, site.policy_for(request.headers))
    return await asset.respond(request, "no-cache", status)


async def room_page(request: Request) -> Response:
    """Served whether or not the room exists: the page explains, and a guess learns nothing."""
    if read_code(request.path_params["code"]) is None:
        raise Refusal("not_found")
    return await top_file(request)


async def wrong_address(request: Request) -> Response | None:
    """Leads a mangled link to its room, and gives a person a page. None is for a program."""
    path = request.scope["path"]
    code = None if path.startswith(("/api/", "/static/")) else find_code(path)
    is_person = "text/html" in request.headers.get("accept", "")
    if request.method != "GET" or not (code or is_person):
        return None
    # Relative, like every address in the page, so that it holds under a proxy's sub-path.
    top = "./" + "../" * (request.scope["raw_path"].count(b"/") - 1)
    if code or top != "./":
        return RedirectResponse(top + (code or "not-found"))
    return await top_file(request, status=404)


async def drop_slash(request: Request) -> Response:
    if code := read_code(request.path_params["code"]):
        return RedirectResponse(f"../{code}")
    raise Refusal("not_found")


async def static_file(request: Request) -> Response:
    asset = site_of(request).assets.static_file(**request.path_params)
    return await asset.respond(request, "public, max-age=31536000, immutable")


ROUTES = [
    Route("/healthz", health),
    Route("/metrics", report_metrics),
    Route("/api/page/site", describe_site),
    Route("/static/{build}/{path:path}", static_file),
    Route("/", top_file),
    *(Route(f"/{name}", partial(top_file, name=name)) for name in TOP_FILES),
    Route("/{code}", room_page),
    Route("/{code}/", drop_slash),
]
