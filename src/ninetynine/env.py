"""99 as a PettingZoo environment, for reinforcement learning. See docs/programmers/python.md."""

import operator
import os
import random
from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar, TypeAlias

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'ninetynine.env needs PettingZoo: install ninetynine with its "rl" extra.', name=error.name
    ) from error

from ninetynine.cards import Card, pretty
from ninetynine.engine import Event, Game, IllegalMoveError, Move
from ninetynine.engine.words import tell
from ninetynine.rules import Rules, limits, load_rules

__all__ = ["NinetyNineEnv", "env"]

_RulesSource: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | Rules
# A card and its amount, and how many seats clockwise its target sits (0 if it has none).
_Action: TypeAlias = tuple[Card, str | None, int]

_GOALS_SHOWN = 10
"""Points can run past the goal until a round ends, and a space needs a bound."""


def env(
    rules: _RulesSource = "classic",
    players: int = 2,
    *,
    max_moves: int = 20_000,
    render_mode: str | None = None,
) -> AECEnv:
    """One game an episode. A game that reaches `max_moves` is truncated."""
    return OrderEnforcingWrapper(
        NinetyNineEnv(rules, players, max_moves=max_moves, render_mode=render_mode)
    )


class NinetyNineEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` sits in seat N. What it observes and does is relative to that seat."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "ninetynine_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: _RulesSource = "classic",
        players: int = 2,
        *,
        max_moves: int = 20_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'The render mode is "ansi", "human" or None, not {render_mode!r}.')
        if type(max_moves) is not int or max_moves < 1:
            raise ValueError(f"max_moves is a whole number from 1 up, not {max_moves!r}.")
        self.rules = load_rules(rules)
        self.game = Game(self.rules, players)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._max_moves = max_moves
        self._seeds = random.Random()
        self._actions = {action: number for number, action in enumerate(self._every_action())}
        self.action_spaces = {
            agent: spaces.Discrete(len(self._actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self.game = Game(self.rules, self.game.players, self._seeds.getrandbits(64))
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._moves_made = 0
        self._news: list[Event] = []

    def step(self, action: int | None) -> None:
        """An action outside the mask raises `IllegalMoveError` and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game = self.game
        self._news = game.take_turn(self.move_of(action))
        self._moves_made += 1

        if outcome := game.outcome:
            loss = -1 / (game.players - 1)
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = 1.0 if seat == outcome.winner else loss
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            assert game.turn is not None
            self.agent_selection = self.agents[game.turn]
            self.truncations = dict.fromkeys(self.agents, self._moves_made >= self._max_moves)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, players = self.possible_agents.index(agent), self.game.players
        view = self.game.view(seat)
        hand, pile = Counter(view.hand), Counter(view.pile)
        seats = [(seat + step) % players for step in range(players)]
        numbers = [
            *(hand[card] for card in self.rules.effects),
            *(pile[card] for card in self.rules.effects),
            *(view.total, view.direction, view.demand, view.stock_size),
            *(view.lives[other] for other in seats),
            *(view.in_round[other] for other in seats),
            *(other == view.turn for other in seats),
            *(other == view.dealer for other in seats),
        ]
        if goal := self.rules.goal:
            numbers += [min(view.points[other], _GOALS_SHOWN * goal) for other in seats]
        if "swap" in self.rules.features:
            known = {each.seat: each.cards for each in view.known}
            numbers += [
                known.get(s, ()).count(card) for s in seats[1:] for card in self.rules.effects
            ]
        mask = np.zeros(len(self._actions), np.int8)
        mask[[self._number_of(move) for move in view.legal]] = 1
        return {"observation": np.array(numbers, np.float32), "action_mask": mask}

    def move_of(self, action: int | None) -> Move:
        """The legal move that an action stands for."""
        for move in self.game.legal_moves():
            if self._number_of(move) == action:
                return move
        raise IllegalMoveError(f"Action {action} is not legal now: see the action mask.")

    def action_of(self, move: Move | str) -> int:
        """The action for a legal move, so that a bot can play beside a learner."""
        return self._number_of(self.game.find_move(move))

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        game, names = self.game, self.possible_agents
        lines = [tell(event, names, self.rules) for event in self._news]
        if game.turn is not None:
            hand = " ".join(map(pretty, game.hand(game.turn)))
            score = f"points {game.points}" if self.rules.goal else f"lives {game.lives}"
            lines.append(f"Total {game.total}, {score}. {names[game.turn]} holds {hand}")
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n")
        return None

    def close(self) -> None:
        pass

    def _every_action(self) -> list[_Action]:
        plays = [
            (card, str(choice), step)
            for card, effect in self.rules.effects.items()
            for choice in effect.choices(self.rules.limit)
            for step in (range(1, self.game.players) if effect.names_a_seat else [0])
        ]
        return [*plays, ("fold", None, 0), ("discard", None, 0)]

    def _number_of(self, move: Move) -> int:
        seat = self.game.turn
        assert seat is not None
        step = 0 if move.target is None else (move.target - seat) % self.game.players
        return self._actions[move.card or move.text, move.amount, step]

    def _new_space(self) -> spaces.Dict:
        rules, players = self.rules, self.game.players
        copies = [rule.copies * rules.decks_for(players) for rule in rules.cards]
        in_a_hand = [(0, min(count, rules.hand)) for count in copies]
        bounds = [
            *in_a_hand,
            *((0, count) for count in copies),
            (limits.LOWEST_TOTAL if rules.below_zero == "allow" else 0, rules.limit),
            *((-1, 1), (0, 2), (0, sum(copies))),
            *[(0, rules.lives_for(players))] * players,
            *[(0, 1)] * (3 * players),
            *[(0, _GOALS_SHOWN * rules.goal)] * (players if rules.goal else 0),
            *in_a_hand * (players - 1 if "swap" in rules.features else 0),
        ]
        low, high = np.array(bounds, np.float32).T
        return spaces.Dict(
            observation=spaces.Box(low, high, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (len(self._actions),), np.int8),
        )
