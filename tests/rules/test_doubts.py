"""Files that open, with a warning where they may not say what was meant."""

import pytest

from ninetynine import load_rules
from ninetynine.rules import rules_to_toml
from ninetynine.rules.loading import read_bytes, title_of


def doubts(text):
    return read_bytes(text if isinstance(text, bytes) else text.encode()).doubts


@pytest.mark.parametrize(
    ("line", "offer"),
    [("K = 99", "=99"), ('king = "99 reverse"', "=99 reverse"), ("K = 100", "=limit")],
)
def test_a_bare_limit_still_adds_and_is_offered_an_equals_sign(line, offer):
    rules, (doubt,) = read_bytes(f"[cards]\n{line}".encode())
    assert rules.effects["KS"].amounts[0].kind == "add"
    assert f'write "{offer}"' in doubt.message
    assert (doubt.cards, doubt.effect) == (("KS", "KH", "KD", "KC"), offer)


def test_an_offer_leaves_alone_a_card_that_has_its_own_line():
    (doubt,) = doubts('[cards]\nK = 99\n"red K" = 0')
    assert doubt.cards == ("KS", "KC")


@pytest.mark.parametrize("rank", ["9", "10", "K"])
def test_a_plural_is_still_the_spade_and_is_offered_the_rank(rank):
    rules, (doubt,) = read_bytes(f'[cards]\n{rank}s = "=50"'.encode())
    assert [card for card, effect in rules.effects.items() if str(effect) == "=50"] == [f"{rank}S"]
    assert doubt.message.endswith(f"For all four suits, write {rank}.")
    assert (len(doubt.cards), doubt.effect) == (4, "=50")


@pytest.mark.parametrize(
    "text",
    [
        '[cards]\nK = "+99"',
        '[cards]\n9S = "=99"',
        '[cards]\n9s = "=99"\n9h = "=0"',
        '[cards]\n9s = "=99"\n9 = 9',
        "limit = 10\n[cards]\n10 = 10",
        'name = "九九"',
        "lives = 3".encode("utf-16"),
    ],
)
def test_what_is_plainly_meant_gets_no_warning(text):
    assert doubts(text) == ()


@pytest.mark.parametrize("text", ["", "\ufeff\r\n", "# Our rules\n"])
def test_an_empty_file_is_classic_and_says_so(text):
    assert [doubt.code for doubt in doubts(text)] == ["empty"]


@pytest.mark.parametrize(
    ("name", "encoding", "told"),
    [
        ("九九", "big5", "Big5"),
        ("阿嬤的九九", "big5", "Big5"),
        ("Mémé’s", "cp1252", "Windows-1252"),
    ],
)
def test_a_file_that_is_not_unicode_is_read_and_its_encoding_named(name, encoding, told):
    rules, (doubt,) = read_bytes(f'name = "{name}"'.encode(encoding))
    assert rules.name == name
    assert f"read as {told}" in doubt.message


def test_changed_rules_never_pass_for_a_preset():
    assert title_of(load_rules({"name": "Classic", "lives": 1})) == "Classic, changed"
    assert title_of(load_rules({"name": "Classic"})) == "Classic"
    assert title_of(load_rules({"name": "Ours", "lives": 1})) == "Ours"


@pytest.mark.parametrize("name", ["九九", "我們家", "阿嬤的九九", "過年", "台灣規則", "心臟病"])
def test_a_little_big5_among_many_plain_lines_is_never_read_in_silence(name):
    text = rules_to_toml(load_rules({"name": name, "lives": 4, "cards": {"Q": "+5", "3": "0"}}))
    plain = "# The rules that we have always played by at home\nlimit = 99\n"
    reading = read_bytes(f"{plain}{text.replace('limit = 99', '')}".encode("big5"))
    assert "UTF-8" in reading.doubts[0].message


@pytest.mark.parametrize("number", [98, 99, 100])
def test_a_bare_99_is_doubted_under_any_limit(number):
    _, (doubt,) = read_bytes(f"limit = 101\n[cards]\nK = {number}".encode())
    assert doubt.offer == f'"={number}"'
