"""What a code alone gives, at a table and at a party."""

import pytest

from ninetynine.modes.gathering.limits import LONGEST_PAUSE
from ninetynine.rooms.limits import DAY, FOLD_PAUSE, SHOWN_AFTER_LEAVING
from tests.support.classes import bearing
from tests.support.clients import play_out
from tests.support.clocks import ManualClock
from tests.support.parties import PartyHost, play_rounds
from tests.support.rules import all_tens

TV = "k" * 22


@pytest.fixture
def people(server):
    """At a table whose game is over."""
    people = server.table("Ada", "Ben", rules=all_tens(lives=1))
    play_out(people)
    return people


def watch(server, code, under="rooms", **hello):
    onlooker = server.connect(code, hello=False, under=under)
    onlooker.send("hello", **hello)
    onlooker.refusal = onlooker.receive().get("code")
    return onlooker


def watch_party(server, code, **hello):
    return watch(server, code, "page/gatherings", **hello)


def record_refusal(server, code, token=None):
    headers = bearing(token) if token else {}
    return server.http.get(f"api/rooms/{code}/record", headers=headers).json().get("code")


def strangers_get(server, code):
    """The names shown to a newcomer, and why watching and the record are refused."""
    onlooker = watch(server, code)
    onlooker.close()
    summary = server.http.get(f"api/rooms/{code}").json()
    return summary["players"], onlooker.refusal, record_refusal(server, code)


ALL, NOTHING = (["Ada", "Ben"], None, None), ([], "nobody_here", "nobody_here")


def go_home(server, people):
    for person in people:
        person.close()
    server.wait_for_present(people[0].code, 0)


def test_a_table_is_shown_while_someone_is_there_and_for_an_hour_after(server, people):
    code = people[0].code
    server.advance(DAY)
    assert strangers_get(server, code) == ALL
    go_home(server, people)
    server.advance(SHOWN_AFTER_LEAVING - 1)
    assert code not in server.rooms
    assert strangers_get(server, code) == ALL
    server.advance(1)
    assert strangers_get(server, code) == NOTHING
    assert record_refusal(server, code, "not a token") == "nobody_here"
    assert record_refusal(server, code, people[1].token) is None
    server.connect(code, people[1].token)
    assert strangers_get(server, code) == ALL


@pytest.mark.parametrize(("later", "shown"), [(-1, ALL), (0, NOTHING)])
def test_a_restarted_server_goes_by_the_last_change(server, start_server, people, later, shown):
    server.stop()
    server = start_server(clock=ManualClock(server.clock.now() + SHOWN_AFTER_LEAVING + later))
    assert strangers_get(server, people[0].code) == shown


def test_a_seat_is_no_way_round_that_though_an_early_invitation_still_works(server, people):
    invited = server.host("Cy")
    go_home(server, people)
    go_home(server, [invited])
    server.advance(SHOWN_AFTER_LEAVING)
    refused = server.http.post(f"api/rooms/{people[0].code}/seats", json={"name": "Di"})
    assert (refused.status_code, refused.json()["code"]) == (403, "nobody_here")
    assert server.join(invited.code, "Di").state["seat"] == 1


def test_a_lock_bars_onlookers_but_not_the_tv_that_was_on(server, people):
    ada, ben = people
    onlooker, tv = watch(server, ada.code), watch(server, ada.code, screen=TV)
    ada.do("set_options", locked=True)
    assert onlooker.next("error")["code"] == "room_locked"
    assert tv.sync()["room"]["options"]["locked"]
    tv.close()
    assert watch(server, ada.code, screen=TV).refusal is None
    assert watch(server, ada.code, screen="x" * 22).refusal == "room_locked"
    assert strangers_get(server, ada.code) == ([], "room_locked", "room_locked")
    assert record_refusal(server, ada.code, ben.token) is None
    ada.do("set_options", locked=False)
    assert strangers_get(server, ada.code) == ALL


def test_a_locked_party_is_seen_only_on_its_own_screens(server):
    host = PartyHost(server)
    table = host.evening("Ada", "Ben", "Cy")[0].at.code
    tv = watch_party(server, host.code, screen=TV)
    host.do("lock", locked=True)
    tv.close()
    for screen, refusal in ((TV, None), (host.token, None), (None, "room_locked")):
        assert watch_party(server, host.code, screen=screen).refusal == refusal
        assert watch(server, table, screen=screen).refusal == refusal


@pytest.mark.parametrize("ending", ["stopped", "walked out of"])
def test_a_party_is_hidden_an_hour_after_everyone_has_gone(server, ending):
    host = PartyHost(server)
    guests = host.evening("Ada", "Ben", "Cy")
    table = guests[0].at.code
    play_rounds(guests)
    if ending == "stopped":
        host.stop()
    go_home(server, [guest.at for guest in guests])
    server.advance(SHOWN_AFTER_LEAVING - 1)
    assert watch_party(server, host.code).refusal is None
    server.advance(1 + FOLD_PAUSE)
    assert watch_party(server, host.code).refusal == "nobody_here"
    server.advance(LONGEST_PAUSE - SHOWN_AFTER_LEAVING + 60)
    assert not host.summary()["under_way"]
    assert watch_party(server, host.code).refusal == "nobody_here"
    assert strangers_get(server, table) == NOTHING
    joining = server.http.post(f"api/gatherings/{host.code}/people", json={"name": "Di"})
    assert joining.json()["code"] == "nobody_here"
    assert record_refusal(server, table, guests[0].token) is None
