"""One input may not hold up every table. `benchmarks/rooms/loop_holds.py` has the times."""

import unicodedata

import pytest

from ninetynine import RulesError, load_rules
from ninetynine.people.names import as_it_looks
from ninetynine.rooms import limits
from ninetynine.rules import preset_names
from ninetynine.text import plain
from tests.support.parties import PartyHost
from tests.support.rules import ELABORATE, WILD_CARDS

ACCENTS = "a" + "\u0301\u0316" * 9999


def test_long_text_is_never_normalised(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    plain(ACCENTS), as_it_looks(ACCENTS)
    for key in ("limit", "draw", "forfeit", "name", "base", "deck", "cards", "totals"):
        for value in (ACCENTS, {ACCENTS: 1}, {"K": ACCENTS}, {"reach 9": ACCENTS}):
            with pytest.raises(RulesError):
                load_rules({key: value})
    assert max(lengths) <= 250


def test_no_preset_comes_near_the_limit_on_moves():
    assert max(load_rules(name).most_moves for name in preset_names()) < limits.MOVES_IN_A_TURN / 20


def test_rules_with_too_many_moves_are_refused_wherever_hands_are_dealt(server):
    ada = server.host()
    ada.refused("set_rules", rules=ELABORATE)
    position = {"rules": ELABORATE, "hands": [WILD_CARDS[:12], ["FIVE"]]}
    refusals = [
        ada.frames[-1],
        server.http.post("api/rooms", json={"name": "Ada", "rules": ELABORATE}).json(),
        server.http.post("api/page/position", json=position).json(),
        PartyHost(server).tries("choose", rules=ELABORATE).json(),
    ]
    assert {(each["reason"], each["most"]) for each in refusals} == {("too_many_moves", 5000)}


def test_they_can_still_be_edited_and_scored_with_real_cards(server):
    body = {"rules": ELABORATE, "players": 2, "entries": [f"{WILD_CARDS[0]} =50"]}
    assert server.http.post("api/page/rules", json=body).is_success
    assert server.http.post("api/page/score", json=body).json()["table"]["total"] == 50


def test_a_room_stored_before_the_limit_plays_on(server, start_server, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(limits, "MOVES_IN_A_TURN", 99_999)
        ada, _ = server.table("Ada", "Ben", rules=ELABORATE)
    server.stop()
    ada = start_server().connect(ada.code, ada.token)
    assert len(ada.view["legal"]) > limits.MOVES_IN_A_TURN
    assert ada.play()["view"]["turn"] == 1
