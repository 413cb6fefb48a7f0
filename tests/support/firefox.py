"""Headless Firefox, driven over WebDriver BiDi, which it speaks with no driver program."""

import base64
import itertools
import json
import shutil
from contextlib import contextmanager, suppress

from websockets.sync.client import connect

from tests.support.process_groups import environment_at, process_group
from tests.support.programs import find_program
from tests.support.waiting import PATIENCE, eventually

# Under remote control, Firefox itself turns off updates, telemetry and most other such traffic.
QUIET = {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# BiDi's log leaves out what the content security policy blocks.
REPORT_BLOCKED = """() => addEventListener("securitypolicyviolation", (event) =>
  console.error(`${event.violatedDirective} blocked ${event.blockedURI}`))"""


@contextmanager
def start_firefox(home, proxy_port, motion, overrides=()):
    program = shutil.which("firefox-esr") or find_program("firefox", "firefox-esr")
    preferences = QUIET | {
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": proxy_port,
        "network.proxy.socks5_remote_dns": True,
        "network.proxy.failover_direct": False,
        "ui.prefersReducedMotion": int(not motion),
        "ui.useOverlayScrollbars": 1,  # As on a phone.
    }
    preferences.update(overrides)
    (home / "user.js").write_text(
        "".join(f'user_pref("{key}", {json.dumps(value)});\n' for key, value in preferences.items())
    )
    command = [program, "--headless", "--profile", home, "--remote-debugging-port", "0"]
    # Without this, a release build ignores `services.settings.server`.
    environment = environment_at(home) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    log = home / "log"
    with (
        log.open("wb") as output,
        process_group(command, env=environment, stdout=output, stderr=output) as process,
    ):

        def address():
            assert process.poll() is None, log.read_text()
            with suppress(FileNotFoundError, json.JSONDecodeError):
                return json.loads((home / "WebDriverBiDiServer.json").read_text())

        url = "ws://{ws_host}:{ws_port}/session".format(**eventually(address, "Firefox to listen"))
        with connect(url, proxy=None, max_size=None, max_queue=None, ping_interval=None) as socket:
            yield Firefox(socket)


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._errors = []
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("session.subscribe", events=["log.entryAdded", "network.responseCompleted"])
        self._ask("script.addPreloadScript", functionDeclaration=REPORT_BLOCKED)

    def add_init_script(self, script):
        self._ask("script.addPreloadScript", functionDeclaration=f"() => {{ {script}\n}}")

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, promise_of_text):
        outcome = self._ask(
            "script.evaluate",
            expression=promise_of_text,
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return outcome["result"]["value"]

    def perform(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])
        self._ask("input.releaseActions", context=self._tab)

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)
        return width, height

    def screenshot(self):
        picture = self._ask("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(picture["data"])

    def errors(self):
        self._ask("session.status")  # Events are read only on the way to an answer.
        return list(self._errors)

    def _ask(self, method, **params):
        asked = next(self._ids)
        self._socket.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != asked:
            if message["type"] == "event":
                self._note(message["params"])
        assert message["type"] == "success", f"{method}: {message['message']}"
        return message["result"]

    def _note(self, event):
        if event.get("level") == "error":
            self._errors.append(event["text"])
        elif (response := event.get("response")) and response["status"] >= 400:
            self._errors.append(f"{response['status']} from {response['url']}")
