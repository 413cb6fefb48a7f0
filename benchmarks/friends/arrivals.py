"""How soon a real guest's page is seated, and how soon it can play when its host comes back.

python -m benchmarks.friends.arrivals [SECONDS_FROZEN]    # Linux, as root; by default 120
"""

import sys
import time
from statistics import median

from benchmarks.device.targets import compressed
from benchmarks.friends.lab import start_lab
from tests.support.static_site import PATH
from tests.support.waiting import eventually

JOINS = 3
# Gives a name and takes a seat the moment that it can, so that no time goes on typing.
HURRY = """
window.seated = new Promise((resolve) => {
  let hasAsked;
  new MutationObserver(() => {
    const field = document.querySelector("form input:not([type=radio], [type=hidden])");
    if (field && !hasAsked) {
      hasAsked = true;
      field.value = "%s";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      setTimeout(() => field.form.requestSubmit());
    }
    if (document.querySelector(".crowd"))
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { subtree: true, childList: true });
});
"""
# The first state since then, if the page no longer says that it is waiting.
BACK_AT = """(since) => !document.querySelector(".link-down") &&
  noted.shown.find(([at, , text]) => at > since && text.includes('"type":"state"'))?.[0]"""


def join(lab, link, name):
    """With nothing cached. Returns the guest, the seconds taken and the files fetched."""
    guest = lab.device()
    guest.page.add_init_script(HURRY % name)
    lab.files.asked.clear()
    guest.page.goto(link, wait_until="commit")
    seconds = guest.page.evaluate("seated") / 1000
    names = {path.removeprefix(PATH) or "index.html" for path in lab.files.asked}
    return guest, seconds, [lab.app / each for each in names if (lab.app / each).is_file()]


def time_return(label, guest, come_back):
    began = time.time()
    come_back()
    back = eventually(lambda: guest.page.evaluate(BACK_AT, began), "play to resume", 90)
    print(f"  {label:28}{back - began:.1f} s")


def main(lab, frozen):
    host = lab.device().host("Ada")
    link = host.link
    joins = [join(lab, link, f"Guest {number}") for number in range(JOINS)]
    guests, seconds, fetched = zip(*joins, strict=True)
    files = max(fetched, key=compressed)
    print(f"From the link to a seat: median {median(seconds):.1f} s, at worst {max(seconds):.1f} s")
    print(
        f"Loaded by then: {len(files)} files, {compressed(files) / 1e3:.0f} kB gzipped, "
        f"{sum(each.stat().st_size for each in files) / 1e3:.0f} kB raw"
    )
    guest = guests[0]
    for other in guests[1:]:
        other.close()
    host.tap("Deal the cards")
    guest.cards()

    print("From the host's return until a guest can play, with the host at full speed:")
    host.page.on("dialog", lambda dialog: dialog.accept())
    time_return("A reload", guest, host.page.reload)
    host.kill_tab()
    guest.sees("Waiting for Ada")
    host.restart()
    time_return("A killed tab, opened again", guest, host.open)
    host.freeze()
    guest.page.wait_for_timeout(frozen * 1000)
    time_return(f"Frozen for {frozen} s", guest, host.wake)


if __name__ == "__main__":
    with start_lab() as lab:
        main(lab, int(sys.argv[1]) if sys.argv[1:] else 120)
