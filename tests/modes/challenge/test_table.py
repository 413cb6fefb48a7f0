"""A room that holds the day's deal, or a game against a rival."""

import json
from pathlib import Path

import pytest

from ninetynine.modes.registry import decode_room
from ninetynine.records import Record
from ninetynine.rooms.stored import encode_room
from tests.solo.test_daily import highest, played
from tests.support.clients import play_out


def test_a_room_plays_the_days_game_across_a_restart_and_allows_no_help(start_server):
    server = start_server()
    you = server.host(day="2027-01-01")
    you.do("set_options", pace="instant", hints=True)
    assert (you.refused("hint"), you.refused("add_guest", name="Ben")) == (
        "hints_off",
        "wrong_phase",
    )
    assert server.http.post(f"api/rooms/{you.code}/seats", json={"name": "Ben"}).is_client_error
    you.play()
    server.stop()
    server = start_server()
    play_out([you := server.connect(you.code, you.token)])
    record = Record.from_json(server.http.get(f"api/rooms/{you.code}/record").text)
    assert [move.move for move in record.moves] == played("2027-01-01", highest)[1]
    assert you.refused("start") == "wrong_phase"


@pytest.mark.parametrize(
    "asked",
    [{"day": "1/1/2027"}, {"rival": "nobody"}, {"day": "2027-01-01", "rival": "pip"},
     {"rival": "pip", "bots": ["easy"]}],
)  # fmt: skip
def test_a_challenge_that_makes_no_sense_is_refused(server, asked):
    assert server.http.post("api/rooms", json={"name": "Ada", **asked}).status_code == 400


def test_a_days_room_keeps_opening():
    snapshot = (Path(__file__).parents[2] / "fixtures" / "room-format-2-daily.json").read_bytes()
    room = decode_room(snapshot)
    assert room.mode.day == "2027-01-01"
    assert json.loads(encode_room(room))["state"] == json.loads(snapshot)["state"]


def test_a_rival_plays_its_own_rules_at_a_table_even_with_a_namesake(server):
    you = server.host("quartz", rival="quartz")
    you.do("set_options", pace="instant")
    state = play_out([you])
    assert (state["sheet"]["preset"], state["room"]["rival"]) == ("33-66-99", "quartz")
    assert you.member("Quartz 2")["face"] == "quartz"
