"""An evening, through the documented routes and the room protocol."""

import asyncio
import csv
import io
from collections import Counter

import pytest

from ninetynine.modes.party.limits import TWIST_SHOWN
from ninetynine.records import Record, replay
from tests.support.classes import bearing, following
from tests.support.evenings import bytes_to_admit
from tests.support.parties import play_rounds, play_turns

FOUR = ["Ada", "Ben", "Cy", "Dee"]


def crowd(count):
    return [f"Guest {number}" for number in range(count)]


def seated(guest):
    return sorted(m["name"] for m in guest.at.sync()["room"]["members"] if m["seat"] is not None)


def test_start_answers_once_everyone_is_dealt_in_without_hints(host):
    guests = host.admit(*crowd(7))
    assert guests[0].table() is None
    host.start(40)
    states = [guest.sit().state for guest in guests]
    assert {len(state["view"]["hand"]) for state in states} == {3}
    assert sorted({len(state["view"]["lives"]) for state in states}) == [3, 4]
    (leader, *_) = (guest.at for guest in guests if guest.at.view["legal"])
    assert leader.state["seconds_left"] == TWIST_SHOWN + 10
    assert leader.refused("hint") == "hints_off"
    assert leader.refused("finish") == leader.refused("leave") == "not_host"
    assert host.server.http.post(f"api/rooms/{leader.code}/seats", json={"name": "X"}).is_error


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ({"minutes": 9}, "minutes"),
        ({"minutes": 91}, "minutes"),
        ({"table_size": 7}, "table_size"),
        ({"teams": 5}, "teams"),
        ({"rules": "clasic"}, "classic"),
        ({"teams": 4}, "4 guests"),
    ],
)
def test_a_bad_choice_is_named_and_changes_nothing(host, body, says):
    host.admit(*FOUR[:3])
    refused = host.ask("POST", "start", json=body)
    assert refused.is_client_error and says in refused.json()["message"]
    assert host.programme is None and host.news()["chosen"]["teams"] == 0


def test_only_the_host_runs_it(host):
    (ada, *_) = host.admit(*FOUR)
    for path in ("start", "stop"):
        address = f"api/gatherings/{host.code}/{path}"
        assert host.server.http.post(address, headers=bearing(ada.token)).status_code == 403
        assert host.server.http.post(address).json()["code"] == "bad_token"
    assert host.server.http.get(f"api/gatherings/{host.code}/report").is_client_error


def test_a_hundred_are_seated_and_the_next_is_told_why_not(host):
    guests = host.admit(*crowd(100))
    full = host.server.http.post(f"api/gatherings/{host.code}/people", json={"name": "Late"})
    assert (full.json()["code"], full.json()["most"]) == ("room_full", 100)
    host.start(40)
    assert [len(table["people"]) for table in host.news()["tables"]] == [5] * 20
    looks = {(each["face"], each["colour"]) for each in host.news()["guests"]}
    assert len(looks) == 100
    assert set(Counter(colour for _, colour in looks).values()) == {6, 7}
    host.do("final")
    host.deal_next()
    assert sum(guest.whereabouts()["watching"] is not None for guest in guests) == 94


def test_tables_end_together_and_are_mixed_again(host):
    guests = host.evening(*crowd(12))
    before = {guest.name: set(seated(guest)) for guest in guests}
    play_rounds(guests, 2)
    host.buzzer()
    assert {guest.at.sync()["phase"] for guest in guests} == {"over"}
    assert abs(sum(host.points().values()) - 5 * 12) <= 3
    host.deal_next()
    host.open_game(guests)
    assert all(set(seated(guest)) != before[guest.name] for guest in guests)


def test_wrong_and_late_calls_cost_a_point_each_in_the_standings_and_not_in_the_game(host):
    guests = host.evening(*FOUR)
    play_turns(guests, 4)
    host.next_game(guests)
    assert host.programme["twist"] == "calls"
    before = host.points()
    play_turns(guests, 1, errors=(1, 0))
    play_turns(guests, 2, errors=(0,))
    moved = guests[0].at.sync()["moved_seq"]
    host.server.advance(15.1)
    guests[0].at.until(lambda state: state["moved_seq"] > moved)
    assert sum(asked for asked, _ in host.counts().values()) == 3
    host.stop()
    assert guests[0].at.sync()["view"]["points"] == [0] * 4
    assert sorted(host.points()[name] - before[name] for name in FOUR) in (
        [4, 4, 5, 5],
        [3, 5, 5, 5],
    )
    assert sum(right for _, right in host.counts().values()) == 2


def test_a_prediction_scores_once_is_told_to_nobody_else_and_leaves_the_record_whole(host):
    guests = host.evening(*FOUR)
    watchers = host.admit("Eve", "Flo", "Gus", "Hal")
    assert guests[0].at.refused("predict", seq=guests[0].at.sync()["seq"], seat=1) == "wrong_phase"
    for seat, watcher in enumerate(watchers):
        at = watcher.sit()
        assert (watcher.table(), at.view["hand"], at.state["seat"]) == (None, [], None)
        assert at.refused("predict", seq=at.state["seq"], seat=4) == "unknown_member"
        at.do("predict", seq=at.state["seq"], seat=seat)
        assert at.state["predicting"] == {"seat": seat, "worth": 2, "points": 0}
        assert at.refused("predict", seq=at.state["seq"], seat=0) == "stale"
    early = watchers[0].at.state["seq"]
    play_rounds(guests)
    assert watchers[0].at.refused("predict", seq=early, seat=0) == "stale"
    assert not any("predicting" in frame for frame in guests[0].at.frames)
    stuck = guests[0].at.view["last_fold"]["seat"]
    host.stop()
    assert [host.points()[each.name] for each in watchers] == [
        4 + 2 * (n == stuck) for n in range(4)
    ]
    saved = host.server.http.get(f"api/rooms/{guests[0].at.code}/record").text
    *_, end = replay(Record.from_json(saved))
    assert list(end.views[0].points) == guests[0].at.sync()["view"]["points"]


