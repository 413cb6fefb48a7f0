"""People arrive late, leave early and drop their phones, and servers die."""

import json
from pathlib import Path

import pytest

from ninetynine.formats import without
from ninetynine.modes.gathering.limits import LONGEST_PAUSE
from ninetynine.modes.party.limits import DESERTED_AFTER
from ninetynine.modes.party.model import Party
from ninetynine.modes.registry import decode_room
from ninetynine.rooms import stored
from ninetynine.rooms.limits import DAY, HOST_ABSENCE, STAND_IN_AFTER
from tests.support.classes import bearing
from tests.support.parties import Guest, PartyHost, play_rounds, play_turns
from tests.support.waiting import eventually

FOUR = ["Ada", "Ben", "Cy", "Dee"]
KEY = "k" * 22


def knock(host, **body):
    return host.server.http.post(f"api/gatherings/{host.code}/people", json=body)


def on_turn(guests):
    return next(guest for guest in guests if guest.at.sync()["view"]["legal"])


def test_joining_twice_takes_one_place_and_a_name_is_one_guests(host):
    assert knock(host, name="Sam", key=KEY).json() == knock(host, name="Sam", key=KEY).json()
    assert knock(host, name="sam ").json()["code"] == "name_taken"
    assert knock(host, name="\u200b").json()["code"] == "bad_name"
    spaced = f"{host.code[:2]} {host.code[2:]}".lower()
    assert host.server.http.get(f"api/rooms/{spaced}").json()["kind"] == "party"
    assert list(host.points()) == ["Sam"]


def test_a_latecomer_has_a_seat_in_the_next_game_and_points_for_those_missed(host):
    guests = host.evening(*FOUR)
    play_turns(guests, 8)
    host.next_game(guests)
    (late,) = host.admit("Eve")
    play_turns(guests, 8, errors=(0,))
    host.next_game([*guests, late])
    assert (len(late.at.view["hand"]), host.points()["Eve"]) == (3, 8)


def test_a_leavers_cards_are_played_out_and_their_points_wait_for_them(host):
    guests = host.evening(*FOUR[:3])
    play_rounds(guests)
    host.next_game(guests)
    leaver = on_turn(guests)
    guests.remove(leaver)
    leaver.leave()
    moved = guests[0].at.sync()["moved_seq"]
    host.server.advance(2)
    guests[0].at.until(lambda state: state["moved_seq"] > moved)
    play_turns(guests, 2)
    host.next_game(guests)
    assert [bool(each["bot"]) for each in guests[0].at.state["room"]["members"]].count(True) == 1
    points = host.points()[leaver.name]
    assert Guest(host.server, host.code, leaver.name.lower()).person == leaver.person
    assert host.points()[leaver.name] == points


def test_leaving_in_the_first_game_loses_neither_points_nor_predictions(host):
    guests = host.evening(*FOUR[:3])
    watchers = host.admit("Eve", "Flo", "Gus")
    for seat, watcher in enumerate(watchers):
        watcher.sit().do("predict", seq=watcher.at.state["seq"], seat=seat)
    play_rounds(guests)
    stuck = guests[0].at.sync()["view"]["last_fold"]["seat"]
    leader = next(guest for guest in guests if guest.at.state["seat"] != stuck)
    for guest in (leader, watchers[stuck]):
        guest.leave()
    host.stop()
    for guest in (leader, watchers[stuck]):
        assert Guest(host.server, host.code, guest.name).person == guest.person
    assert (host.points()[leader.name], host.points()[watchers[stuck].name]) == (8, 2)


@pytest.mark.parametrize("games_before", [0, 1])
def test_whoever_leaves_and_comes_straight_back_has_their_seat_again(host, games_before):
    guests = host.evening(*FOUR)
    for _ in range(games_before):
        play_rounds(guests)
        host.next_game(guests)
    hand = guests[0].at.view["hand"]
    guests[0].leave()
    back = Guest(host.server, host.code, "Ada")
    assert (back.table() is not None, back.sit().view["hand"]) == (True, hand)
    assert [each["bot"] for each in back.at.state["room"]["members"]] == [None] * 4


