"""Refuses rules that are well spelled but make no game."""

from ninetynine.cards import Card
from ninetynine.rules import limits
from ninetynine.rules.errors import RulesError, at
from ninetynine.rules.model import CardRule, Rules
from ninetynine.rules.selectors import grouped
from ninetynine.rules.totals import Stakes, TotalsLine
from ninetynine.text import counted


def check_playable(rules: Rules) -> None:
    for selector in grouped(rules.effects):
        _check_effect(rules, selector.text, selector.cards[0])
    if len(rules.deck) <= 2 * rules.hand:
        raise RulesError(
            f"a deck of {counted(len(rules.deck), 'card')} is too small to deal two hands of "
            f"{rules.hand} and leave a stock. Add cards, or make the hand smaller.",
            "deck_too_small",
        )
    for line in rules.totals:
        with at(f'[totals] "{line.key}" = "{line.stakes}"', ("totals", line.key)):
            _check_line(rules, line)
    if rules.start == "card" and all(rules.start_from(card) is None for card in rules.effects):
        raise RulesError(
            f'start = "card": no card can be played on 0 for less than {rules.limit}.',
            "nothing_starts",
        )
    if not _totals_can_decide(rules):
        _check_somebody_can_be_stuck(rules)


def _check_line(rules: Rules, line: TotalsLine) -> None:
    if line.stakes.gain and not rules.goal:
        raise RulesError(
            "only points can be gained. Add a goal, such as goal = 10, to play for points.",
            "gain_needs_goal",
        )
    for _, total in line.marks:
        if not rules.allows(total):
            why = f"above the limit of {rules.limit}" if total > 0 else "below zero"
            message = f"{total} is {why}, so no card can make it."
            raise RulesError(message, "total_out_of_reach", typed=str(total))


def _totals_can_decide(rules: Rules) -> bool:
    """Whether a game could end with nobody ever stuck."""
    if not any(rules.is_playable(card, 0) for card in rules.effects):
        return False
    stakes = sum((line.stakes for line in rules.totals), Stakes())
    if rules.goal:
        return bool(stakes.gain and stakes.end_round)
    return bool(stakes.lose or stakes.others_lose or stakes.next_loses)


def _check_effect(rules: Rules, selector: str, card: Card) -> None:
    effect = rules.effects[card]
    place = f'[cards] {selector} = "{effect}"'
    for amount in effect.amounts + effect.otherwise:
        if amount.kind == "set" and amount.value > rules.limit:
            raise RulesError(
                f'{place}: {amount.value} is above the limit of {rules.limit}. Write "=limit" '
                "for a card that goes to the limit.",
                "above_limit",
            )
    if rules.ways_to_play(card) > limits.WAYS_TO_PLAY_A_CARD:
        raise RulesError(
            f"{place}: at a full table this card could be played in more than "
            f"{limits.WAYS_TO_PLAY_A_CARD} ways. Offer fewer amounts.",
            "too_many_ways",
        )


def _check_somebody_can_be_stuck(rules: Rules) -> None:
    if all(card in rules.shields and not _is_caught_out(rules, card) for card in rules.effects):
        raise RulesError(
            f"nobody could ever be stuck, because every card can be played on {rules.limit} "
            "(every card is a shield). Make some cards only add to the total.",
            "never_stuck",
        )
    choices = (
        choice for effect in set(rules.effects.values()) for choice in effect.choices(rules.limit)
    )
    if all(choice.applied_to(0) <= 0 for choice in choices):
        raise RulesError(
            "nobody could ever be stuck at the limit, because no card raises the total from 0. "
            "Make some cards add to it.",
            "nothing_raises",
        )
    risky = [rule for rule in rules.cards if _can_be_refused(rules, rule)]
    too_few = sum(rule.copies for rule in risky) * rules.decks_for(2) < rules.hand
    always_swapped = rules.discard_dead_hand and not any(rule.effect.amounts for rule in risky)
    if too_few or always_swapped:
        raise RulesError(
            f"nobody could ever be stuck, because any hand of {rules.hand} holds a shield or is "
            "swapped for a new one. Make more cards only add to the total.",
            "never_stuck",
        )


def _can_be_refused(rules: Rules, rule: CardRule) -> bool:
    if rule.card not in rules.shields or not rules.is_playable(rule.card, 0):
        return True
    if _is_caught_out(rules, rule.card):
        return True
    return not rule.effect.may_open_a_demand and any(e.double for e in rules.effects.values())


def _is_caught_out(rules: Rules, card: Card) -> bool:
    """Whether a card with a condition fails somewhere. If so, it does at the edge of a branch."""
    tests = rules.effects[card].condition
    edges = {0, rules.limit, *(test.value for test in tests)} if tests else ()
    totals = {edge + step for edge in edges for step in range(-2, 3)}
    return any(rules.allows(total) and not rules.is_playable(card, total) for total in totals)
