import pytest

from ninetynine.people.names import bot_name, read_name
from ninetynine.refusals import Refusal


@pytest.mark.parametrize(
    "name", ["Zoë", "李", "ليلى", "Ｗ" * 24, "<b>Al</b>", "👍🏽" * 24, "👨‍👩‍👧‍👦" * 6, "क्षमा"]
)
def test_a_name_is_kept_as_typed(name):
    assert read_name(name) == name


def test_spare_spaces_are_dropped():
    assert read_name("  Mary \t Ann\n") == "Mary Ann"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "blank"),
        (" \u00a0", "blank"),
        ("\u200b\u200d", "blank"),
        ("\u3164", "blank"),
        ("\u0301", "blank"),
        ("A" * 25, "long"),
        ("A" + "\u0301" * 100, "long"),
        ("Al\x1b[2J", "control"),
        ("\u202eAl", "control"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused_with_the_reason(typed, reason):
    with pytest.raises(Refusal) as refused:
        read_name(typed)
    assert (refused.value.code, refused.value.body.reason) == ("bad_name", reason)


@pytest.mark.parametrize("typed", ["zoë ", "ZOË", "Zoe\u0308", "Ｚｏë", "Zo\u200bë"])
def test_a_name_that_looks_like_another_is_taken(typed):
    with pytest.raises(Refusal, match="already has that name"):
        read_name(typed, taken=["Zoë"])


@pytest.mark.parametrize(("one", "other"), [("Zoe", "Zoë"), ("राम", "रमा"), ("👍🏻", "👍🏿")])
def test_names_that_look_different_are_different(one, other):
    assert read_name(one, taken=[other]) == one


def test_a_bot_never_takes_a_name_that_is_in_use():
    names = ["pip"]
    for _ in range(30):
        names.append(read_name(bot_name(names), taken=names))
    assert (names[1], names[10]) == ("Dot", "Pip 2")


@pytest.mark.parametrize("letter", ["🇪🇸", "👩🏽‍🚀", "é", "कि"])
def test_a_name_is_as_long_as_a_reader_would_count_it(letter):
    assert read_name(letter * 24) == letter * 24
    with pytest.raises(Refusal):
        read_name(letter * 25)
