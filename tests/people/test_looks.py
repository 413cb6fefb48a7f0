"""Everyone has a face and a colour of their own, which follow them through the evening."""

from pathlib import Path

from ninetynine.modes.registry import decode_room
from ninetynine.people.looks import Look
from tests.support.deals import StackedDeck
from tests.support.rules import all_tens

OWL = {"face": "owl", "colour": "pink"}
SNAPSHOT_2 = Path(__file__).parents[1] / "fixtures" / "room-format-2.json"


def looks(client):
    members = client.sync()["room"]["members"]
    return {each["name"]: (each["face"], each["colour"]) for each in members}


def test_a_full_table_shares_no_face_or_colour_though_everyone_asks_for_the_same(server):
    ada = server.host("Ada", looks=[OWL], bots=["easy"] * 2)
    for number in range(13):
        wish = {"look": OWL} if number % 2 else {}
        before = looks(ada)
        server.http.post(f"api/rooms/{ada.code}/seats", json={"name": f"P{number}", **wish})
        assert before.items() < looks(ada).items()
    faces, colours = zip(*looks(ada).values(), strict=True)
    assert (len(set(faces)), len(set(colours))) == (16, 16)
    assert (looks(ada)["Ada"], faces[1:3]) == (("owl", "pink"), ("pip", "dot"))
    assert set(server.http.get(f"api/rooms/{ada.code}").json()["colours"]) == set(colours)


def test_a_look_is_changed_only_from_its_own_device_and_outlasts_a_restart(server, start_server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(limit=99))
    assert ada.refused("set_look", look=OWL, member=ben.id) == "unknown_member"
    assert ada.refused("set_look", look=OWL | {"face": "<b>"}) == "bad_frame"
    ben.do("set_look", look=OWL)
    ada.play()
    assert ben.refused("leave") == "removed"
    server.stop()
    assert looks(start_server().connect(ada.code, ada.token))["Ben"] == ("owl", "pink")


def test_a_look_saved_in_the_second_format_keeps_opening():
    kept = decode_room(SNAPSHOT_2.read_bytes())
    assert (kept.phase, kept.members[0].look) == ("playing", Look(**OWL))


def test_a_fold_says_why_only_of_the_cards_that_it_shows(start_server):
    deck = StackedDeck()
    deck.deal("KS 4H 7S", "2C AC 5C")
    ada, ben = start_server(shuffler=deck).table("Ada", "Ben")
    ada.play("KS")
    assert not any("stuck" in frame for frame in ada.frames)
    ben.play("fold")
    stuck = [(bar["card"], bar["why"], bar["total"]) for bar in ada.sync()["stuck"]]
    assert stuck == [
        ("2C", "over", 101),
        ("AC", "over", 100),
        ("AC", "over", 110),
        ("5C", "over", 104),
    ]
