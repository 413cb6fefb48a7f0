"""Behind real nginx with the shipped configuration: TLS, a sub-path, and whose address counts."""

import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ninetynine.host import limits
from ninetynine.web.app_assets import AppAssets
from ninetynine.web.app_folder import read_app
from ninetynine.web.server import HEARTBEAT_SECONDS
from tests.support.clients import play_out
from tests.support.nginx import SHIPPED, visitor


def use_up_guesses(client, **headers):
    for _ in range(limits.WRONG_GUESSES.burst):
        assert guess(client, **headers) == "unknown_room"


def guess(client, claiming=None):
    headers = {"x-forwarded-for": claiming} if claiming else {}
    return client.get("api/rooms/ZZZZ", headers=headers).json()["code"]


def test_a_game_is_played_over_tls_under_a_sub_path(server, start_nginx):
    nginx = start_nginx(server)
    people = nginx.table("Ada", "Ben", rules={"lives": 1})
    winner = play_out(people)["view"]["winner"]
    assert nginx.http.get(f"api/rooms/{people[0].code}/record").json()["winner"] == winner


@pytest.mark.parametrize(("typed", "reached"), [("/99", "/99/"), ("/99/kqxt/", "/99/KQXT")])
def test_redirects_stay_under_the_sub_path(server, start_nginx, typed, reached):
    site = start_nginx(server).url.removesuffix("/99/")
    response = server.http.get(site + typed, follow_redirects=True)
    assert (response.status_code, response.url) == (200, site + reached)


def test_the_apps_files_are_found_under_the_sub_path(start_server, start_nginx, built_site):
    nginx = start_nginx(start_server(assets=AppAssets(read_app(built_site))))
    page = nginx.http.get(nginx.host().code)
    addresses = re.findall(r'(?:src|href)="(.*?)"', page.text)
    assert "manifest.json" in addresses
    for address in ("service-worker.js", *addresses):
        assert nginx.http.get(page.url.join(address)).status_code == 200, address
    assert f"wss://{page.url.netloc.decode()}" in page.text


def test_links_hold_the_public_url(start_server, start_nginx):
    nginx = start_nginx(start_server(public_url="https://games.example.org/99/"))
    assert nginx.http.get("api/page/site").json()["addresses"] == ["https://games.example.org/99/"]


def test_only_the_sites_own_pages_may_open_a_socket(server, start_nginx):
    nginx = start_nginx(server)
    code = nginx.host().code
    assert nginx.connect(code, origin=nginx.url.removesuffix("/99/")).state["phase"] == "lobby"
    with pytest.raises(InvalidStatus, match="403"):
        nginx.connect(code, origin="https://elsewhere.example")


def test_nginx_passes_over_a_server_that_is_down(postgres_url, start_server, start_nginx):
    servers = [start_server(postgres_url) for _ in range(2)]
    nginx = start_nginx(*servers)
    people = nginx.table("Ada", "Ben", "Cy", rules={"lives": 1})
    assert all(people[0].code in server.rooms for server in servers)
    servers[0].stop()
    people = [nginx.connect(person.code, person.token) for person in people]
    assert play_out(people)["phase"] == "over"


def test_each_visitor_behind_a_trusted_proxy_has_their_own_limits(start_server, start_nginx):
    nginx = start_nginx(start_server(rate_limits=True, trusted_proxies=("127.0.0.1/32",)))
    with visitor(nginx.url, "127.0.0.2") as one, visitor(nginx.url, "127.0.0.3") as other:
        use_up_guesses(one)
        assert guess(one) == guess(one, claiming="192.0.2.1") == "too_fast"
        assert guess(other) == "unknown_room"


@pytest.mark.parametrize("trusted", [(), ("127.0.0.1/32",)])
def test_a_forwarded_address_from_anyone_else_is_ignored(start_server, trusted):
    server = start_server(rate_limits=True, trusted_proxies=trusted)
    with visitor(server.url, "127.0.0.2" if trusted else "127.0.0.1") as stranger:
        use_up_guesses(stranger, claiming="192.0.2.1")
        assert guess(stranger, claiming="192.0.2.2") == "too_fast"


def test_heartbeats_outlast_the_proxys_idle_timeout(
    tmp_path, start_server, start_nginx, monkeypatch
):
    assert f"every {HEARTBEAT_SECONDS} seconds" in SHIPPED.read_text()
    assert HEARTBEAT_SECONDS <= 60 / 4

    def quiet_client(heartbeat):
        monkeypatch.setattr("ninetynine.web.server.HEARTBEAT_SECONDS", heartbeat)
        server = start_server(tmp_path / f"{heartbeat}.sqlite3")
        return start_nginx(server, edits={"read_timeout 60s": "read_timeout 3s"}).host()

    kept, dropped = quiet_client(1), quiet_client(3600)
    with pytest.raises(ConnectionClosed):
        dropped.receive()
    assert kept.sync()["phase"] == "lobby"


def test_metrics_are_not_public(start_server, start_nginx):
    server = start_server(metrics=True)
    assert server.http.get("metrics").status_code == 200
    assert start_nginx(server).http.get("metrics").status_code == 404
