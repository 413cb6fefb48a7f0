"""Rules in full, as records and rooms hold them."""

from typing import Any

import msgspec

from ninetynine.cards import JOKER
from ninetynine.formats import Document
from ninetynine.rules.effect_text import read_effect
from ninetynine.rules.model import SCORING_FORMAT, SETTINGS, CardRule, Rules
from ninetynine.rules.reader import FORMAT, read_totals
from ninetynine.rules.selectors import read_selector
from ninetynine.rules.writer import card_lines, deck_lines, totals_lines


def keys_in(version: int) -> list[str]:
    """All that rules in full must say, in that format."""
    settings = [key for key, setting in SETTINGS.items() if setting.since <= version]
    return [*settings, "deck", "cards", *["totals"] * (version >= SCORING_FORMAT)]


def resolved_table(rules: Rules) -> dict[str, Any]:
    """Everything, so that it means the same whatever else changes."""
    return {
        "format": rules.format,
        "name": rules.name,
        **{key: getattr(rules, key) for key in keys_in(rules.format) if key in SETTINGS},
        "deck": deck_lines(rules),
        "cards": card_lines(rules, {}),
        **({"totals": totals_lines(rules)} if rules.format >= SCORING_FORMAT else {}),
    }


def trusted_rules(table: Document) -> Rules:
    """What this program once stored. No limit or check applies, since they may have tightened."""
    if missing := [key for key in keys_in(table["format"]) if key not in table]:
        raise ValueError(f"the rules lack {missing[0]}")
    given = dict(FORMAT.upgraded(table, table["format"]))
    name, deck, lines = (given.pop(key) for key in ("name", "deck", "cards"))
    del given["format"]
    totals = read_totals(given.pop("totals", {}))
    deck = deck | {JOKER: given["jokers"]} if given.get("jokers") else deck
    effects = {
        card: read_effect(effect)
        for selector, effect in lines.items()
        for card in read_selector(selector, deck).cards
    }
    return Rules(
        name=msgspec.convert(name, str),
        cards=tuple(CardRule(c, msgspec.convert(n, int), effects[c]) for c, n in deck.items()),
        totals=totals,
        **{key: msgspec.convert(value, SETTINGS[key].type) for key, value in given.items()},
    )
