"""A lock and an empty table, as the page meets them."""

from ninetynine.rooms.limits import SHOWN_AFTER_LEAVING
from tests.support.waiting import eventually


def test_a_lock_shows_out_an_onlooker_and_leaves_the_tv_on(server, visit):
    ada, _ = server.table("Ada", "Ben")
    onlooker, tv = (visit().open(f"{ada.code}#watch") for _ in range(2))
    for each in (onlooker, tv):
        each.sees("Ben")
    tv.page.evaluate("location.hash = 'tv'")
    listeners = server.rooms[ada.code].audience.listeners
    eventually(lambda: any(each.screen_hash for each in listeners), "the TV to say what it is")
    ada.do("set_options", locked=True)
    onlooker.sees("The host has locked this table")
    tv.page.reload()
    tv.sees("Ben")

    ada.do("set_options", locked=False)
    onlooker.tap("Try again")
    onlooker.sees("Ben")


def test_a_player_can_replay_a_locked_tables_game_and_a_latecomer_is_told_why_not(server, visit):
    ada, ben = server.table("Ada", "Ben", options={"locked": True})
    ada.do("finish")
    you = visit().sit_as(ben)
    with you.page.expect_response("**/api/page/replay") as replayed:
        you.open(f"{ada.code}#replay/1")
    assert replayed.value.ok

    ada.do("set_options", locked=False)
    for each in (ada, ben, you.page):
        each.close()
    server.wait_for_present(ada.code, 0)
    server.advance(SHOWN_AFTER_LEAVING)
    visit().open(f"{ada.code}#watch").sees("Nobody has been here for an hour")