def test_whoever_has_gone_home_earns_nothing_and_is_not_in_the_next_evening(host):
    gone, *guests = everyone = host.evening(*FOUR)
    play_rounds(everyone)
    host.buzzer()
    points = host.points()["Ada"]
    gone.leave()
    host.deal_next()
    for _ in range(2):
        host.open_game(guests)
        play_rounds(guests)
        host.stop()
        assert host.report()["Ada"]["points"] == points
        host.start(10)
    assert "Ada" not in host.points()


def test_a_guest_who_rested_is_dealt_into_the_next_evening_if_their_page_is_open(host):
    guests = host.evening(*FOUR[:3])
    for guest in guests:
        guest.follow()
    play_turns(guests, 1)
    host.buzzer()
    host.stop()
    host.start(10)
    assert len(host.news()["tables"][0]["people"]) == 3


def test_a_dropped_phone_holds_nobody_up_and_is_not_dealt_in_until_it_is_back(host):
    guests = host.evening(*FOUR)
    dropped = on_turn(guests)
    guests.remove(dropped)
    dropped.stand_up()
    host.server.wait_for_present(guests[0].at.code, 3)
    host.server.advance(STAND_IN_AFTER)
    guests[0].at.until(lambda state: state["view"]["pile"])
    for guest in guests:
        while not guest.at.sync()["view"]["legal"]:
            play_turns(guests, 1) or host.server.advance(STAND_IN_AFTER)
        guest.answer()
    host.next_game(guests)
    assert len(guests[0].at.view["lives"]) == 3
    dropped.sit()
    play_turns(guests, 12)
    host.next_game([*guests, dropped])
    assert dropped.at.view["hand"]


def test_a_place_is_handed_to_a_borrowed_phone(host):
    (ada, *_) = host.evening(*FOUR)
    hand, old = ada.at.view["hand"], ada.token
    pin = host.tries("hand_over", person=ada.person).json()["pin"]
    assert knock(host, pin="1234567").json()["code"] == "bad_pin"
    ada.token = knock(host, pin=pin).json()["token"]
    assert ada.at.next("error")["code"] == "removed"
    assert ada.sit().view["hand"] == hand
    assert host.news(old)["code"] == "bad_token"
    assert knock(host, pin=pin).json()["code"] == "bad_pin"


def test_a_stranger_is_removed_and_locked_out(host):
    (*_, stranger) = host.evening(*FOUR)
    host.do("remove", person=stranger.person)
    host.do("lock", locked=True)
    assert stranger.at.next("error")["code"] == "removed"
    assert knock(host, name="Dee").json()["code"] == "room_locked"
    assert "Dee" not in host.points()


def test_while_the_host_is_away_the_earliest_guest_runs_it(host):
    ada, ben, _ = host.admit(*FOUR[:3])
    pages, own = [ada.follow(), ben.follow()], host.follow()
    host.server.advance(2 * HOST_ABSENCE)
    assert host.tries("start", ada.token).json()["code"] == "not_host"
    own.close()
    eventually(
        lambda: (
            host.server.advance(HOST_ABSENCE)
            or host.tries("lock", ada.token, locked=False).is_success
        ),
        "a stand-in",
    )
    assert pages[0].next("party")["leads"]
    assert host.tries("start", ben.token).json()["code"] == "not_host"
    host.follow()
    assert host.tries("start", ada.token).json()["code"] == "not_host"


def test_a_host_who_plays_runs_it_from_their_seat(host):
    address = f"api/gatherings/{host.code}/people"
    own = host.server.http.post(address, json={"name": "Ada"}, headers=bearing(host.token)).json()
    host.admit(*FOUR[1:])
    assert host.tries("start", own["token"]).is_success


