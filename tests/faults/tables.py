"""One table's evening: opening a room, joining it, playing, and fetching the records."""

import asyncio
import random
from contextlib import suppress
from typing import NamedTuple

import httpx

from tests.faults.players import RETRY_SECONDS, Player
from tests.faults.witness import Witness


class Kind(NamedTuple):
    people: int
    rules: dict
    bots: tuple[str, ...] = ()
    clock: int = 0
    games: int = 1


KINDS = (
    Kind(2, {"lives": 2}, games=2),
    Kind(3, {"lives": 1}, bots=("easy",), clock=1),
    Kind(2, {"lives": 1, "draw": "manual"}, bots=("medium",)),
    Kind(1, {"base": "taiwanese", "lives": 2}, bots=("random", "medium")),
    Kind(4, {"lives": 1, "after_bust": "continue", "draw": "manual"}, clock=1),
    Kind(3, {"base": "boxed", "lives": 1}),
    Kind(5, {"lives": 2}, bots=("easy", "medium")),
    Kind(1, {"lives": 1}, bots=("hard",)),
)


class Table:
    def __init__(self, fleet, http, report, kind, seed):
        self._fleet, self._http, self._report, self._kind = fleet, http, report, kind
        self._dice = random.Random(seed)
        self.witness = None

    async def play(self):
        kind = self._kind
        opening = {"name": "Player 1", "rules": kind.rules, "bots": kind.bots}
        tickets = [(await self._ask("POST", "api/rooms", json=opening)).json()]
        self.witness = Witness(tickets[0]["code"], kind.games)
        room = f"api/rooms/{self.witness.code}"
        for number in range(2, kind.people + 1):
            joining = {"name": f"Player {number}", "key": self._dice.randbytes(16).hex()}
            answer = await self._ask("POST", f"{room}/seats", json=joining)
            if answer.is_error:
                self._report.faults.append(f"refused: {room} answered {answer.text}")
                return
            tickets.append(answer.json())
        await asyncio.gather(*(self._player(ticket["token"]).play() for ticket in tickets))
        for number in range(1, kind.games + 1):
            answer = await self._ask("GET", f"{room}/record", params={"game": number})
            self.witness.records.append(answer.content)
        await self._fleet.clear_away(self.witness.code)

    def _player(self, token):
        options = {"pace": "instant", "clock": self._kind.clock}
        dice = random.Random(self._dice.random())
        return Player(self._fleet, self._report, self.witness, token, options, dice)

    async def _ask(self, method, path, **request):
        """Again and again, until some server gives a lasting answer."""
        while True:
            with suppress(httpx.TransportError):
                if urls := self._fleet.urls:
                    url = self._dice.choice(urls) + path
                    answer = await self._http.request(method, url, **request)
                    if answer.status_code not in (429, 503):
                        return answer
            await asyncio.sleep(RETRY_SECONDS)
