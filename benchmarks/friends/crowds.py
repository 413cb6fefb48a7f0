"""From a tap to the last screen that shows it, at a party or in a class on a slowed browser.

python -m benchmarks.friends.crowds party 16     # Linux, as root, in the tests' environment
python -m benchmarks.friends.crowds class 30
"""

import argparse
import math
import os
import re
import time
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.friends.lab import start_lab
from benchmarks.friends.light_guests import THINKS_SECONDS, LightGuest
from benchmarks.friends.screens import delays, screen_of
from benchmarks.friends.slowing import slowed_by, thread_seconds
from tests.support.network.bare_guests import BareGuests
from tests.support.network.browsers import launch_in
from tests.support.static_site import ROOT

USUAL = {"party": 16, "class": 30}
LAPTOP = (1366, 657)
TAPPING = (ROOT / "benchmarks/parties/guest.js").read_text(encoding="utf-8")
LAST_MOVE_SECONDS = 3


def open_a_party(lab):
    """Returns each real page by what it is, the host's first; and those of them that play."""
    host, guest, tv = lab.device(), lab.device(), lab.device(size=LAPTOP)
    host.open().go_to("With friends", "Party night")
    host.fill("Your name", "Ada")
    host.tap("Open the party")
    host.sees("Waiting for 2 more guests")
    guest.open(f"#{host.code}").fill("Your name", "Ben")
    guest.tap("Take a seat")
    tv.open(f"#{host.code}").follow("TV view")
    tv.sees("2 guests")
    return {"the host's page": host, "a guest's page": guest, "the TV": tv}, [host, guest]


def open_a_class(lab):
    teacher, pupil = lab.device(size=LAPTOP), lab.device(size=LAPTOP)
    teacher.open().go_to("Sums", "For teachers")
    teacher.fill(re.compile("^Its name"), "Year 3")
    teacher.tap("Open the class")
    teacher.sees("Pupils go to")
    pupil.open(f"#{teacher.code}").fill(re.compile("first name$"), "Mia")
    pupil.tap("Join the class")
    teacher.sees("1 of 1 here")
    return {"the teacher's grid": teacher, "a pupil's page": pupil}, [pupil]


def admit_light_guests(lab, code, count):
    browser = lab.keep(launch_in(lab.playwright, lab.place, frugal=False))
    lines = lab.keep(closing(BareGuests(browser.new_page(), lab.place)))
    guests = []
    for number in range(count):
        guests.append(LightGuest(lines.invite(code), code, f"Guest {number}"))
        guests[-1].join()
    return guests


def cpu_ticks():
    """The machine's idle time, and all of its time."""
    ticks = [int(each) for each in Path("/proc/stat").read_text().split()[1:9]]
    return ticks[3] + ticks[4], sum(ticks)


def print_times(label, seconds):
    middle, high = median(seconds), sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1]
    print(f"  {label:22}median {middle * 1e3:4.0f} ms, p95 {high * 1e3:4.0f} ms ({len(seconds)})")


def print_delays(moves):
    made, by_kind = list(filter(None, moves)), defaultdict(list)
    for kind, seconds in (each for move in made for each in move):
        by_kind[kind].append(seconds)
    print(f"{len(made)} moves, and {len(moves) - len(made)} taps that made none. From a tap to:")
    print_times("the last screen", [max(seconds for _, seconds in move) for move in made])
    for kind, seconds in by_kind.items():
        print_times(kind, seconds)


def measure(lab, kind, people, seconds, factor):
    pages, players = open_a_party(lab) if kind == "party" else open_a_class(lab)
    host = next(iter(pages.values()))
    light = admit_light_guests(lab, host.code, people - len(players))
    print(
        f"A {kind} of {people}. Real pages, with reduced motion and timed to their paint: "
        f"{', '.join(pages)}.\nThe other {len(light)} are light: programs on real data channels, "
        "timed to a frame's arrival. They think for {} to {} s.".format(*THINKS_SECONDS)
    )
    with slowed_by(factor, host) as (on_page, in_worker):
        print(f"A loop is slowed {on_page:.1f} times on the page, {in_worker:.1f} in the worker.")
        host.tap("Start the evening" if kind == "party" else "Start")
        for player in players:
            player.cards()
            player.page.evaluate(TAPPING)
        began, before, worked = time.time(), cpu_ticks(), thread_seconds(host)
        host.page.wait_for_timeout((seconds + LAST_MOVE_SECONDS) * 1000)
        idle, whole = (after - was for after, was in zip(cpu_ticks(), before, strict=True))
        worked, allowed = thread_seconds(host) - worked, (time.time() - began) / in_worker
    for guest in light:
        guest.is_playing = False
    screens = [screen_of(page, name) for name, page in pages.items()]
    print_delays(list(delays(screens + [each.screen for each in light], began, began + seconds)))
    shares = (f"{name} {used / allowed:.0%}" for name, used in worked.most_common(4))
    print("How busy the host's threads were:", ", ".join(shares))
    print(f"The machine's {os.cpu_count()} cores were {1 - idle / whole:.0%} busy.")
    print("Refusals:", dict(Counter(code for each in light for code in each.refusals)))
    print("Errors in pages:", [fault for page in pages.values() for fault in page.faults])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("kind", choices=USUAL)
    parser.add_argument("people", type=int, nargs="?", help="16 at a party, 30 in a class")
    parser.add_argument("--seconds", type=int, default=50, help="of play")
    parser.add_argument("--slowed", type=float, default=4, help="how many times")
    given = parser.parse_args()
    with start_lab() as lab:
        measure(lab, given.kind, given.people or USUAL[given.kind], given.seconds, given.slowed)
