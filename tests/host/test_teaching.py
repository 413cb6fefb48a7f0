"""A game on the board, worksheets, and the rules of a topic."""

import pytest

from ninetynine import preset_names
from ninetynine.sums.worksheets import SUMS_ON_A_SHEET
from tests.support.servers import RunningServer

SEVENS = {"aim": {"skill": "table_7"}}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    server = RunningServer(tmp_path_factory.mktemp("teaching") / "rooms.sqlite3")
    yield lambda route, **body: server.http.post(f"api/page/{route}", json=body).json()
    server.stop()


def test_a_topic_is_its_rules_or_else_its_skill_or_else_its_level(ask):
    assert ask("topic", topic={"rules": "98", **SEVENS}) == ask("topic", topic={"rules": "98"})
    assert ask("topic", topic={"level": 3, **SEVENS}) == ask("topic", topic=SEVENS)
    assert ask("topic", topic={"level": 3}) != ask("topic", topic={"level": 2})
    assert ask("topic", topic={"aim": {"skill": "special"}})["code"] == "bad_request"


@pytest.mark.parametrize(("topic", "teams"), [(SEVENS, 2), ({"level": 1}, 4)])
def test_teams_play_with_open_hands_to_the_end(ask, topic, teams):
    moves = []
    while (game := ask("teams", topic=topic, teams=teams, seed=1, moves=moves))["ways"]:
        assert len(game["hands"]) == teams
        assert game["hands"][game["view"]["turn"]] == game["view"]["hand"]
        way = max(game["ways"], key=lambda each: each["move"]["total"])
        if sum_ := way["sum"]:
            assert (sum_["left"], sum_["total"]) == (game["view"]["total"], way["move"]["total"])
            assert way["help"]["hops"][-1]["to"] == sum_["total"]
        moves.append(way["move"]["move"])
    assert game["view"]["winner"] in range(teams)


def test_a_move_that_cannot_be_made_is_refused(ask):
    assert ask("teams", topic=SEVENS, teams=2, seed=1, moves=["KS"])["code"] == "illegal_move"


@pytest.mark.parametrize("skill", ["bonds_10", "table_2", "doubling", "taking_away", "below_zero"])
def test_a_worksheet_is_full_of_its_skill(ask, skill):
    (page,) = ask("worksheets", topic={"aim": {"skill": skill}}, seed=1)["pages"]
    assert [each["sum"]["skill"] for each in page] == [skill] * SUMS_ON_A_SHEET


def test_worksheets_differ_and_can_be_made_again(ask):
    asked = {"topic": {"level": 4}, "sheets": 4}
    pages, again, others = (ask("worksheets", **asked, seed=seed)["pages"] for seed in (1, 1, 2))
    assert pages == again
    assert len({str(page) for page in pages + others}) == 8
    assert all(len({str(each["sum"]) for each in page}) == SUMS_ON_A_SHEET for page in pages)


@pytest.mark.parametrize("preset", preset_names())
def test_any_preset_goes_on_the_board_and_on_paper(ask, preset):
    assert ask("teams", topic={"rules": preset}, teams=4, seed=1)["ways"]
    assert ask("worksheets", topic={"rules": preset}, seed=1)["pages"][0]


def test_rules_that_ask_no_sums_make_an_empty_worksheet(ask):
    rules = {"deck": {"ALL": 30}, "cards": {"ALL": "+99"}}
    assert ask("worksheets", topic={"rules": rules}, seed=1)["pages"] == [[]]


def test_a_game_of_one_skill_shows_weaknesses_but_moves_no_level(ask):
    game = {"level": 4, "marking": {"skills": {"crossing_tens": {"asked": 20, "right": 2}}}}
    aimed, plain = (ask("assess", games=[{**game, "aimed": each}]) for each in (True, False))
    assert plain["level"] < aimed["level"] == 4
    assert [each["aim"] for each in aimed["weak"]] == [{"skill": "crossing_tens"}]
