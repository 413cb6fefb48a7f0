"""People who press every button in any order, while the clock runs and phones come and go."""

import asyncio
import logging
import random

import pytest
from websockets.exceptions import ConnectionClosed

from ninetynine.host.persistence import load_room
from ninetynine.records import Record, replay

RULES = [
    {"limit": 30, "lives": 1, "cards": {"9": "+9"}},
    {"limit": 30, "lives": 2, "cards": {"9": "+9 pick"}, "draw": "manual"},
    {"limit": 30, "lives": 1, "cards": {"9": "+9"}, "draw": "manual", "after_bust": "continue"},
]


class Evening:
    def __init__(self, server, seed):
        self.server, self.dice = server, random.Random(seed)
        self.clients = [server.host("Host", rules=self.dice.choice(RULES))]
        self.code = self.clients[0].code
        self.live = server.rooms[self.code]
        self.screen = server.connect(self.code)
        self.away = []

    def step(self):
        if not self.clients or self.dice.random() < 0.08:
            self.come_or_go()
        else:
            self.press(self.dice.choice(self.clients))

    def come_or_go(self):
        dice = self.dice
        if self.away and dice.random() < 0.5:
            self.arrive(self.away.pop())
        elif self.clients and dice.random() < 0.4:
            self.away.append(self.clients[0].token)
            self.clients.pop(0).close()
        else:
            self.knock(name=f"Friend {dice.randrange(1000)}")

    def knock(self, **body):
        answer = self.server.http.post(f"api/rooms/{self.code}/seats", json=body)
        assert answer.status_code < 500
        if answer.is_success:
            self.arrive(answer.json()["token"])

    def arrive(self, token):
        client = self.server.connect(self.code, token)
        if client.state:
            self.clients.append(client)

    def press(self, client):
        kind, fields = self.choose()
        try:
            client.send(kind, **fields)
            client.send("ping")
            self.server.advance(2 if kind == "move" else self.dice.choice([0, 0, 0, 4]))
            while (frame := client.receive())["type"] != "pong":
                if frame["type"] == "pin":
                    self.knock(pin=frame["pin"])
        except ConnectionClosed:
            assert client.frames[-1].get("code") in ("removed", None)
            self.clients.remove(client)

    def choose(self):
        dice, room = self.dice, self.live.room
        member = {"member": dice.choice([m.id for m in room.members] or [0])}
        legal = room.game.legal_moves() if room.phase == "playing" else ["fold"]
        options = {"clock": dice.choice([0, 3]), "pace": dice.choice(["instant", "normal"])}
        weight, *buttons = zip(
            (30, "move", {"seq": room.seq, "move": str(dice.choice(legal))}),
            (8, "draw", {}),
            (8, "start", {}),
            (2, "take_back", {}),
            (2, "mind", member),
            (2, "set_options", options),
            (2, "add_bot", {"level": "easy"}),
            (2, "remove", member),
            (2, "pause", {"paused": dice.random() < 0.3}),
            (1, "add_guest", {"name": f"Guest {dice.randrange(1000)}"}),
            (1, "set_playing", {"plays": dice.random() < 0.6}),
            (1, "arrange", {"order": dice.sample(room.seating, len(room.seating))}),
            (1, "set_dealer", member),
            (1, "set_rules", {"rules": dice.choice(RULES)}),
            (1, "hand_over", member),
            (1, "finish", {}),
            (1, "lobby", {}),
            (1, "leave", {}),
            strict=True,
        )
        return dice.choices(list(zip(*buttons, strict=True)), weight)[0]

    def check(self):
        async def both():
            while True:
                room, stored = self.live.room, await self.server.services.store.read(self.code)
                if stored.seq == room.seq:
                    return room, load_room(self.code, stored)
                await asyncio.sleep(0)

        room, reloaded = self.server.run(both())
        assert reloaded == room
        devices = {member.id for member in room.members if member.token_hash}
        assert room.host in devices if devices else room.host is None
        assert all(member.bot or member.device in devices for member in room.members)
        names = [member.name for member in room.members if not member.gone]
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("seed", range(2))
def test_the_room_stays_whole_and_is_always_what_a_restart_would_find(server, caplog, seed):
    evening = Evening(server, seed)
    for _ in range(300):
        evening.step()
        evening.check()
    evening.screen.sync()
    seqs = [frame["seq"] for frame in evening.screen.frames if "seq" in frame]
    assert seqs == list(range(1, len(seqs) + 1))
    for game in evening.screen.state["room"]["games"][-3:]:
        answer = server.http.get(f"api/rooms/{evening.code}/record?game={game['number']}")
        assert list(replay(Record.from_json(answer.content)))
    assert [r.message for r in caplog.records if r.levelno >= logging.ERROR] == []
