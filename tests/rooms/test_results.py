"""How games end, and the rematch."""

from ninetynine.records import Record, recording
from ninetynine.rooms import history, limits
from tests.support.clients import play_out
from tests.support.rules import all_tens


def test_a_rematch_keeps_the_people_and_rules_moves_the_deal_on_and_counts_wins(server):
    people = ada, _ = server.table("Ada", "Ben", rules=all_tens(lives=1))
    dealers = []
    for _ in range(3):
        dealers.append(ada.view["dealer"])
        play_out(people)
        ada.do("start")
    assert dealers == [1, 0, 1]
    assert [game["winner"] for game in ada.state["room"]["games"]] == ["Ben", "Ada", "Ben"]
    assert (ada.member("Ada")["wins"], ada.member("Ben")["wins"]) == (1, 2)
    assert (ada.view["hand"], ada.view["lives"]) == (["TEN"] * 3, [1, 1])


def test_three_who_go_out_in_one_round_are_placed_in_that_order(server):
    people = server.table("Ada", "Ben", "Cy", "Di", rules=all_tens(lives=1, after_bust="continue"))
    state = play_out(people)
    assert (state["view"]["round"], state["view"]["out"]) == (1, [2, 3, 0])
    assert state["room"]["places"] == [2, 1, 4, 3]


def test_a_game_that_outgrows_a_record_is_stopped_and_still_has_one(server, monkeypatch):
    monkeypatch.setattr(recording, "MOST_MOVES", 5)
    people = ada, _ = server.table("Ada", "Ben", rules=all_tens(lives=3))
    assert (play_out(people)["view"]["lives"], ada.view["winner"]) == ([2, 3], 1)
    steps = server.run(server.services.store.steps(ada.code, 1, ada.state["seq"]))
    record = Record.from_json(history.record_json(steps))
    assert (len(record.moves), record.stopped, record.winner) == (4, True, 1)


def test_a_room_forgets_old_games_sooner_when_they_are_long(server, monkeypatch):
    monkeypatch.setattr(limits, "PAST_CHANGES", 8)
    people = ada, _ = server.table("Ada", "Ben", rules=all_tens(lives=1))
    for _ in range(3):
        play_out(people)
        ada.do("start")
    assert [game["number"] for game in ada.state["room"]["games"]] == [2, 3]
    assert server.http.get(f"api/rooms/{ada.code}/record?game=2").status_code == 200


def test_someone_who_leaves_after_the_game_keeps_their_place_and_can_come_back(server):
    ada, ben = server.table("Ada", "Ben")
    ada.do("finish")
    ben.send("leave")
    ada.until(lambda _: ada.member("Ben")["gone"])
    server.join(ada.code, "Ben")
    assert [member["name"] for member in ada.do("start")["room"]["members"]] == ["Ada", "Ben"]


def test_a_rematch_gives_back_the_seats_of_those_who_are_here(server):
    ada, ben, cy = server.table("Ada", "Ben", "Cy", options={"pace": "slow"})
    for person in (ada, ben, cy):
        ada.do("mind", member=person.id)
    cy.close()
    server.wait_for_present(ada.code, 2)
    ada.do("finish")
    ada.do("start")
    assert [ada.member(name)["minded"] for name in ("Ada", "Ben", "Cy")] == [False, False, True]


def test_the_result_and_the_record_name_the_same_winner_after_someone_leaves(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(lives=1))
    assert ben.refused("leave") == "removed"
    assert server.join(ada.code, "Ben").state["seat"] is None
    room = play_out([ada])["room"]
    record = server.http.get(f"api/rooms/{ada.code}/record").json()
    assert room["games"][0]["winner"] == record["players"][record["winner"]]["name"] == "Ben"
    assert [member["name"] for member in room["members"] if member["seat"] == 1] == ["Ben"]
