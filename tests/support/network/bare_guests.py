"""Guests that are programs, each with a real data channel of its own to a real host."""

import itertools
import json
import subprocess
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tests.support.calls import Calls
from tests.support.network.addresses import RELAY
from tests.support.static_site import ROOT
from tests.support.waiting import PATIENCE, eventually

METAS = f'<meta name="relays" content="{RELAY}"><meta name="ice" content="[]">'
# Python asks for each guest over this socket, so any thread may, and none needs Playwright.
MAKER = """<body><script>
new WebSocket(`ws://${location.host}/maker`).onmessage = ({ data: name }) =>
  document.body.append(Object.assign(document.createElement("iframe"), { name, src: "guest" }));
</script>"""


@cache
def _script():
    command = [
        ROOT / "node_modules/.bin/esbuild", Path(__file__).with_name("bare_guest.js"),
        "--bundle", "--minify", f"--tsconfig={ROOT / 'page/tsconfig.json'}",
    ]  # fmt: skip
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


class BareGuests:
    """They all live in `page`, on the same Wi-Fi as their host."""

    def __init__(self, page, place):
        self._numbers, self._guests, self._maker = itertools.count(), {}, None
        self._pages = {"/": MAKER, "/guest": f"{METAS}<script>{_script()}</script>"}
        how = {"compression": None, "max_size": None, "ping_interval": None}
        with place.lan.entered():
            self._server = serve(self._serve, "127.0.0.1", 0, process_request=self._page, **how)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{self._server.socket.getsockname()[1]}/")
        eventually(lambda: self._maker, "the page of guests")

    def invite(self, invitation):
        """It finds the host by itself, and again whenever that comes back."""
        number = next(self._numbers)
        self._guests[f"/{number}"] = guest = BareGuest()
        self._maker.send(json.dumps([number, invitation]))
        return guest

    def close(self):
        self._server.shutdown()

    def _page(self, socket, request):
        if request.path not in self._pages:
            return None
        response = socket.respond(200, self._pages[request.path])
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/html; charset=utf-8"
        return response

    def _serve(self, socket):
        with suppress(ConnectionClosed):
            if guest := self._guests.pop(socket.request.path, None):
                guest.listen_to(socket)
            else:
                self._maker = socket
                socket.recv()


class BareGuest(Calls):
    def __init__(self):
        super().__init__(lambda text: self.order("text", text))
        self._socket, self._is_gone = None, False
        self.life = 0
        """As the host last gave it. It is 0 while no call can get through."""

    def ready(self, patience=PATIENCE):
        eventually(lambda: self.life, "the host", patience)
        return self

    def order(self, order, what=None):
        """One of those in bare_guest.js."""
        with suppress(ConnectionClosed):
            self._socket.send(json.dumps([order, what]))

    def drop(self):
        """Cuts the data channel, and looks for the host again."""
        self.order("drop")

    def close(self):
        self._is_gone = True
        if self._socket:
            self._socket.close()

    def listen_to(self, socket):
        self._socket = socket
        while not self._is_gone:
            if not (text := socket.recv()).startswith("["):
                self.hear(text)
            elif (signal := json.loads(text))[0] == "pulse" and signal[1]["life"] != self.life:
                self.lose_all()
                self.life = signal[1]["life"]
