"""Ten classes of thirty behind one address, on a real server with its usual limits.

python -m benchmarks.classes.school [DATABASE]

Everyone arrives within the same few seconds, and each pupil keeps two sockets and six idle
connections open, as a browser does.
"""

import asyncio
import json
import random
import resource
import sys
import tempfile
import time
from collections import Counter
from statistics import quantiles

import httpx
from websockets.asyncio.client import connect

from tests.support.servers import ServerProcess

CLASSES, PUPILS, MINUTES, SECONDS_A_TURN, SECONDS_TO_ARRIVE, IDLE = 10, 30, 4, 3, 10, 6


class School:
    def __init__(self, server, http):
        self._server, self._http = server, http
        self.refusals, self.waits, self.calls = Counter(), [], 0

    async def _ask(self, path, body=None, token=""):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        answer = await self._http.request(
            "GET" if body is None else "POST", f"api/{path}", json=body, headers=headers
        )
        if answer.is_error:
            self.refusals[answer.json()["code"]] += 1
        return answer.json()

    async def _frames(self, path, token):
        async with connect(
            f"ws://127.0.0.1:{self._server.port}/api/{path}/socket", proxy=None
        ) as socket:
            await socket.send(json.dumps({"type": "hello", "token": token}))
            async for text in socket:
                frame = json.loads(text)
                if frame["type"] == "error":
                    self.refusals[frame["code"]] += 1
                    if frame["code"] == "removed":
                        return
                yield socket, frame

    async def _play(self, table, token):
        sent = None
        async for socket, frame in self._frames(f"rooms/{table}", token):
            legal = (frame.get("view") or {}).get("legal")
            if sent and frame.get("moved_seq", 0) > sent[0]:
                self.waits.append(time.perf_counter() - sent[1])
                sent = None
            if legal and not sent:
                await asyncio.sleep(random.uniform(0.5, 1.5) * SECONDS_A_TURN)
                move, seq = random.choice(legal), frame["seq"]
                asked = {"seq": seq, "move": move["move"]}
                said = move["total"] + (random.random() > 0.8)
                await socket.send(json.dumps({"type": "call", "total": said, **asked}))
                sent = (seq, time.perf_counter())
                await socket.send(json.dumps({"type": "move", **asked}))
            self.calls += frame["type"] == "marked" and frame["counted"]

    async def _pupil(self, code, name, arrived):
        await asyncio.sleep(random.uniform(0, SECONDS_TO_ARRIVE))
        idle = [await asyncio.open_connection("127.0.0.1", self._server.port) for _ in range(IDLE)]
        await self._ask(f"rooms/{code}")
        await self._ask(f"gatherings/{code}")
        token = (await self._ask(f"gatherings/{code}/people", {"name": name}))["token"]
        self.refusals["dropped"] += sum(reader.at_eof() for reader, _ in idle)
        arrived.release()
        table = playing = None
        async for _, frame in self._frames(f"page/gatherings/{code}", token):
            if frame["table"] != table:
                table = frame["table"]
                playing and playing.cancel()
                playing = table and asyncio.create_task(self._play(table, token))
            if frame["count"]:
                return

    async def teach(self, number):
        made = await self._ask(
            "gatherings", {"name": "Year 3", "kind": "class", "level": 1 + number % 6}
        )
        code, token, arrived = made["code"], made["token"], asyncio.Semaphore(0)
        pupils = [asyncio.create_task(self._pupil(code, f"P{n}", arrived)) for n in range(PUPILS)]
        for _ in pupils:
            await arrived.acquire()
        await self._ask(f"gatherings/{code}/start", {"minutes": MINUTES}, token)
        async for _, frame in self._frames(f"page/gatherings/{code}", token):
            if (frame.get("lesson") or {}).get("over"):
                break
        await asyncio.gather(*pupils)
        report = await self._ask(f"gatherings/{code}/report", token=token)
        return sum(each["asked"] for each in report["people"])


async def main(server):
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=30) as http:
        school = School(server, http)
        reported = sum(await asyncio.gather(*map(school.teach, range(CLASSES))))
    cuts = [1000 * each for each in quantiles(school.waits, n=100)]
    print(
        f"{len(school.waits)} moves, each behind its call: median {cuts[49]:.1f} ms, "
        f"99th percentile {cuts[98]:.1f} ms"
    )
    print(f"{school.calls} answers acknowledged, {reported} in the reports")
    print("Refusals:", dict(+school.refusals))


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with tempfile.TemporaryDirectory() as folder:
        database = sys.argv[1] if sys.argv[1:] else f"{folder}/school.sqlite3"
        with ServerProcess(database) as running:
            asyncio.run(main(running))
