"""The engine, as it is lent to the page."""

from ninetynine import load_rules, preset_names
from tests.support.clients import play_out
from tests.support.rules import all_tens


def ask(server, route, **body):
    return server.http.post(f"api/page/{route}", json=body).json()


def test_the_lobby_is_told_the_length_and_offered_shorter_games(server):
    offers = ask(server, "length", rules="classic", players=12)
    assert [offer["lives"] for offer in offers] == [3, 2, 1]
    assert offers[0]["minutes"] > offers[1]["minutes"] > offers[2]["minutes"]


def test_every_preset_has_a_sheet(server):
    assert [sheet["preset"] for sheet in server.http.get("api/page/presets").json()] == [
        load_rules(name).name for name in preset_names()
    ]


def test_edited_rules_go_out_as_a_file_and_come_back_the_same(server):
    sheet = ask(server, "rules", rules={"lives": 2, "cards": {"K": "+10"}})
    assert server.http.post("api/page/rule-file", content=sheet["toml"]).json() == sheet
    refusal = server.http.post("api/page/rule-file", content="limit = 1\n[cards]\nK = '=50'").json()
    assert (refusal["code"], refusal["reason"]) == ("bad_rules", "above_limit")


def test_a_lesson_is_played_from_a_position(server):
    answer = ask(server, "position", rules="classic", hands=[["AS"], ["KS"]], moves=["AS +11"])
    assert (answer["view"]["total"], answer["events"][0]["amount"]) == (11, "+11")


def test_the_score_is_kept_for_real_cards(server):
    answer = ask(server, "score", rules="classic", players=3, entries=["7H", "8D"], card="AS")
    assert (answer["table"]["total"], answer["table"]["turn"]) == (15, 2)
    assert [move["total"] for move in answer["legal"]] == [16, 26]


def test_a_rooms_record_is_replayed_and_coached(server):
    people = server.table("Ada", "Ben", rules=all_tens(lives=1))
    play_out(people)
    record = server.http.get(f"api/rooms/{people[0].code}/record").content
    moments = server.http.post("api/page/replay", content=record).json()["moments"]
    assert [moment["total"] for moment in moments] == [0, 10, 20, 20]
    assert server.http.post("api/page/coach?seat=1", content=record).json() == []
    assert server.http.post("api/page/coach?seat=2", content=record).json()["code"] == "bad_record"
