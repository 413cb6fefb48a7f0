"""Rate limits slow down guessers and floods, and never a class or a quick player."""

import pytest
from websockets.exceptions import ConnectionClosed

from ninetynine.host import limits
from ninetynine.host.throttle import Throttle
from ninetynine.refusals import Refusal
from tests.support.clients import play_out
from tests.support.clocks import ManualClock
from tests.support.rules import LAVISH, all_tens

ELSEWHERE = {"x-forwarded-for": "192.0.2.7"}


@pytest.fixture
def server(start_server):
    return start_server(rate_limits=True, trusted_proxies=("127.0.0.1",))


def look_up(server, code, **request):
    return server.http.get(f"api/rooms/{code}", **request).status_code


def guess_until_refused(server):
    assert [look_up(server, "AAAA") for _ in range(61)] == [404] * 60 + [429]


def test_guessing_slows_to_one_code_in_two_seconds_by_any_route(server):
    code = server.http.post("api/rooms", json={"name": "Ada"}, headers=ELSEWHERE).json()["code"]
    guess_until_refused(server)
    for guess in (code, "AAAA"):
        for route in ("", "/record", "/qr.svg"):
            assert look_up(server, guess + route) == 429
        assert server.http.post(f"api/rooms/{guess}/seats", json={"name": "B"}).status_code == 429
        assert server.connect(guess).greeting["code"] == "too_fast"
        assert server.connect(guess, "a-made-up-token").greeting["code"] == "too_fast"
    assert look_up(server, "AAAA", headers=ELSEWHERE) == 404
    server.advance(2)
    assert [look_up(server, "AAAA") for _ in range(2)] == [404, 429]


def test_the_page_itself_does_not_say_whether_a_code_is_right(server):
    assert server.http.get(server.host().code).content == server.http.get("AAAA").content


def test_guesses_made_all_at_once_are_all_paid_for():
    clock = ManualClock()
    throttle = Throttle(clock, enabled=True)
    guesses = [throttle.guessing("192.0.2.7", "AAAA") for _ in range(100)]
    for guess in guesses:
        guess.__enter__()
    for guess in guesses:
        guess.__exit__(Refusal, Refusal("unknown_room"), None)
    clock.advance(80)
    with pytest.raises(Refusal, match="Too many"), throttle.guessing("192.0.2.7", "AAAA"):
        pass


def test_hand_over_numbers_cannot_be_guessed_quickly_either(server):
    seats = f"api/rooms/{server.host().code}/seats"
    answers = [server.http.post(seats, json={"pin": "000000"}).status_code for _ in range(61)]
    assert answers == [403] * 60 + [429]


def test_a_class_of_thirty_on_one_address_joins_and_plays_while_one_pupil_guesses(server):
    hosts = [server.host("Pupil 0", rules=all_tens(lives=1)) for _ in range(5)]
    guess_until_refused(server)
    for host in hosts:
        table = [host]
        for number in range(1, 6):
            assert look_up(server, host.code) == 200
            table.append(server.join(host.code, f"Pupil {number}"))
        host.do("start")
        assert play_out(table)["phase"] == "over"


def test_thirty_pupils_can_each_mistype_the_code_and_still_get_in(server):
    for _ in range(2):
        room = server.http.post("api/rooms", json={"play": False}, headers=ELSEWHERE).json()
        for number in range(15):
            assert look_up(server, "AAAA") == 404
            assert server.join(room["code"], f"Pupil {number}").state["seat"] == number


def test_a_guesser_cannot_keep_classmates_from_their_seats_after_a_restart(server, start_server):
    ada = server.host()
    server.stop()
    server = start_server(rate_limits=True)
    guess_until_refused(server)
    assert server.connect(ada.code, ada.token).state["seat"] == 0


def test_twenty_frames_a_second_are_never_throttled_even_when_they_arrive_in_bunches(server):
    ada = server.host()
    for _ in range(20):
        for _ in range(59):
            ada.send("react", reaction="clap")
        ada.sync()
        server.advance(3)
    assert sum(frame["type"] == "reaction" for frame in ada.frames) == 20 * 59


