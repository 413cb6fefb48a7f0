"""The work behind a teacher's queries: a game for the board, worksheets, and a child's progress."""

from ninetynine.bots.slices import Slices
from ninetynine.engine import Game, Move
from ninetynine.host.analyses import last_events, refusing_the_impossible
from ninetynine.protocol import answers, requests
from ninetynine.protocol.room_views import view_of
from ninetynine.protocol.sheet import sheet_of
from ninetynine.rooms.table_rules import read_rules
from ninetynine.rules import Rules
from ninetynine.sums.aims import rules_for
from ninetynine.sums.help import help_with
from ninetynine.sums.levels import GAMES_WEIGHED, Played, next_level
from ninetynine.sums.marking import added_up
from ninetynine.sums.sum import Skill, sum_behind
from ninetynine.sums.trouble import trickiest, weaknesses
from ninetynine.sums.worksheets import worksheet


def rules_of(topic: requests.Topic) -> Rules:
    return rules_for(topic.level, topic.aim) if topic.rules is None else read_rules(topic.rules)


def _skill_of(topic: requests.Topic) -> Skill | None:
    return topic.aim.skill if topic.aim and topic.rules is None else None


def assess(games: list[requests.SumsGame]) -> answers.Assessment:
    slips = [slip for game in games for slip in game.marking.slips]
    played = [Played(game.level, game.marking.skills) for game in games if not game.aimed]
    suited = next_level(played[-1].level, played) if played else games[-1].level
    lately = added_up(game.marking.skills for game in games[-GAMES_WEIGHED:])
    return answers.Assessment(suited, trickiest(slips), weaknesses(lately, slips))


def play_in_teams(asked: requests.PlayInTeams) -> Slices[answers.OpenGame]:
    rules = rules_of(asked.topic)
    yield 0
    with refusing_the_impossible():
        game = Game(rules, asked.teams, asked.seed)
        events = yield from last_events(game.take_turn, asked.moves)

    def way(move: Move) -> answers.Way:
        if not move.amount:
            return answers.Way(move, None, None)
        sum_ = sum_behind(game.total, move.amount, move.total, _skill_of(asked.topic))
        return answers.Way(move, sum_, help_with(sum_))

    view, hands = game.view(game.turn), [game.hand(seat) for seat in range(asked.teams)]
    return answers.OpenGame(sheet_of(rules), view_of(view), hands, [*map(way, view.legal)], events)


def make_worksheets(asked: requests.MakeWorksheets) -> Slices[answers.Worksheets]:
    rules, pages = rules_of(asked.topic), []
    for number in range(asked.sheets):
        pages.append((yield from worksheet(rules, _skill_of(asked.topic), 4 * asked.seed + number)))
    return answers.Worksheets(sheet_of(rules), pages)
