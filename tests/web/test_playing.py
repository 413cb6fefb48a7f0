"""The room protocol, as a program written against docs/programmers/protocol.md uses it."""

import pytest

from ninetynine import preset_names
from ninetynine.records import Record, replay
from tests.support.clients import play_out, play_turn


def record_of(server, code, **query):
    record = Record.from_json(server.http.get(f"api/rooms/{code}/record", params=query).content)
    assert list(replay(record))
    return record


def test_a_room_opens_in_the_lobby_with_its_creator_as_host(server):
    ada = server.host("Ada", rules="classic")
    assert (ada.state["phase"], ada.state["seat"], ada.view) == ("lobby", 0, None)
    assert ada.state["room"]["host"] == ada.id
    assert server.http.get("healthz").status_code == 200


def test_a_host_need_not_play(server):
    ticket = server.http.post("api/rooms", json={"name": "Teacher", "play": False}).json()
    assert ticket["seat"] is None
    teacher = server.connect(ticket["code"], ticket["token"])
    assert teacher.refused("start") == "too_few_players"
    assert server.join(teacher.code, "Ben").state["seat"] == 0
    teacher.do("add_bot", level="easy")
    assert (teacher.do("start")["seat"], teacher.view["hand"]) == (None, [])


@pytest.mark.parametrize("rules", preset_names())
def test_people_and_a_bot_play_each_preset_to_a_winner(server, rules):
    people = server.table("Ada", "Ben", bots=["easy"], rules={"base": rules, "lives": 1})
    assert server.http.get(f"api/rooms/{people[0].code}/record").json()["code"] == "no_record"
    view = play_out(people)["view"]
    record = record_of(server, people[0].code)
    assert record.winner == view["winner"]
    if record.rules.goal:
        assert view["points"][record.winner] == max(view["points"]) >= record.rules.goal
    else:
        assert [seat for seat, lives in enumerate(view["lives"]) if lives] == [record.winner]


def test_the_hard_bot_plays_and_gives_hints(server):
    (ada,) = server.table("Ada", bots=["hard"], rules={"lives": 1})
    ada.send("hint")
    hint = ada.next("hint")
    assert hint["move"] in ada.view["legal"]
    assert hint["reason"]["code"]
    ada.do("set_options", hints=False)
    assert ada.refused("hint") == "hints_off"
    assert play_out([ada])["phase"] == "over"


def test_stale_is_checked_before_anything_else(server):
    ada, ben = server.table("Ada", "Ben")
    seq = ada.state["seq"]
    ada.play()
    for client in (ada, ben, server.connect(ada.code)):
        assert client.refused("move", seq=seq, move="nonsense") == "stale"


def test_joining_and_reacting_do_not_make_a_move_stale(server):
    ada, ben = server.table("Ada", "Ben")
    seq, move = ada.state["seq"], ada.view["legal"][0]["move"]
    server.join(ada.code, "Cy")
    ben.do("react", reaction="clap")
    assert ada.next("reaction") == {"type": "reaction", "member": ben.id, "reaction": "clap"}
    assert ada.do("move", seq=seq, move=move)["seq"] == seq + 2


def test_a_refused_move_changes_nothing_and_is_told_to_its_sender_alone(server):
    ada, ben = server.table("Ada", "Ben")
    seq = ada.state["seq"]
    assert ada.refused("move", seq=seq, move="fold") == "illegal_move"
    assert ben.refused("move", seq=seq, move=ben.view["hand"][0]) == "not_your_turn"
    assert ada.sync()["seq"] == seq
    assert [frame["code"] for frame in ben.frames if frame["type"] == "error"] == ["not_your_turn"]


def test_the_host_arranges_the_seats_and_chooses_the_dealer(server):
    ada = server.host()
    ben, cy = server.join(ada.code, "Ben"), server.join(ada.code, "Cy")
    assert ada.refused("arrange", order=[ada.id, ada.id, ben.id]) == "unknown_member"
    ada.do("arrange", order=[cy.id, ada.id, ben.id])
    ada.do("set_dealer", member=ada.id)
    ada.do("start")
    assert [client.sync()["seat"] for client in (cy, ada, ben)] == [0, 1, 2]
    assert (ada.view["dealer"], ada.view["turn"]) == (1, 2)


def test_a_pause_holds_people_bots_and_the_clock(server):
    ada, ben = server.table("Ada", "Ben", options={"clock": 10})
    seq = ada.do("pause")["seq"]
    server.advance(60)
    assert ada.refused("move", seq=seq, move=ada.view["legal"][0]["move"]) == "paused"
    assert ben.sync()["seq"] == seq
    assert ada.do("pause", paused=False)["seconds_left"] == 10


def test_finishing_early_gives_the_game_to_the_most_lives(server):
    people = server.table("Ada", "Ben")
    while people[0].sync()["view"]["round"] == 1:
        play_turn(people)
    view = people[0].do("finish")["view"]
    assert view["lives"][view["winner"]] == 5
    record = record_of(server, people[0].code)
    assert (record.stopped, record.winner) == (True, view["winner"])


def test_finishing_level_is_a_tie(server):
    ada, _ = server.table("Ada", "Ben")
    state = ada.do("finish")
    assert (state["phase"], ada.view["winner"], state["room"]["places"]) == ("over", None, [1, 1])
    assert record_of(server, ada.code).winner is None


def test_a_room_lists_its_last_twenty_games(server):
    ada, _ = server.table("Ada", "Ben")
    for _ in range(22):
        ada.do("finish")
        ada.do("start")
    assert [game["number"] for game in ada.state["room"]["games"]] == list(range(3, 23))
    assert record_of(server, ada.code, game=3).stopped
    assert server.http.get(f"api/rooms/{ada.code}/record?game=2").status_code == 404


def test_a_shared_device_is_shown_only_the_hand_on_turn(server):
    ada = server.host()
    ada.do("add_guest", name="Ben")
    cy = server.join(ada.code, "Cy")
    ada.do("set_rules", rules={"cards": {"4": "+4", "K": "+10"}})
    first = ada.do("start")["view"]["hand"]
    assert (ada.play()["seat"], ada.view["seat"]) == (1, 1)
    assert not set(first) & set(ada.view["hand"])
    assert ada.play()["view"]["hand"] == []
    assert cy.sync()["view"]["legal"]


class TestManualDraw:
    RULES = {"draw": "manual", "cards": {"K": "+10"}}  # noqa: RUF012

    def test_the_next_card_waits_for_a_prompt_draw(self, server):
        ada, ben = server.table("Ada", "Ben", rules=self.RULES)
        ada.play()
        ben.send("move", seq=ben.sync()["seq"], move=ben.view["legal"][0]["move"])
        ada.do("draw")
        assert ben.sync()["view"]["hand_sizes"] == [3, 2]

    def test_a_slow_player_stays_a_card_short(self, server):
        ada, ben = server.table("Ada", "Ben", rules=self.RULES)
        ada.play()
        ben.send("move", seq=ben.sync()["seq"], move=ben.view["legal"][0]["move"])
        server.advance(2)
        assert ben.sync()["view"]["hand_sizes"] == [2, 2]
        assert ada.refused("draw") == "illegal_move"

    def test_bots_wait_for_the_draw_and_always_draw_themselves(self, server):
        (ada,) = server.table("Ada", bots=["medium"], rules=self.RULES)
        assert ada.play()["view"]["turn"] == 1
        ada.do("draw")
        assert ada.until(lambda state: state["view"]["turn"] == 0)["view"]["hand_sizes"] == [3, 3]
        play_out([ada])
        assert any(move.move == "draw" for move in record_of(server, ada.code).moves)