def test_a_flood_of_frames_is_refused_and_then_hung_up_on(server):
    ada, ben = server.table("Ada", "Ben")
    flooder = server.connect(ada.code)
    for _ in range(100):
        flooder.sync()
    assert {flooder.refused("ping") for _ in range(501)} == {"too_fast"}
    with pytest.raises(ConnectionClosed):
        flooder.receive()
    assert ada.play()["seq"] == ben.sync()["seq"]


def test_one_address_opens_two_hundred_rooms_an_hour(server):
    def open_room(**request):
        return server.http.post("api/rooms", json={"name": "Ada"}, **request)

    assert {open_room().status_code for _ in range(200)} == {201}
    assert open_room().json()["code"] == "too_many_rooms"
    assert open_room(headers=ELSEWHERE).status_code == 201
    server.advance(19)
    assert [open_room().status_code for _ in range(2)] == [201, 429]


def test_a_room_that_is_refused_uses_up_no_allowance(server):
    for _ in range(limits.NEW_ROOMS.burst):
        assert server.http.post("api/rooms", json={"name": "Ada", "rules": "?"}).is_client_error
    assert server.http.post("api/rooms", json={"name": "Ada"}).status_code == 201


def test_requests_are_limited_but_the_page_and_health_check_are_not(server):
    answers = [server.http.get("api/page/site").status_code for _ in range(601)]
    assert answers == [200] * 600 + [429]
    assert server.http.get("").status_code == server.http.get("healthz").status_code == 200


def test_analyses_are_limited_but_a_length_that_a_classmate_has_asked_for_is_free(server):
    def ask_length(players):
        body = {"rules": all_tens(lives=1), "players": players}
        return server.http.post("api/page/length", json=body).status_code

    assert {ask_length(2) for _ in range(30)} == {200}
    record = f"{server.host().code}/record"
    assert [look_up(server, record) for _ in range(120)] == [404] * 119 + [429]
    assert (ask_length(2), ask_length(3)) == (200, 429)
    server.advance(1)
    assert ask_length(3) == 200


@pytest.mark.parametrize("path", ["api/rooms", "api/page/rules", "socket"])
def test_costly_rules_use_up_an_addresss_share_of_the_server(server, monkeypatch, path):
    ada = server.host()
    monkeypatch.setattr(limits, "WORK_MILLISECONDS", limits.Rate(1, 1))
    body = {"name": "Ada", "rules": LAVISH}
    if path == "socket":
        ada.do("set_rules", rules=LAVISH)
    else:
        server.http.post(path, json=body)  # This one may run out part of the way through.
    assert server.http.post("api/rooms", json=body).json()["code"] == "too_fast"
    assert ada.refused("set_rules", rules=LAVISH) == "too_fast"
    assert ada.do("add_bot")["phase"] == "lobby"
    assert server.http.post("api/rooms", json=body, headers=ELSEWHERE).status_code == 201


def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(start_server):
    server = start_server(rate_limits=True)
    guess_until_refused(server)
    assert look_up(server, "AAAA", headers=ELSEWHERE) == 429


def test_all_rate_limits_can_be_lifted(start_server):
    server = start_server(rate_limits=False)
    ada = server.host()
    assert {look_up(server, "AAAA") for _ in range(100)} == {404}
    assert {ada.sync()["phase"] for _ in range(200)} == {"lobby"}


@pytest.mark.parametrize(
    ("trusted", "warnings"), [((), 1), (("10.0.0.0/8",), 1), (("127.0.0.1",), 0)]
)
@pytest.mark.parametrize("over", ["http", "socket"])
def test_a_proxy_that_is_not_trusted_is_reported_once(
    start_server, caplog, trusted, warnings, over
):
    ada = (server := start_server(trusted_proxies=trusted)).host()
    assert not caplog.messages
    for _ in range(3):
        if over == "http":
            server.http.get("healthz", headers=ELSEWHERE)
        else:
            server.connect(ada.code, additional_headers=ELSEWHERE)
    ada.sync()
    assert caplog.text.count("--trusted-proxies 127.0.0.1") == warnings
