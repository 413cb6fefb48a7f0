"""People's colours and faces, as the page has them."""

import re
from itertools import combinations

import pytest
from coloraide import Color

from ninetynine.people.looks import COLOURS, FACES
from ninetynine.people.names import ROBOT_NAMES
from tests.page.test_catalogues import CATALOGUES, PAGE


def source(name):
    return (PAGE / "ui" / "faces" / name).read_text("utf-8")


PALETTE = dict(re.findall(r"\.colour-(\w+) \{\s+--own: (#\w+);", source("faces.css")))


@pytest.mark.parametrize("vision", [None, "protan", "deutan", "tritan"])
def test_every_two_colours_are_far_apart_for_every_kind_of_sight(vision):
    """A CIEDE2000 difference of 2 can be seen side by side, and one of 10 at a glance."""
    seen = {name: Color(code) for name, code in PALETTE.items()}
    seen = {name: each.filter(vision).clip() if vision else each for name, each in seen.items()}
    pairs = combinations(COLOURS, 2)
    nearest = min((seen[a].delta_e(seen[b], method="2000"), a, b) for a, b in pairs)
    assert nearest[0] > 12, nearest


def test_a_name_can_be_read_on_every_colour():
    in_white = re.findall(
        r"colour-(\w+)", re.search(r"}([^}]*)--on-own: #fff", source("faces.css"))[1]
    )
    for name, code in PALETTE.items():
        assert Color(code).contrast("#fff" if name in in_white else "#000") >= 4.5, name


def test_the_page_draws_and_names_what_a_room_can_hold_in_the_same_order():
    assert (len(set(FACES)), len(set(COLOURS))) == (24, 16)
    assert re.findall(r"^  (\w+): \[", source("animals.ts"), re.MULTILINE) == list(FACES)
    listed = re.search(r"COLOURS: \S+ = \[(.*?)\]", source("looks.ts"), re.DOTALL)[1]
    assert re.findall(r"\w+", listed) == list(COLOURS)
    robots = re.findall(r"^  (\w+): \[", source("robots.ts"), re.MULTILINE)
    assert robots == [name.lower() for name in ROBOT_NAMES]
    assert CATALOGUES["en"]["look.faces"].split(",") == list(FACES)
    for words in CATALOGUES.values():
        assert [len(set(words[f"look.{kind}"].split(","))) for kind in ("faces", "colours")] == [
            24,
            16,
        ]
        assert len({words[f"motto.{robot}"] for robot in robots}) == len(robots)


def test_words_read_on_every_felt_at_least_as_well_as_on_the_usual_one():
    sheets = [PAGE / "ui" / "look.css", PAGE / "features" / "prizes" / "prizes.css"]
    text = "".join(each.read_text("utf-8") for each in sheets)
    for shade in ("felt-lit", "felt", "felt-dark", "on-felt"):
        usual, *won = (Color(code) for code in re.findall(rf"--{shade}: (#\w+);", text))
        assert len(won) == 6
        assert max(each.luminance() for each in won) <= usual.luminance(), shade


def test_every_prize_has_a_picture_and_a_name():
    prizes = re.findall(
        r'kind: "(\w+)", name: "(\w+)"', (PAGE / "client" / "prizes.ts").read_text()
    )
    folder = PAGE / "features" / "prizes"
    assert {f"{kind}-{name}.svg" for kind, name in prizes} == {p.name for p in folder.glob("*.svg")}
    assert all(f"prize.{name}" in CATALOGUES["en"] for _, name in prizes)
