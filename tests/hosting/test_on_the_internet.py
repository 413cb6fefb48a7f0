"""The two recipes of docs/operators/hosting.md: real Caddy with the shipped file, and a tunnel."""

import json
import os
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.host.test_reviews import RECORD, HeldUp
from tests.hosting.test_proxy import guess, use_up_guesses
from tests.support.caddy import caddy_before
from tests.support.clients import play_out
from tests.support.manual import documented
from tests.support.programs import free_port
from tests.support.rules import SHORT_GAME
from tests.support.servers import ServerProcess

# Like a tunnel, this names the laptop in Host, and adds to what a guest puts in X-Forwarded-For.
AS_A_TUNNEL = ["header_up Host {upstream_hostport}", "trusted_proxies 127.0.0.0/8"]


@contextmanager
def site_with_caddy(database, port):
    environment = dict(os.environ)
    for name in ("NINETYNINE_PUBLIC_URL", "NINETYNINE_TRUSTED_PROXIES"):
        (setting,) = documented("With Caddy", f"{name}=")
        environment[name] = setting.partition("=")[2].replace("$NAME", f"localhost:{port}")
    with ServerProcess(database, env=environment) as server, caddy_before(server, port) as site:
        yield site


@contextmanager
def site_through_a_tunnel(database, port):
    options = documented("Through a tunnel", "ninetynine serve ")[2:]
    options = [word.replace("WORDS.trycloudflare.com", f"localhost:{port}") for word in options]
    with (
        ServerProcess(database, *options) as server,
        caddy_before(server, port, AS_A_TUNNEL) as site,
    ):
        yield site


@pytest.fixture(scope="module", params=[site_with_caddy, site_through_a_tunnel])
def site(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("site") / "rooms.sqlite3", free_port()) as site:
        yield site


def test_a_game_is_played_over_https_and_wss(site):
    people = site.table("Ada", "Gran", rules=SHORT_GAME)
    winner = play_out(people)["view"]["winner"]
    assert winner in (0, 1)
    assert site.http.get(f"api/rooms/{people[0].code}/record").json()["winner"] == winner


def test_links_hold_the_public_address(site):
    assert site.http.get("api/page/site").json()["addresses"] == [site.url]


def test_another_sites_page_is_still_refused(site):
    elsewhere = "https://elsewhere.example"
    refused = site.http.post("api/rooms", json={"name": "Ada"}, headers={"origin": elsewhere})
    assert refused.json()["code"] == "bad_origin"
    with pytest.raises(InvalidStatus, match="403"):
        site.connect(site.host().code, origin=elsewhere)


def test_each_guest_has_their_own_limits(site):
    with site.visitor("127.0.0.2") as one, site.visitor("127.0.0.3") as other:
        use_up_guesses(one)
        assert guess(one) == guess(one, claiming="192.0.2.1") == "too_fast"
        assert guess(other) == "unknown_room"


def test_a_tunnel_that_rewrites_the_host_needs_the_public_url(server):
    with caddy_before(server, proxy_options=AS_A_TUNNEL) as site:
        assert site.http.post("api/rooms", json={"name": "Ada"}).json()["code"] == "bad_origin"


def test_caddy_passes_on_the_coachs_progress_before_there_is_an_answer(server):
    coach = HeldUp()
    server.services.workers = server.services.workers._replace(reviews=coach)
    accept = {"accept": "application/x-ndjson"}
    with (
        caddy_before(server) as site,
        site.http.stream("POST", "api/page/coach", content=RECORD, headers=accept) as answer,
    ):
        lines = map(json.loads, answer.iter_lines())
        assert [next(lines)["progress"]["done"] for _ in range(2)] == [0, 0.5]
        server.call(coach.may_end.release)
        assert list(lines) == [{"answer": ["seat 0"]}]


def test_caddy_hides_the_metrics(start_server):
    server = start_server(metrics=True)
    with caddy_before(server) as site:
        for path in ("metrics", "metrics?all", "%6Detrics"):
            assert "ninetynine_sockets" in server.http.get(path).text
            assert site.http.get(path).status_code == 404, path


def test_caddy_leads_plain_http_to_https(server):
    with caddy_before(server) as site:
        led_to = httpx.get(site.plain_url + "KQXT", trust_env=False).next_request.url
    assert (led_to.scheme, led_to.path) == ("https", "/KQXT")
