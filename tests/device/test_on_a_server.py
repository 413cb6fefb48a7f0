"""`serve --app`: one address for playing alone with no network, and with friends."""

from ninetynine.web.app_assets import AppAssets
from ninetynine.web.app_folder import read_app
from tests.support.browser import LOST_CONNECTION, play_to_the_end
from tests.support.solo import history


def test_one_history_for_the_servers_tables_and_the_devices_games(built_site, start_server, visit):
    plain = start_server()
    ada, ben = visit(plain.url), visit(plain.url)
    ben.join(ada.host("Ada", "One life").link, "Ben")
    ada.tap("Deal the cards")
    play_to_the_end([ada, ben])
    ada.go_to("Menu", "Home")
    ben.context.close()
    plain.stop()

    server = start_server(port=plain.port, assets=AppAssets(read_app(built_site)))
    ada.must_stay_on_the_site()
    ada.open().sees("Ready to play with no network")
    ada.go_to("Back to table")
    ada.sees("Rematch")
    cy, fetched = visit(server.url), []
    cy.context.on("request", lambda request: fetched.append(request.url))
    cy.join(ada.host("Ada").link, "Cy")
    assert len(ada.code) == 4
    assert not [url for url in fetched if "runtime" in url]
    cy.context.close()

    ada.go_to("Menu", "Home")
    server.stop()
    ada.open().tap("Play now")
    hand = ada.cards()
    ada.page.reload()
    assert ada.cards() == hand
    ada.go_to("Menu", "Finish", "Yes")
    ada.sees("Rematch")
    ada.go_to("Menu", "Home", "Today", "Your games")
    ada.page.get_by_role("link", name="Ben").wait_for()
    assert sorted(game["kind"] for game in history(ada)) == ["bots", "table"]
    for each in (ada, ben, cy):
        each.forgive(LOST_CONNECTION)


def test_a_kept_app_gives_way_when_the_server_stops_serving_it(built_site, start_server, visit):
    server = start_server(assets=AppAssets(read_app(built_site)))
    ada = visit(server.url).open()
    ada.sees("Ready to play with no network")
    ada.host("Ada")
    server.stop()
    start_server(port=server.port)
    ada.page.locator("html:not(:has(meta[name=host])) .crowd").wait_for()
    ada.forgive(f"{LOST_CONNECTION}|404")
