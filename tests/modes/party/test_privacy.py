"""What someone who has only a party's code can see."""

from ninetynine.modes.gathering.limits import LONGEST_PAUSE
from ninetynine.rooms.limits import SHOWN_AFTER_LEAVING
from tests.support.classes import following
from tests.support.clocks import ManualClock
from tests.support.parties import PartyHost, play_turns
from tests.support.waiting import eventually

THREE = ["Ada", "Ben", "Cy"]


def seen(host):
    """The names that a TV is sent, or why it is not."""
    tv = following(host.server, host.code, None)
    tv.close()
    return tv.greeting.get("code") or names_in(tv.greeting)


def names_in(frame):
    return sorted(row["name"] for row in frame["guests"])


def test_names_are_shown_while_someone_is_there_and_for_an_hour_after(start_server):
    host = PartyHost(start_server())
    ada, *_ = host.admit(*THREE)
    page, own = ada.follow(), host.follow()
    host.server.advance(3 * SHOWN_AFTER_LEAVING)
    tv = following(host.server, host.code, None)
    assert names_in(tv.greeting) == THREE
    page.close()
    own.close()
    party = host.server.gatherings[host.code]
    eventually(lambda: party.gathering.used_at == host.server.clock.now(), "their going")
    host.server.advance(SHOWN_AFTER_LEAVING - 1)
    assert seen(host) == THREE
    then = host.server.clock.now()
    host.server.advance(1)
    assert tv.next("error")["code"] == seen(host) == "nobody_here"
    host.server.stop()
    host.server = start_server(clock=ManualClock(then))
    assert seen(host) == THREE
    host.server.advance(1)
    assert seen(host) == "nobody_here"
    ada.server = host.server
    ada.follow()
    assert seen(host) == THREE


def test_a_deserted_evening_that_ends_by_itself_lets_nobody_look_or_join(host):
    guests = host.evening(*THREE)
    play_turns(guests, 3)
    for guest in guests:
        guest.stand_up()
    host.server.wait_for_present(guests[0].table()["code"], 0)
    for _ in range(3):
        host.server.advance(LONGEST_PAUSE)
        assert (seen(host), host.summary()["open"]) == ("nobody_here", False)
    refused = host.server.http.post(f"api/gatherings/{host.code}/people", json={"name": "Eve"})
    assert refused.json()["code"] == "nobody_here"
    assert host.programme["stage"] == "over"
    host.admit("Eve")


def test_a_lock_shows_out_onlookers_and_gives_no_name_at_the_door(host):
    ada, *_ = host.admit(*THREE)
    onlooker = following(host.server, host.code, None)
    host.do("lock", locked=True)
    assert onlooker.next("error")["code"] == seen(host) == "room_locked"
    host.do("hand_over", person=ada.person)
    assert host.summary()["handing_over"] == []
    host.do("lock", locked=False)
    assert (seen(host), host.summary()["handing_over"]) == (THREE, ["Ada"])
