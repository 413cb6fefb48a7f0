"""A guest on a friend's device reaches what they were invited to, under limits, and no more."""

import json
from contextlib import closing, suppress
from typing import get_args

import pytest

from ninetynine.device import limits
from ninetynine.host.limits import FRAMES, REQUESTS, WRONG_GUESSES
from ninetynine.protocol.gathering_requests import GatheringRequest
from ninetynine.protocol.requests import AnyRequest
from tests.support.transports import OnADevice, Refused

REQUESTS_BY_TAG = {
    each.__struct_config__.tag: each for each in get_args(AnyRequest | GatheringRequest)
}
FILLERS = {
    "name": "Eve", "kind": "class", "game": 1, "command": {"type": "stop"}, "dialect": {},
    "person": 1, "rules": "classic", "players": 2, "file": "", "hands": [], "text": "Mia",
    "games": [{"level": 1, "marking": {}}], "topic": {}, "teams": 2, "seed": 1, "level": 1,
    "homework": "h" * 16, "attempt": "a" * 16, "result": "0000", "link": "",
}  # fmt: skip
OWN_FILLERS = {"seal": {"games": [{}]}}


@pytest.fixture
def device():
    with closing(OnADevice()) as device:
        yield device


@pytest.fixture
def table(device):
    return device.ask("new_room", name="Ada")


@pytest.fixture
def guest(device, table):
    return device.guest(table["code"])


def outcome(attempt, /, *arguments, **fields):
    try:
        attempt(*arguments, **fields)
    except Refused as refusal:
        return str(refusal)
    return "allowed"


def test_only_what_others_are_invited_to_has_a_secret_code(device, table):
    alone = device.ask("new_room", shared=False, name="Ada")["code"]
    assert (len(table["code"]), len(alone), alone[0]) == (12, 5, "V")


def test_no_request_reaches_anything_else_on_the_device_even_with_its_token(device, guest):
    others = [
        device.ask("new_room", shared=False, name="Ada"),
        device.ask("new_room", name="Ada"),
        device.ask("new_gathering", name="Year 3", kind="class"),
        device.ask("new_gathering", name="Friday", kind="party"),
    ]
    for other in others:
        place = {"code": other["code"], "token": other["token"]}
        outcomes = {
            tag: outcome(guest.ask, tag, **FILLERS | OWN_FILLERS.get(tag, {}), **place)
            for tag in REQUESTS_BY_TAG
        }
        allowed = {tag for tag, each in outcomes.items() if each == "allowed"}
        assert allowed == {"presets", "rules", "length", "endless", "register"}
        assert {*outcomes.values()} == {"allowed", "unknown_room", "not_host"}
        for how in ("connect", "follow"):
            assert outcome(guest.open, how, **place) == "unknown_room"


def test_a_guest_cannot_erase_the_table_or_have_a_backup_read(guest, table):
    assert outcome(guest.ask, "discard", **table) == "not_host"
    guest.send(json.dumps({"id": 1, "type": "check_room", "room": {}}))
    assert outcome(guest.take, 0, "answer") == "bad_request"


def test_a_records_name_does_not_give_away_the_invitation(device, guest, table):
    guest.ask("new_seat", code=table["code"], name="Ben")
    ada = device.open("connect", table["code"], table["token"])
    ada.send("start")
    ada.send("finish")
    record = guest.ask("record", code=table["code"])
    assert record["name"] == f"99-{table['code'][:4]}-1.json"
    assert table["code"] not in record["text"]


def test_a_new_address_brings_no_more_guesses_at_a_hand_over_number(device, table):
    def guess(number):
        stranger = device.guest(table["code"], f"stranger {number}")
        return outcome(stranger.ask, "new_seat", code=table["code"], pin="123456")

    guesses = [guess(number) for number in range(2 * WRONG_GUESSES.burst)]
    assert set(guesses[: WRONG_GUESSES.burst]) == {"bad_pin"}
    assert "too_fast" in guesses


def test_one_guests_flood_is_refused_and_costs_the_others_nothing(device, guest, table):
    code, seat = table["code"], guest.open("connect", table["code"], None)
    with suppress(Refused):
        for _ in range(100 * REQUESTS.burst):
            guest.ask("knock", code=code)
        pytest.fail("no request was refused")
    for _ in range(100 * FRAMES.burst):
        seat._send('{"type": "ping"}')
        if (frame := seat._receive())["type"] == "error":
            break
    assert frame["code"] == "too_fast"
    assert device.guest(code, "Ben").ask("knock", code=code)["players"] == ["Ada"]


def test_a_guest_has_only_so_many_calls_open_and_so_long_a_message(guest, table):
    guest.send(" " * (limits.MESSAGE_BYTES + 1))
    assert outcome(guest.take, 0, "answer") == "too_large"
    opened = [
        outcome(guest.open, "connect", table["code"], None)
        for _ in range(limits.CALLS_PER_GUEST + 1)
    ]
    assert opened == ["allowed"] * limits.CALLS_PER_GUEST + ["too_fast"]


def test_a_guest_who_has_gone_is_no_longer_at_the_table(device, guest, table):
    ada = device.open("connect", table["code"], table["token"])
    guest.open("connect", table["code"], guest.ask("new_seat", **table, name="Ben")["token"])
    assert (device.call(device.worker.beat), len(ada.sync()["presence"]["here"])) == (1, 2)
    device.call(device.worker.forget, "a guest")
    assert (device.call(device.worker.beat), len(ada.sync()["presence"]["here"])) == (0, 1)


@pytest.mark.parametrize("kind", limits.PEOPLE)
def test_a_device_refuses_more_people_than_it_can_serve(device, kind):
    code = device.ask("new_gathering", name="Friday", kind=kind)["code"]

    def arrive(number):
        page, key = device.guest(code, f"page {number}"), f"{number:022}"
        page.open(
            "follow",
            code,
            page.ask("join_gathering", code=code, name=f"P{number}", key=key)["token"],
        )

    for number in range(limits.PEOPLE[kind]):
        arrive(number)
    assert outcome(arrive, 99) == "room_full"
    assert device.ask("join_gathering", code=code, name="P0", key=f"{0:022}")
