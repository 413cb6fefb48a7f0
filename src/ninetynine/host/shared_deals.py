"""Making a shared deal's link from a record, and reading one."""

from msgspec.structs import replace

from ninetynine.modes.challenge.table import read_deal
from ninetynine.people.names import read_name
from ninetynine.protocol import answers
from ninetynine.protocol.sheet import sheet_of
from ninetynine.records import Player, Record
from ninetynine.refusals import Refusal
from ninetynine.solo.shared_deal import LINK_LENGTH, deal_of, link_to


def from_record(data: bytes) -> answers.SharedDeal:
    try:
        link = link_to(deal_of(Record.from_json(data)))
    except ValueError as error:
        message = f"That game cannot be shared: {error}"
        raise Refusal("bad_request", message, reason="not_a_deal") from None
    if len(link) > LINK_LENGTH:
        raise Refusal("too_large", "Those rules are too long for a link.")
    return from_link(link)


def from_link(link: str, name: str | None = None) -> answers.SharedDeal:
    deal, rules = read_deal(link)
    if name is not None:
        players = tuple(each if each.bot else Player(read_name(name)) for each in deal.players)
        link = link_to(deal := replace(deal, players=players))
    result = answers.DealResult(deal.players[deal.seat].name, deal.place, deal.rounds, deal.score)
    opponents = [each for each in deal.players if each.bot]
    return answers.SharedDeal(link, sheet_of(rules), opponents, result)
