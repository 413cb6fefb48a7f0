"""The longest that the worst accepted input to each route and move holds the event loop.

python -m benchmarks.rooms.loop_holds [PART OF A NAME]

The server has its default settings, in a process of its own. A hold is the CPU time of one turn of
its loop, so other work on the machine adds little.
"""

import asyncio
import gc
import json
import multiprocessing
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from ninetynine import load_rules
from ninetynine.host import Services
from ninetynine.protocol.reading import RECORD_BYTES
from ninetynine.records import Player, RecordedGame
from ninetynine.rooms.limits import MOVES_IN_A_TURN
from ninetynine.rules import rules_to_toml
from ninetynine.store import store_at
from ninetynine.web.network import listen
from ninetynine.web.server import Server
from ninetynine.web.settings import Settings
from ninetynine.web.workers import process_workers
from tests.support.classes import Teacher, following
from tests.support.clients import Api
from tests.support.parties import PartyHost

TARGET_MILLISECONDS = 50
ACCENTS = "a" + "\u0301\u0316" * 3900
KINDS = [f"W{number}" for number in range(1, 60)]
TOTALS = {
    f"{('pass', 'reach')[line > 17]} " + ", ".join(f"every {line + n}" for n in range(1, 17)): (
        "next loses 1"
    )
    for line in range(20)
}


def costly(effect, hand):
    return {
        "limit": 999, "hand": hand, "goal": 999, "totals": TOTALS,
        "deck": {"FIVE": 20} | dict.fromkeys(KINDS, 8),
        "cards": {"FIVE": "+999"} | {card: effect(n) for n, card in enumerate(KINDS, 1)},
    }  # fmt: skip


def ranges(number):
    return " or ".join(f"{200 * n + number:+}..{200 * n + number + 199}" for n in range(-5, 4))


