import re

import pytest
from playwright.sync_api import expect

WATCH = """
window.felt = { notes: [], moved: [] };
const setValue = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, at) {
  if (value > 20) felt.notes.push(value);
  return setValue.call(this, value, at);
};
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  felt.moved.push(this.classList[0] ?? this.parentNode.classList[0]);
  return animate.apply(this, how);
};
"""


def watch_a_game(server, deck, visit, motion):
    """What an onlooker hears and sees move, for each kind of thing that happens."""
    ada = server.host("Ada", rules={"base": "skip-three", "lives": 1})
    ben = server.join(ada.code, "Ben")
    you = visit(reduced_motion=motion)
    you.context.add_init_script(WATCH)
    you.open(f"{ada.code}#tv").sees("2 players")
    you.page.get_by_role("heading", level=1).click()  # Sound waits for a first tap.
    deck.deal("2C 3C 9C", "4D 5D 6D", stock="7C 7D 8C 8D")
    felt = {}
    for name, act, is_shown in [
        ("deal", lambda: ada.do("start"), lambda: you.sees_turn_of("Ada")),
        ("play", lambda: ada.play("2C"), lambda: you.sees("+2")),
        ("reverse", lambda: ben.play("4D"), lambda: you.sees("Back on you")),
        ("skip", lambda: ada.play("3C"), lambda: you.sees("+3, skipping Ben")),
        ("slam", lambda: ada.play("9C"), lambda: you.sees("Take that!")),
        ("lose and win", lambda: ben.play("fold"), lambda: you.sees("Ada wins!")),
    ]:
        act()
        is_shown()
        felt[name] = you.page.evaluate("[felt.notes.splice(0), felt.moved.splice(0)]")
    return you, felt


def test_each_kind_of_move_has_its_own_sound_and_motion(server, deck, visit):
    you, felt = watch_a_game(server, deck, visit, "no-preference")
    assert len({tuple(notes) for notes, _ in felt.values() if notes}) == len(felt)
    own_motion = {
        "deal": "card-back",
        "play": "laid",
        "reverse": "arrows",
        "skip": "seat",
        "slam": "hero-total",
    }
    assert [name for name, part in own_motion.items() if part not in felt[name][1]] == []
    expect(you.page.locator(".confetti i").first).to_have_css("animation-name", "flutter")


def test_reduced_motion_is_honoured(server, deck, visit):
    you, felt = watch_a_game(server, deck, visit, "reduce")
    assert [moved for _, moved in felt.values() if moved] == []
    assert you.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize(("four_colours", "colours"), [(False, 2), (True, 4)])
def test_the_deck_has_two_colours_or_four(visit, four_colours, colours):
    you = visit().open("#rules")
    if four_colours:
        you.tap("Settings")
        you.tap("Four-colour deck", "switch")
        you.tap("Close")
    pips = you.role("button", re.compile("^Ace")).locator(".index path")
    expect(pips).to_have_count(4)
    fills = pips.evaluate_all("pips => pips.map(pip => getComputedStyle(pip).fill)")
    assert len(set(fills)) == colours


def test_the_table_grows_tense_from_eighty_and_one_mute_silences_everything(server, deck, visit):
    deck.deal("2C 3C 5C", "6D 7D 8D", stock="7C 8C")
    rules = {"cards": {"2": "=79", "6": "+1"}}
    ada, ben = server.table("Ada", "Ben", rules=rules)
    you = visit()
    you.context.add_init_script(WATCH)
    you.open(f"{ada.code}#tv").tap("Speak the calls", "switch")
    you.page.evaluate("void (speechSynthesis.speak = ({ text }) => felt.notes.push(text))")

    def hear(client, card, total):
        you.page.evaluate("felt.notes.splice(0)")
        client.play(card)
        expect(you.total).to_have_text(total)
        gloom = you.page.locator(".gloom").evaluate("it => Number(getComputedStyle(it).opacity)")
        return you.page.evaluate("felt.notes"), gloom

    (calm, clear), (tense, dim) = hear(ada, "2C", "79"), hear(ben, "6D", "80")
    higher, dimmer = hear(ada, "5C", "85")
    assert 0 == clear < dim < dimmer
    assert len(calm) < len(tense) == len(higher)
    assert higher[-2] > tense[-2]
    you.tap("Mute")
    assert hear(ben, "7D", "92")[0] == []


def test_a_tv_shows_sound_as_off_until_a_click_and_speaks_only_with_its_own_voices(server, visit):
    ada, ben = server.table("Ada", "Ben")
    tv = visit().open(f"{ada.code}#tv")
    speech = tv.role("switch", "Speak the calls")
    speech.click()
    tv.page.reload()
    expect(speech).not_to_be_checked()
    tv.page.evaluate("dispatchEvent(new Event('touchend')); document.body.click()")
    assert tv.page.evaluate("utterances") == []
    tv.tap("Turn sound on")
    expect(tv.role("button", "Mute")).to_be_visible()
    expect(speech).to_be_checked()
    ada.play()
    tv.page.wait_for_function("utterances.length === 2")
    own = {"lang": "en-GB", "localService": True}
    said = tv.page.evaluate("utterances.splice(0).map(({ text, voice }) => [Boolean(text), voice])")
    assert said == [[False, own], [True, own]]

    tv.page.evaluate("voices.splice(1); speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(speech).to_have_count(0)
    ben.play()
    expect(tv.page.locator(".pile .card")).to_have_count(2)
    assert tv.page.evaluate("utterances") == []
    tv.tap("Settings")
    tv.sees("no voice of its own")
