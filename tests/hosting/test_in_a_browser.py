"""Chromium, through real nginx with the shipped configuration, to two servers on PostgreSQL."""

from ninetynine import load_rules
from tests.support.browser import play_to_the_end
from tests.support.browser_fixtures import browser, visit  # noqa: F401
from tests.support.programs import free_port

ONE_LIFE = load_rules({"lives": 1})


def test_two_people_play_over_tls_under_a_sub_path(postgres_url, start_server, start_nginx, visit):  # noqa: F811
    port = free_port()
    url = f"https://party.test:{port}/99/"
    servers = [start_server(postgres_url, public_url=url, rules=ONE_LIFE) for _ in range(2)]
    nginx = start_nginx(*servers, port=port)

    ada = visit(url, ignore_https_errors=True).host("Ada")
    assert ada.link == url + ada.code
    ben = visit(url, ignore_https_errors=True).join(ada.link, "Ben")
    ada.tap("Deal the cards")
    cards = ben.cards()
    ben.page.reload()
    assert ben.cards() == cards
    play_to_the_end([ada, ben])

    record = nginx.http.get(f"api/rooms/{ada.code}/record").json()
    assert ada.winner() == ben.winner() == ["Ada", "Ben"][record["winner"]]
