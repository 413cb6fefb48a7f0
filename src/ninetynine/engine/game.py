"""A game of 99: the table, and the cards that move around it."""

from collections.abc import Sequence
from typing import Self

from ninetynine.cards import Card
from ninetynine.engine.errors import IllegalMoveError, MalformedMoveError
from ninetynine.engine.events import (
    Dealt,
    Discarded,
    Drew,
    Event,
    Played,
    Reshuffled,
    Swapped,
    Turned,
    WentOut,
)
from ninetynine.engine.moves import Move
from ninetynine.engine.notation import find_move
from ninetynine.engine.outcome import Outcome
from ninetynine.engine.position import set_cards, set_table
from ninetynine.engine.shuffles import RandomShuffler, Shuffler
from ninetynine.engine.state import Shown, State
from ninetynine.engine.table import Table, checked_seat
from ninetynine.engine.view import Known, View
from ninetynine.rules import Rules, load_rules


class Game:
    """One game, from the first deal to a winner. Seats are numbered clockwise from 0."""

    def __init__(
        self,
        rules: Rules,
        players: int = 2,
        seed: int | None = None,
        *,
        dealer: int | None = None,
        shuffler: Shuffler | None = None,
    ) -> None:
        rules = load_rules(rules)
        state = State(Table.opening(rules, players, dealer), hands=[], stock=[], pile=[])
        self._take_up(rules, state, shuffler or RandomShuffler(seed))
        assert self.turn is not None
        self._opening: list[Event] = [Dealt(1, self.dealer, self.turn), *self._deal()]

    @classmethod
    def from_position(
        cls,
        rules: Rules,
        hands: Sequence[Sequence[Card]],
        *,
        total: int = 0,
        turn: int = 0,
        direction: int = 1,
        lives: Sequence[int] | None = None,
        dealer: int | None = None,
        stock: Sequence[Card] | None = None,
        seed: int | None = None,
        points: Sequence[int] | None = None,
    ) -> "Game":
        """A game in mid-round. `stock` is drawn first, in order; other cards are shuffled below."""
        rules, shuffler = load_rules(rules), RandomShuffler(seed)
        table = set_table(
            rules,
            len(hands),
            total=total,
            turn=turn,
            direction=direction,
            lives=lives,
            dealer=dealer,
            points=points,
        )
        return Game._resume(rules, set_cards(rules, table, hands, stock or (), shuffler), shuffler)

    @classmethod
    def _resume(cls, rules: Rules, state: State, shuffler: Shuffler, moves: int = 0) -> Self:
        game = cls.__new__(cls)
        game._take_up(rules, state, shuffler)
        game._moves_made = moves
        return game

    def _take_up(self, rules: Rules, state: State, shuffler: Shuffler) -> None:
        self._rules = rules
        self._state = state
        self._table = state.table
        self._shuffle = shuffler
        self._legal: tuple[Move, ...] | None = None
        self._found: Move | None = None
        self._moves_made = 0

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> int:
        return len(self._table.lives)

    @property
    def total(self) -> int:
        return self._table.total

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return self._table.turn

    @property
    def round(self) -> int:
        return self._table.round

    @property
    def direction(self) -> int:
        """1 clockwise, -1 the other way."""
        return self._table.direction

    @property
    def dealer(self) -> int:
        return self._table.dealer

    @property
    def lives(self) -> tuple[int, ...]:
        return self._table.lives

    @property
    def points(self) -> tuple[int, ...]:
        """All 0 in a game of lives."""
        return self._table.points

    @property
    def winner(self) -> int | None:
        return self._table.winner

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self._table.outcome()

    @property
    def may_draw(self) -> int | None:
        """Under manual draw, the seat that has played and can still draw."""
        return self._state.may_draw

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self._state.hands[checked_seat(seat, self.players)]

    def legal_moves(self) -> list[Move]:
        """What the seat on turn may do. Never empty until the game is over: a stuck seat folds."""
        return list(self._legal_moves())

    def view(self, seat: int | None) -> View:
        """What `seat` knows; None for an onlooker."""
        state, table = self._state, self._table
        hand = () if seat is None else state.hands[checked_seat(seat, len(table.lives))]
        legal = self._legal_moves() if seat == table.turn else ()
        hand_sizes = tuple(map(len, state.hands))
        # By position, which is over twice as quick as by name, and every bot's move needs a view.
        return View(
            self._rules, seat, hand, legal, table.total, table.turn, table.direction, table.round,
            table.dealer, table.demand, table.lives, table.in_round, hand_sizes, table.out,
            table.winner, tuple(state.pile), len(state.stock), state.may_draw, table.last_fold,
            table.points, known_to(state, seat) if state.shown else (), self._moves_made,
        )  # fmt: skip

    def find_move(self, move: Move | str) -> Move:
        """The legal move that `move` means, without making it. Raises `IllegalMoveError`."""
        if self._table.turn is None:
            raise IllegalMoveError("The game is over.")
        text = move.text if isinstance(move, Move) else move
        if not isinstance(text, str):
            raise MalformedMoveError(f'A move is a Move or its text, such as "7H", not {move!r}.')
        if move is self._found:  # A caller often checks a move and then plays it.
            return move
        for legal in self._legal or self._moves_like(text):
            if legal.text == text:
                self._found = legal
                return legal
        return find_move(text, self.view(self._table.turn))

    def play(self, move: Move | str) -> list[Event]:
        """Make a move for the seat on turn. An `IllegalMoveError` changes nothing."""
        legal, seat = self.find_move(move), self._table.turn
        assert seat is not None
        self._legal = self._found = None
        self._moves_made += 1
        if legal.card is not None:
            return self._play_card(seat, legal.card, legal)
        return self._fold(seat) if legal.text == "fold" else self._discard(seat)

    def take_turn(self, move: Move | str) -> list[Event]:
        """Make a move as a bot does: under manual draw, a card is followed by its draw."""
        events = self.play(move)
        if self._state.may_draw is not None and isinstance(events[0], Played):
            events += self.draw(self._state.may_draw)
        return events

    def draw(self, seat: int) -> list[Event]:
        """Under manual draw, take the replacement for the card that `seat` has just played."""
        if self._rules.draw != "manual":
            raise IllegalMoveError("Cards are drawn automatically under these rules.")
        if type(seat) is not int or seat != self._state.may_draw:
            raise IllegalMoveError(
                "You can draw only after playing a card, and before the next one is played."
            )
        self._state.may_draw = self._legal = self._found = None
        self._moves_made += 1
        return [*self._draw_card(seat), Drew(seat)]

    def stop(self) -> list[Event]:
        """End the game early. The most lives or points wins, unless that lead is shared."""
        if self._table.turn is None:
            raise IllegalMoveError("The game is over.")
        self._state.may_draw = self._legal = self._found = None
        return [self._table.stop()]

    def _legal_moves(self) -> tuple[Move, ...]:
        if self._legal is None:
            if self._table.turn is None:
                return ()
            hand = self._state.hands[self._table.turn]
            self._legal = tuple(self._table.plays(self._rules, hand)) or (self._way_out(hand),)
        return self._legal

    def _moves_like(self, text: str) -> Sequence[Move]:
        """Only its card's, where it starts with one: the rest of a hand may offer thousands."""
        card = text.partition(" ")[0]
        if self._table.turn is not None and card in self._state.hands[self._table.turn]:
            return self._table.plays(self._rules, (card,))
        return self._legal_moves()

    def _way_out(self, hand: tuple[Card, ...]) -> Move:
        rules = self._rules
        dead = len(hand) == rules.hand and not any(rules.effects[card].amounts for card in hand)
        return Move("discard" if dead and rules.discard_dead_hand else "fold", self._table.total)

    def _play_card(self, seat: int, card: Card, move: Move) -> list[Event]:
        state = self._state
        hand = state.hands[seat]
        place = hand.index(card)
        state.hands[seat] = hand[:place] + hand[place + 1 :]
        state.pile.append(card)
        if state.shown:
            state.shown = tuple(_after_playing(shown, seat, card) for shown in state.shown)
        played = self._table.play(self._rules, move)
        events: list[Event] = [played]
        if move.target is not None and not played.picked:
            events += [*self._draw_card(seat), self._swap(seat, move.target)]
        elif self._rules.draw == "manual":
            state.may_draw = seat
        else:
            events += self._draw_card(seat)
        if move.stakes is not None:
            events += self._follow(self._table.settle(self._rules, seat, move.stakes, state.hands))
        return events

    def _swap(self, seat: int, other: int) -> Swapped:
        state, hands = self._state, self._state.hands
        hands[seat], hands[other] = hands[other], hands[seat]
        kept = [shown for shown in state.shown if shown.holder not in (seat, other)]
        state.shown = (*kept, Shown(other, seat, hands[other]), Shown(seat, other, hands[seat]))
        state.may_draw = None
        return Swapped(seat, other)

    def _fold(self, seat: int) -> list[Event]:
        return self._follow(self._table.fold(self._rules, seat, self._give_up_hand(seat)))

    def _follow(self, events: list[Event]) -> list[Event]:
        """Moves the cards as the table's events require."""
        state, table = self._state, self._table
        for event in events:
            if isinstance(event, WentOut):
                self._give_up_hand(event.seat)
        if events and isinstance(events[-1], Dealt):
            return [*events, *self._deal()]
        if state.may_draw is not None and (
            table.turn is None or not table.in_round[state.may_draw]
        ):
            state.may_draw = None
        return events

    def _discard(self, seat: int) -> list[Event]:
        events: list[Event] = [Discarded(seat, self._give_up_hand(seat))]
        for _ in range(self._rules.hand):
            events += self._draw_card(seat)
        return events

    def _give_up_hand(self, seat: int) -> tuple[Card, ...]:
        hand, self._state.hands[seat] = self._state.hands[seat], ()
        self._state.pile[:0] = hand
        self._state.shown = tuple(shown for shown in self._state.shown if shown.holder != seat)
        return hand

    def _draw_card(self, seat: int) -> tuple[Event, ...]:
        state = self._state
        ran_out = not state.stock
        if ran_out:
            state.stock, state.pile = self._shuffle(state.pile[:-1])[::-1], state.pile[-1:]
        state.hands[seat] += (state.stock.pop(),)
        return (Reshuffled(),) if ran_out else ()

    def _deal(self) -> list[Turned]:
        """One card at a time, starting on the dealer's left."""
        rules, state, players = self._rules, self._state, self.players
        order = self._shuffle(rules.deck * rules.decks_for(players))
        clockwise = [(self._table.dealer + step) % players for step in range(1, players + 1)]
        seats = [seat for seat in clockwise if self._table.in_round[seat]]
        dealt = len(seats) * rules.hand
        state.hands = [()] * players
        for place, seat in enumerate(seats):
            state.hands[seat] = tuple(order[place : dealt : len(seats)])
        state.stock, state.pile, state.may_draw = order[dealt:][::-1], [], None
        state.shown, turned = (), list[Turned]()
        while rules.start == "card" and state.stock and (not turned or turned[-1].total is None):
            state.pile.append(state.stock.pop())
            turned.append(self._table.turn_up(rules, state.pile[-1]))
        return turned


def _after_playing(shown: Shown, seat: int, card: Card) -> Shown:
    if shown.holder != seat or card not in shown.cards:
        return shown
    place = shown.cards.index(card)
    return Shown(seat, shown.giver, shown.cards[:place] + shown.cards[place + 1 :])


def known_to(state: State, seat: int | None) -> tuple[Known, ...]:
    return tuple(
        Known(each.holder, each.cards) for each in state.shown if each.giver == seat and each.cards
    )


def opening_of(game: Game) -> list[Event]:
    """The events of a new game's first deal."""
    return game._opening[:]


def state_of(game: Game) -> State:
    """The game's own state, hidden cards and all. For the store, never for a player."""
    return game._state


def resume(rules: Rules, state: State, shuffler: Shuffler, moves: int = 0) -> Game:
    """A game that carries on from `state`, changing it in place."""
    return Game._resume(rules, state, shuffler, moves)
