"""The static app, built once, and the plainest of file servers to publish it under a sub-path."""

import fcntl
import json
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.seeding import seed_site

ROOT = Path(__file__).parents[2]
PATH = "/games/99/"
# Browsers refuse this port, so an app that is built so reaches nothing at all.
NO_RELAY = ("--relay", "ws://127.0.0.1:9", "--ice", "none")


def build(folder, *options, program="scripts/site", **how):
    command = [sys.executable, ROOT / program, folder, *options]
    done = subprocess.run(command, capture_output=True, text=True, **how)
    if done.returncode == 0:
        seed_site(folder)
    return done


def built_once(folder, *options):
    """Test processes share it, and whichever comes first builds it."""
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            # The script would first set up an environment of its own.
            done = build(folder, *options, program="tools/static_app/build.py")
            assert done.returncode == 0, done.stderr
    return folder


def release_in(service_worker):
    first_line = service_worker.partition("\n")[0]
    return json.loads(first_line.removeprefix("const RELEASE = ").removesuffix(";"))


def metas_in(page):
    return dict(re.findall(r'<meta (?:name|http-equiv)="(.*?)" content="(.*?)"', page))


class FileServer(ThreadingHTTPServer):
    """Use it in a `with` block. `folders` maps sub-paths to what is published there."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), _Files)
        self.folders = {PATH: folder}
        self.origin = f"http://localhost:{self.server_address[1]}"
        self.url = self.origin + PATH
        self.asked = []
        self.cut_short = ()
        """Endings of the files of which only half is sent."""
        self.held_back, self.let_go = (), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def server_close(self):
        self.let_go.set()
        self.shutdown()
        super().server_close()

    stop = server_close


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        prefix = next((each for each in self.server.folders if path.startswith(each)), None)
        self.directory = str(self.server.folders[prefix]) if prefix else "/nowhere"
        return super().translate_path(path.removeprefix(prefix or ""))

    def send_head(self):
        del self.headers["If-Modified-Since"]  # Builds in a test are less than a second apart.
        return super().send_head()

    def copyfile(self, source, output):
        if self.path.endswith(self.server.held_back):
            self.server.let_go.wait()
        with suppress(ConnectionError):
            if self.path.endswith(self.server.cut_short):
                body = source.read()
                output.write(body[: len(body) // 2])
            else:
                shutil.copyfileobj(source, output)

    def log_message(self, *_):
        pass