def test_when_everyone_drops_the_evening_waits_for_them(host):
    guests = host.evening(*FOUR)
    play_turns(guests, 3)
    was, view = host.programme, guests[0].at.sync()["view"]
    for guest in guests:
        guest.stand_up()
    host.server.wait_for_present(guests[0].table()["code"], 0)
    host.server.advance(DESERTED_AFTER + 1)
    host.server.advance(900)
    assert host.programme["paused"]
    assert guests[0].sit().view == view
    eventually(lambda: host.programme == was, "the evening to carry on")


def test_one_that_nobody_comes_back_to_ends_and_then_expires(host):
    host.admit(*FOUR)
    host.start(40)
    for _ in range(2):
        host.server.advance(LONGEST_PAUSE)
        programme = host.programme
    assert programme["stage"] == "over"
    eventually(
        lambda: host.server.advance(8 * DAY) or host.summary().get("code") == "room_expired",
        "expiry",
    )


@pytest.mark.parametrize("stage", ["playing", "standings"])
def test_a_killed_server_resumes_the_same_game_and_standings(start_server, stage):
    host = PartyHost(start_server())
    guests = host.evening(*FOUR)
    play_rounds(guests)
    host.next_game(guests)
    play_turns(guests, 5, errors=(1,))
    (late,) = host.admit("Eve")
    late.sit().do("predict", seq=late.at.state["seq"], seat=2)
    if stage == "standings":
        host.buzzer()
    was, points, counts = host.programme, host.points(), host.counts()
    views = [guest.at.sync()["view"] for guest in guests]
    host.server.stop()
    clock = type(host.server.clock)(host.server.clock.now() + 1200)
    host.server = start_server(clock=clock)
    assert (host.points(), host.counts()) == (points, counts)
    if stage == "playing":
        assert [guest.sit(host.server).view for guest in guests] == views
        assert late.sit(host.server).state["predicting"]["seat"] == 2
        eventually(lambda: host.programme == was, "the evening to carry on")
    assert (host.programme["games"], host.programme["minutes_left"]) == (
        was["games"],
        pytest.approx(was["minutes_left"], abs=1),
    )


def test_two_servers_run_one_evening(start_server, postgres_url):
    one, two = (start_server(postgres_url) for _ in range(2))
    host = PartyHost(one)
    guests = host.evening(*FOUR)
    two.advance(one.clock.now() - two.clock.now())
    news = PartyHost(two, host.code, host.token).follow()
    (late,) = host.admit("Eve")
    late.sit(two).do("predict", seq=late.at.state["seq"], seat=0)
    play_rounds(guests)
    host.stop()
    while (frame := news.next("party"))["programme"]["stage"] != "over":
        pass
    assert {row["name"]: row["points"] for row in frame["guests"]} == host.points()
    assert host.report()["Eve"]["predicted"] == 1


def test_what_the_first_format_saved_keeps_opening():
    saved = json.loads(
        (Path(__file__).parents[2] / "fixtures" / "party-format-1.json").read_bytes()
    )
    snapshot, table, step = (json.dumps(each).encode() for each in saved.values())
    party, room = Party.decoded(snapshot), decode_room(table)
    assert json.loads(party.encoded())["gathering"] == saved["party"]["gathering"]
    assert json.loads(stored.encode_step(stored.decode_step(step))) == saved["step"]
    was, mode = saved["table"]["belonging"], json.loads(stored.encode_room(room))["mode"]
    assert mode == {"type": "party", **was.pop("party"), **without(was, "called")}
    assert party.evening.games and room.mode.predictions


def test_a_leaver_can_still_fetch_their_game_for_their_history(server, host):
    ada, *_ = host.evening("Ada", "Ben", "Cy")
    asked = {"code": ada.at.code, "game": 1, "token": ada.token}
    ada.leave()
    host.tries("lock", locked=True)
    assert server.http.post("api/page/collect", json=asked).json() is None
    host.stop()
    assert "Ada" in server.http.post("api/page/collect", json=asked).json()["record"]
    assert server.http.post("api/page/collect", json=asked | {"token": "x"}).status_code == 403
