"""The static app's weight, its start beside stock Pyodide's, and how fast it answers a tap.

python -m benchmarks.device.targets     # Linux, in the tests' environment
"""

import gzip
import os
import signal
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.browser import UNHURRIED, Visitor
from tests.support.servers import ServerProcess
from tests.support.static_site import PATH, ROOT, FileServer, built_once

STARTS, TAPS, SLOWED = 7, 20, 4
STOCK_WORKER = """
import { loadPyodide } from "/pyodide/pyodide.mjs";
await loadPyodide();
postMessage("started");
"""
STOCK_PAGE = """<script>
window.done = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
# Taps a button of Home's the moment that it is there, and notes when a card can be played.
HURRY = """
window.done = new Promise((resolve) => {
  let tapped;
  new MutationObserver(() => {
    const play = document.querySelector("%s");
    if (play && !tapped) (tapped = true), play.click();
    if (document.querySelector(".hand .playable")) resolve(performance.now());
  }).observe(document, { subtree: true, childList: true, attributes: true });
});
"""
# From the finger lifting: to the frame with the card on the pile being on screen, by the browser's
# own Event Timing, and to the page hearing that the move is stored.
TIME_TAPS = """() => {
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const [taps, shown, stored] = [[], new Map(), []];
  let tapped, isLeaving = false;
  addEventListener("click", (event) => (tapped = stamp.call(event)), true);
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntriesByName("click")) {
      shown.set(Math.round(startTime), duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });
  new MutationObserver(() => {
    if (isLeaving === Boolean(document.querySelector(".leaving"))) return;
    if ((isLeaving = !isLeaving)) taps.push(Math.round(tapped));
    else stored.push(performance.now() - tapped);
  }).observe(document, { subtree: true, childList: true, attributes: true });
  // A tap of under 16 ms is not reported.
  window.timed = () => ({ pile: taps.map((at) => shown.get(at) ?? 16), stored });
}"""
# A player sees the last card land before choosing. This gives the middle of the next thing to tap.
NEXT_TAP = """async () => {
  const find = (selector) => document.querySelector(selector);
  for (;;) {
    await new Promise((done) => setTimeout(done, 300));
    const next = find(".chooser .button:not([aria-disabled=true])") ?? find(".hand .playable")
      ?? find(".status .button.danger") ?? (find(".podium") && find(".button.primary.big"));
    if (!next || document.getAnimations().some((each) => each.playState === "running")) continue;
    next.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = next.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }
}"""
FINGER_DOWN_MS = 80


def compressed(paths):
    return sum(min(len(gzip.compress(body := path.read_bytes())), len(body)) for path in paths)


def weights(browser, folder):
    """Home is weighed with the service worker held back, so that nothing else has been fetched."""
    with FileServer(folder) as files:
        files.held_back = ("service-worker.js",)
        you = Visitor(browser, files.url).open()
        you.role("button", "Play now").wait_for()
        you.page.wait_for_load_state("load")
        names = {path.removeprefix(PATH) or "index.html" for path in files.asked}
        you.context.close()
    everything = [path for path in folder.rglob("*") if path.is_file()]
    print(f"Home, gzipped:       {compressed(folder / name for name in names) / 1e3:.0f} kB")
    print(f"Everything, gzipped: {compressed(everything) / 1e6:.2f} MB")


def server_page(browser, scratch):
    with ServerProcess(scratch / "rooms.sqlite3") as server:
        you = Visitor(browser, server.url).open()
        you.tap("Play now")
        you.sees("Your turn")
        names = you.page.evaluate("performance.getEntries().map(({ name }) => name)")
        runtime = [name for name in names if "/runtime/" in name or "runner.js" in name]
        print(f"From a server:       {len(runtime)} files of the runtime")
        you.context.close()


def starts(context, folder, scratch):
    """Each is a new tab, timed from its navigation, turn and turn about, with warm caches."""

    def timed(url, script=""):
        page = context.new_page()
        page.add_init_script(script)
        page.goto(url)
        milliseconds = page.evaluate("done")
        page.close()
        return milliseconds

    def a_round():
        new = timed(files.url, HURRY % ".ways-in > .play")
        return new, timed(files.url, HURRY % ".tables a"), timed(stock.url)

    (scratch / "worker.js").write_text(STOCK_WORKER)
    (scratch / "index.html").write_text(STOCK_PAGE)
    with FileServer(folder) as files:
        timed(files.url, HURRY % ".ways-in > .play")
    with FileServer(scratch) as stock:
        stock.folders["/pyodide/"] = ROOT / "node_modules" / "pyodide"
        timed(stock.url)
        new, reopened, theirs = zip(*(a_round() for _ in range(STARTS)), strict=True)
    print(f"Stock Pyodide, empty: {statistics.median(theirs):.0f} ms")
    for what, ours in (("a new game", new), ("a game left for later", reopened)):
        ratios = [own / other for own, other in zip(ours, theirs, strict=True)]
        print(
            f"Offline, to a card of {what}: {statistics.median(ours):.0f} ms; "
            f"ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        )


@contextmanager
def stuttering(browser):
    """Stops the browser's renderers, with all their threads, for 3 ms in every 4."""
    known = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers, is_over = [each["id"] for each in known if each["type"] == "renderer"], False

    def stutter():
        while not is_over:
            for order, seconds in ((signal.SIGSTOP, (SLOWED - 1) / 1000), (signal.SIGCONT, 0.001)):
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, order)
                time.sleep(seconds)

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        is_over = True
        thread.join()


@contextmanager
def throttled(page):
    """As Chromium's developer tools do it, which slows the page's own thread alone."""
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    yield
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def taps(browser, folder, is_whole):
    with FileServer(folder) as files:
        you = Visitor(browser, files.url, reduced_motion="no-preference").open()
        you.tap("Play now")
        you.sees("Your turn")
    you.page.evaluate(TIME_TAPS)
    with stuttering(browser) if is_whole else throttled(you.page):
        while len((timed := you.page.evaluate("timed()"))["stored"]) < TAPS:
            you.page.mouse.click(*you.page.evaluate(NEXT_TAP), delay=FINGER_DOWN_MS)
    print(f"With {'page, worker and painting' if is_whole else 'the page'} slowed {SLOWED} times:")
    for name, times in timed.items():
        median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"  Tap to {name + ':':12}median {median:.0f} ms, p95 {high:.0f} ms")
    you.context.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch = Path(name)
        folder = built_once(scratch / "site")
        browser = chromium.launch(playwright)
        weights(browser, folder)
        server_page(browser, scratch)
        taps(browser, folder, is_whole=False)
        taps(browser, folder, is_whole=True)
        browser.close()
        installed = playwright.chromium.launch_persistent_context(
            scratch / "profile", executable_path=chromium.find(playwright), args=chromium.QUIET
        )
        installed.add_init_script(UNHURRIED)
        starts(installed, folder, scratch)