HARDEST_TO_READ = costly(ranges, 12)
ANY = costly(lambda n: f"=any or +{n}", MOVES_IN_A_TURN // 1001)
PICKS = costly(lambda n: f"+{n}..{n + MOVES_IN_A_TURN // 180 - 1} pick", 12)
RANGES = costly(ranges, MOVES_IN_A_TURN // 1800)
AT_TABLES = {"any": ANY, "picks": PICKS, "ranges": RANGES}


def long_name(number):
    return f"{number:03}" + "\u0301\u0316" * 48


def record_of(rules, seats, moves):
    game = RecordedGame(load_rules(rules), [Player(f"P{n}") for n in range(seats)], seed=1)
    for _ in range(moves):
        if game.turn is not None:
            game.play(game.legal_moves()[0])
    if game.turn is not None:
        game.stop()
    text = game.record().to_json()
    assert len(text) <= RECORD_BYTES, len(text)
    return text


def post(server, path, body):
    content = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
    return server.http.post(path, content=content).status_code


def text_everywhere(server):
    ada, _ = server.table("Ada", "Ben")
    bodies = [
        {"name": ACCENTS * 4}, {"rules": ACCENTS}, {"name": "A", "bots": [ACCENTS]},
        *({"rules": {key: ACCENTS * 4}} for key in ("limit", "draw", "forfeit", "name", "base")),
        *({"rules": {key: {ACCENTS: ACCENTS}}} for key in ("deck", "cards", "totals")),
        {"rules": {"totals": {"reach 9": ACCENTS * 4}}},
        {"rules": {"cards": {"K": "\ufdfa" * 200}}},
        {"name": "A", "guests": [long_name(n) for n in range(15)]},
        {"name": "A", "x": [[]] * 15_000},
    ]  # fmt: skip
    statuses = {post(server, "api/rooms", body) for body in bodies}
    statuses.add(post(server, f"api/rooms/{ada.code}/seats", {"name": "A", "pin": "1"}))
    statuses.add(post(server, "api/page/position", {"rules": "98", "hands": [[ACCENTS * 4], []]}))
    statuses.add(server.http.get(f"api/rooms/{ACCENTS}").status_code)
    statuses.add(server.http.get(ACCENTS).status_code)
    statuses.add(server.http.get(f"api/rooms/{ada.code}/qr.svg?address=http://{'貓' * 190}"))
    ada.socket.send(json.dumps({"type": "move", "seq": 9, "move": ACCENTS}, ensure_ascii=False))
    return ada.next("error")["code"]


def reading_rules(server):
    body = {"rules": HARDEST_TO_READ, "name": "Ada", "players": 2}
    statuses = [post(server, f"api/{path}", body) for path in ("rooms", "page/rules")]
    file = rules_to_toml(load_rules(HARDEST_TO_READ))
    return [*statuses, post(server, "api/page/rule-file", file)]


def lengths(server):
    body = {"rules": RANGES | {"goal": 0, "lives": 1}, "players": 2}
    return [post(server, f"api/page/{path}", body) for path in ("length", "endless")]


def pages(server):
    paths = ("", "healthz", "api/page/presets", "api/page/rivals", "api/page/site")
    return [server.http.get(path).status_code for path in paths]


def assessing(server):
    games = [{"level": 1, "marking": {"skills": {}, "slips": []}}] * 30
    return post(server, "api/page/assess", {"games": games})


def long_score(server):
    body = {"rules": "classic", "players": 16, "entries": ["9S"] * 5000}
    return post(server, "api/page/score", body)


def position_and_score(rules):
    def run(server):
        hands = [KINDS[seat : seat + rules["hand"]] for seat in range(0, 48, 3)]
        game = load_rules(rules)
        moves = [json.loads(line.rstrip(","))["move"] for line in _moves(record_of(game, 16, 50))]
        position = {"rules": rules, "hands": hands}
        score = {"rules": rules, "players": 16, "entries": moves, "card": "W1"}
        return post(server, "api/page/position", position), post(server, "api/page/score", score)

    return run


def _moves(record):
    return [line for line in record.splitlines() if '"move":' in line]


def table_of_sixteen(rules):
    def run(server):
        """One device, open in four tabs, plays for eight; bots play the rest; fifty watch."""
        guests = [long_name(number) for number in range(7)]
        ada = server.host(guests=guests, bots=["easy", "medium"] * 4)
        ada.do("set_rules", rules=rules)
        ada.do("set_options", pace="instant")
        for token in [ada.token] * 3 + [None] * 50:
            server.connect(ada.code, token, max_size=None)
        ada.do("start")
        most = 0
        for _ in range(20):
            legal = ada.until(lambda state: state["view"]["legal"])["view"]["legal"]
            most = max(most, len(legal))
            ada.refused("move", seq=ada.state["seq"], move="W1 +9999")
            ada.do("move", seq=ada.state["seq"], move=legal[0]["move"].lower())
        server.restart()
        ada = server.connect(ada.code, ada.token)
        ada.do("finish")
        return most, server.http.get(f"api/rooms/{ada.code}/record").status_code

    return run


def party_of_a_hundred(server):
    host = PartyHost(server)
    following(server, host.code, None)
    guests = host.admit(*map(long_name, range(100)))
    host.start(10, rules=ANY, table_size=3)
    for guest in guests:
        guest.sit()
    for _ in range(3):
        for guest in guests:
            if guest.at.sync()["view"]["legal"]:
                guest.at.play()
    host.stop()
    return [host.ask("GET", path).status_code for path in ("report", "report.csv")]


def class_of_sixty(server):
    teacher, names = Teacher(server), [long_name(number) for number in range(60)]
    teacher.follow()
    teacher.do("enrol", names=names)
    pupils = teacher.admit(*names)
    teacher.start()
    for pupil in pupils:
        pupil.sit()
    for pupil in pupils:
        if pupil.at.sync()["view"]["legal"]:
            pupil.answer(1, 0)
    teacher.stop()
    teacher.do("delete_person", person=pupils[0].person)
    return [teacher.ask("GET", path).status_code for path in ("report", "report.csv")]


def registers(server):
    texts = [ACCENTS + "\u0301\u0316" * 6000, "\n".join(map(long_name, range(60))), "a," * 9999]
    paths = ("api/page/roster", "api/registers")
    return [post(server, path, {"text": text}) for path in paths for text in texts]


def records(server):
    long = record_of({"lives": 99, "hand": 5}, 16, 14_000)
    short = record_of({"lives": 1}, 2, 200)
    asked = [("replay", long), ("replay", record_of(RANGES, 2, 40)), ("coach", short)]
    return [post(server, f"api/page/{path}", file) for path, file in [*asked, ("study", short)]]


def backups(server):
    backup = json.loads((Path(__file__).parents[2] / "tests/fixtures/backup-2.json").read_text())
    lists = {key: each for key, each in backup.items() if isinstance(each, list)}
    copies = RECORD_BYTES // len(json.dumps(backup))
    return post(server, "api/page/backup", backup | {k: v * copies for k, v in lists.items()})


TRIALS = {
    "The page and its lists": pages,
    "Long runs of accents, in every field": text_everywhere,
    "Reading 59 cards of 1,800 amounts": reading_rules,
    "Length estimates": lengths,
    "A child's level": assessing,
    "A score of 5,000 entries": long_score,
    **{f"Position and score: {key}": position_and_score(each) for key, each in AT_TABLES.items()},
    **{f"A table of 16, restarted: {key}": table_of_sixteen(r) for key, r in AT_TABLES.items()},
    "A party of 100": party_of_a_hundred,
    "A class of 60": class_of_sixty,
    "Registers": registers,
    "Replays and reviews": records,
    "A backup": backups,
}


def serve(database, listener, longest):
    async def watch():
        """Comes round once in each turn of the loop, which it keeps from ever resting."""
        while True:
            began = time.process_time()
            await asyncio.sleep(0)
            longest.value = max(longest.value, time.process_time() - began)

    gc.set_threshold(10_000, 5, 5)  # As `serve` does.
    services = Services(store_at(database), process_workers())
    Server(Settings(), services).run(listener, lambda: services.spawn(watch()))


class WatchedServer(Api):
    def __init__(self, database):
        self._context = multiprocessing.get_context("spawn")
        self._database, self._listener = database, listen("127.0.0.1", 0)
        self.longest = self._context.RawValue("d")
        super().__init__(f"http://127.0.0.1:{self._listener.getsockname()[1]}/")
        self._start()

    def _start(self):
        before, given = self.longest.value, (self._database, self._listener, self.longest)
        self._process = self._context.Process(target=serve, args=given)
        self._process.start()
        self.http.get("healthz")
        self.longest.value = before  # Starting up holds up nobody.

    def restart(self):
        self.kill()
        self._start()

    def kill(self):
        self._process.kill()
        self._process.join()


def main(wanted=""):
    worst = 0
    for name, trial in TRIALS.items():
        if wanted not in name:
            continue
        with tempfile.TemporaryDirectory() as folder:
            server = WatchedServer(f"{folder}/rooms.sqlite3")
            try:
                answers = trial(server)
            finally:
                server.kill()
                with suppress(Exception):
                    server.close_clients()
        worst = max(worst, held := 1000 * server.longest.value)
        print(f"{held:5.0f} ms  {name}  {answers}", flush=True)
    return worst > TARGET_MILLISECONDS


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