def test_the_final_is_a_knock_out_of_the_leaders_and_whoever_is_out_predicts(host):
    guests = host.evening(*crowd(7))
    play_rounds(guests, 3)
    host.do("final")
    ranked = host.news()["guests"]
    host.deal_next()
    host.open_game(guests)
    places = sorted(row["place"] for row in ranked if row["name"] in seated(guests[0]))
    assert places == [row["place"] for row in ranked[:4]]
    assert host.tries("add_time").json()["code"] == "wrong_phase"
    play_rounds(guests)
    assert sum("predicting" in guest.at.sync() for guest in guests) == 4
    before = host.points()
    play_rounds(guests, 2)
    assert host.programme["stage"] == "over"
    gains = sorted(host.points()[name] - before[name] for name in before)
    assert gains == [0, 0, 0, 0, 7, 13, 20]
    assert len({award["person"] for award in host.news()["awards"]}) == 7


def test_any_rules_are_played_for_points_with_nobody_sitting_out(host):
    guests = host.evening(*FOUR, rules="taiwanese", forfeit="Sing a line")
    play_rounds(guests, 2)
    state = guests[0].at.sync()
    assert (state["view"]["hand_sizes"], sum(state["view"]["points"])) == ([5] * 4, 6)
    assert state["sheet"]["forfeit"] == "Sing a line"


def test_pausing_and_adding_time_move_the_end(host):
    guests = host.evening(*FOUR)
    was = host.programme
    host.do("pause", paused=True)
    host.server.advance(600)
    assert {
        guest.at.refused("move", seq=guest.at.sync()["seq"], move="fold") for guest in guests
    } == {"paused"}
    host.do("pause", paused=False)
    assert host.programme == was
    host.do("add_time", minutes=10)
    assert (host.programme["minutes_left"], host.programme["games"]) == (50, was["games"] + 2)
    host.do("add_time", minutes=60)
    assert host.tries("add_time", minutes=21).json()["most"] == 90


def test_adding_time_does_not_undo_skipping_to_the_final(host):
    play_rounds(host.evening(*FOUR))
    assert not host.summary()["final_next"]
    host.do("final")
    assert host.tries("add_time").json()["reason"] == "skipped"
    assert host.programme["cut_short"] and host.summary()["final_next"]
    host.deal_next()
    assert host.programme["is_final"]


def test_an_arrival_is_told_as_one_row(host):
    host.admit(*FOUR[:3])
    own, page = host.follow(), host.admit("Dee")[0].follow()
    (eve,) = host.admit("Eve")
    news = page.next("guests")
    assert (news["headcount"], [row["name"] for row in news["changed"]]) == (5, ["Eve"])
    eve.leave()
    assert page.next("guests") == {"type": "guests", "headcount": 4, "dropped": [eve.person]}
    assert [frame["type"] for frame in own.frames].count("party") == 1


def test_what_admitting_a_crowd_sends_grows_almost_in_step_with_it():
    few, many = (asyncio.run(bytes_to_admit(count)) for count in (30, 100))
    assert many / 100 < 1.5 * few / 30


def test_teams_are_balanced_can_be_rearranged_and_share_a_colour(host):
    guests = host.admit(*crowd(5))
    host.do("choose", teams=2)
    (late,) = host.admit("Late")
    teams = {row["person"]: row["team"] for row in host.news()["guests"]}
    assert sorted(teams.values()) == [0, 0, 0, 1, 1, 1]
    host.do("set_team", person=late.person, team=1 - teams[late.person])
    host.start(40)
    colours = [member["colour"] for member in guests[0].sit().state["room"]["members"]]
    assert sorted(map(colours.count, set(colours))) == [2, 4]


def test_a_second_evening_starts_level_and_the_report_adds_them_up(host):
    guests = host.evening("=Ada", *FOUR[1:])
    play_rounds(guests)
    host.stop()
    first = host.points()
    assert guests[0].table() is None
    host.start(10)
    assert set(host.points().values()) == {0}
    host.open_game(guests)
    play_rounds(guests)
    host.stop()
    report = host.report()
    assert {name: report[name]["points"] - host.points()[name] for name in first} == first
    rows = list(
        csv.DictReader(io.StringIO(host.ask("GET", "report.csv").content.decode("utf-8-sig")))
    )
    assert (rows[0]["name"], int(rows[0]["points"])) == ("'=Ada", report["=Ada"]["points"])
    in_chinese = host.ask("GET", "report.csv", params={"language": "zh-Hant", "separator": ";"})
    assert in_chinese.content.decode("utf-8-sig").startswith('"姓名";"編號";')


def test_the_tv_sees_every_table_and_no_card(host):
    guests = host.evening(*crowd(8))
    tv = following(host.server, host.code, None)
    assert len(tv.next("glances")["tables"]) == 2
    play_turns(guests, 1)
    (glance,) = tv.next("glances")["tables"]
    onlooker = host.server.connect(glance["code"])
    assert (glance["total"], onlooker.view["hand"]) == (onlooker.view["total"], [])
    del tv.greeting["sheet"]
    held = [card for guest in guests for card in guest.at.sync()["view"]["hand"]]
    assert not any(repr(card) in repr(tv.frames) for card in held)
    assert "token" not in repr(tv.frames) and not tv.greeting["leads"]
