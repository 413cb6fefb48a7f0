"""The engine, lent to the page, so that the page holds no rules. Nothing here is stored."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ninetynine.engine import Game, IllegalMoveError
from ninetynine.engine.moves import barred_plays
from ninetynine.engine.scorekeeper import keep_score
from ninetynine.rooms.commands import RulesSource
from ninetynine.rooms.decisions import read_rules
from ninetynine.rooms.frames import view_fields
from ninetynine.rooms.length import lengths
from ninetynine.rooms.refusal import Refusal
from ninetynine.rules import Rules, RulesError, preset_names, rules_to_toml
from ninetynine.rules.limits import FILE_BYTES, SEATS
from ninetynine.rules.loading import preset, rules_from_bytes
from ninetynine.rules.sheet import sheet_of
from ninetynine.web import limits
from ninetynine.web.reading import read_bytes, read_json
from ninetynine.web.site import asker, json_response, site_of

Players = Annotated[int, Meta(ge=SEATS[0], le=SEATS[-1])]


class AboutRules(Struct):
    rules: RulesSource


class AboutTable(AboutRules):
    players: Players


class Score(AboutTable):
    dealer: int | None = None
    entries: Annotated[list[str | int], Meta(max_length=5000)] = []
    card: str | None = None
    """A card that is about to be entered, whose ways to be played are wanted."""


class Position(AboutRules):
    hands: list[list[str]]
    total: int = 0
    lives: list[int] | None = None
    stock: list[str] = []
    moves: Annotated[list[str], Meta(max_length=50)] = []


async def list_presets(request: Request) -> Response:
    return json_response([sheet_of(preset(name)) for name in preset_names()])


async def check_rules(request: Request) -> Response:
    return _rules_response(read_rules((await read_json(request, AboutRules)).rules))


async def read_rule_file(request: Request) -> Response:
    try:
        return _rules_response(rules_from_bytes(await read_bytes(request, FILE_BYTES)))
    except RulesError as error:
        raise Refusal("bad_rules", str(error), reason=error.reason) from None


def _rules_response(rules: Rules) -> Response:
    return json_response({**sheet_of(rules), "toml": rules_to_toml(rules)})


async def estimate_length(request: Request) -> Response:
    site, body = site_of(request), await read_json(request, AboutTable)
    site.throttle.spend(limits.ANALYSES, asker(request))
    rules = read_rules(body.rules)
    return json_response(await site.hub.services.analysts.run(lengths, rules, body.players))


async def play_position(request: Request) -> Response:
    """Seat 0's view of a set position after some moves, with the last move's events."""
    body = await read_json(request, Position)
    rules = read_rules(body.rules)
    try:
        game = Game.from_position(
            rules, body.hands, total=body.total, lives=body.lives, stock=body.stock, seed=0
        )
        events = [game.play(move) for move in body.moves]
    except ValueError as error:
        raise _refusal(error) from None
    return json_response(
        {"view": view_fields(game.view(0)), "events": events[-1] if events else []}
    )


async def score_table(request: Request) -> Response:
    body = await read_json(request, Score)
    rules = read_rules(body.rules)
    try:
        table, events = keep_score(rules, body.players, body.dealer, body.entries)
    except ValueError as error:
        raise _refusal(error) from None
    cards = tuple(card for card in rules.effects if card == body.card and table.turn is not None)
    return json_response(
        {
            "table": table,
            "events": events,
            "legal": table.plays(rules, cards),
            "barred": barred_plays(rules, cards, table.total, table.demand),
            "places": table.places(),
            "decks": rules.decks_for(body.players),
            "deck_size": len(rules.deck),
            "lives": rules.lives_for(body.players),
        }
    )


def _refusal(error: ValueError) -> Refusal:
    return Refusal(
        "illegal_move" if isinstance(error, IllegalMoveError) else "bad_request", str(error)
    )


ROUTES = [
    Route("/api/page/presets", list_presets),
    Route("/api/page/rules", check_rules, methods=["POST"]),
    Route("/api/page/rule-file", read_rule_file, methods=["POST"]),
    Route("/api/page/length", estimate_length, methods=["POST"]),
    Route("/api/page/position", play_position, methods=["POST"]),
    Route("/api/page/score", score_table, methods=["POST"]),
]
