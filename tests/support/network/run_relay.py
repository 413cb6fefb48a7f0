"""Runs nostr-relay, in its own environment, and notes every message that a client sends.

Its own `serve` command takes seconds longer, to migrate an empty database and to fork.
"""

import sys
import tempfile
from pathlib import Path

import sqlalchemy
import uvicorn
from nostr_relay.config import Config
from nostr_relay.storage import get_metadata
from nostr_relay.web import create_app


def noting(app, heard):
    async def noting_app(scope, receive, send):
        async def receive_and_note():
            message = await receive()
            if message["type"] == "websocket.receive":
                heard.write((message.get("bytes") or (message.get("text") or "").encode()) + b"\n")
            return message

        await app(scope, receive_and_note, send)

    return noting_app


def serve(host, port, heard):
    database = Path(tempfile.mkdtemp()) / "events.sqlite3"
    Config.load()  # As shipped, it checks signatures and limits nobody's rate.
    Config.storage["sqlalchemy.url"] = f"sqlite+aiosqlite:///{database}"
    Config.max_event_size = 65_536  # Past its own 4 kB, it refuses and then slows the client.
    get_metadata().create_all(sqlalchemy.create_engine(f"sqlite:///{database}"))
    with Path(heard).open("ab", buffering=0) as notes:
        uvicorn.run(noting(create_app(), notes), host=host, port=int(port), log_level="warning")


if __name__ == "__main__":
    serve(*sys.argv[1:])
