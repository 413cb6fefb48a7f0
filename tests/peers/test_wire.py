"""A sample of the secrecy and malformed tests, over real data channels to a real tab."""

import asyncio
import json
import random
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from ninetynine.host.persistence import load_room
from tests.host.test_envelopes import TOO_MUCH, envelopes
from tests.modes.classroom.test_privacy import check_who_hears_an_answer
from tests.support.classes import Teacher, take_turns
from tests.support.clients import play_out, play_turn
from tests.support.network.host_tab import HostTab
from tests.support.rules import all_tens
from tests.support.waiting import eventually
from tests.web import test_malformed as malformed
from tests.web import test_secrecy as secrecy
from tests.web.nonsense import spoiled

# Shrinking would outrun a real host's limits on callers, and so find only those.
sample = partial(settings, phases=[Phase.generate])


@pytest.fixture(scope="module")
def tabs():
    """So that one tab serves the whole file, though `app` is a fixture of each test."""
    started = []
    yield started
    for tab in started:
        tab.close()


@pytest.fixture
def tab(tabs, internet, places, app):
    if not tabs:
        tabs.append(HostTab(places("home"), app))
    (tab,) = tabs
    starts = tab.worker_starts
    yield tab
    assert (tab.worker_starts, tab.errors) == (starts, [])


@pytest.fixture
def table(tab):
    """Afterwards its players must have heard nothing amiss, and be able to finish their game."""
    people = tab.table("Ada", "Ben", rules=all_tens(lives=1))
    yield people[0].code
    assert play_out(people)["phase"] == "over"


def test_no_guest_is_sent_what_they_may_not_see(tab):
    ada, ben = people = tab.table("Ada", "Ben", rules={"lives": 2})
    readers, checked = [*people, tab.connect(ada.code)], 0
    for _ in range(4):
        stored = asyncio.run(tab.store.read(ada.code))
        checked += secrecy.check_what_each_is_shown(tab, readers, load_room(ada.code, stored))
        play_turn(people)
    assert checked > 1000
    for token in (ada.token, ben.token):
        assert token not in json.dumps([reader.frames for reader in readers])


def test_a_hint_and_a_hand_over_number_go_to_their_asker_alone(tab):
    secrecy.test_a_hint_and_a_hand_over_number_go_to_their_asker_alone(tab)


def test_an_answer_reaches_its_pupil_and_the_teacher_only(tab):
    check_who_hears_an_answer(Teacher(tab), partial(take_turns, turns=4))


def keeps_her_place(frame):
    return b'"leave"' not in frame


def test_a_strangers_frames_and_bodies_are_refused_and_disturb_nobody(tab, table):
    eve = tab.join(table, "Eve")
    bodies = [st.tuples(st.just(path), spoiled(body)) for path, body in malformed.BODIES.items()]

    @sample(max_examples=25)
    @given(malformed.FRAMES, malformed.FRAMES.filter(keeps_her_place), st.one_of(bodies))
    def any_nonsense(first, later, request):
        malformed.check_first_frame(tab, table, first)
        malformed.send_raw(eve, later)
        eve.send("ping")
        while (frame := eve.receive())["type"] != "pong":
            if frame["type"] == "error":
                malformed.check_refusal(frame)
        malformed.check(tab.http.post(request[0].format(code=table), content=request[1]))

    any_nonsense()


def test_a_strangers_envelopes_and_bytes_disturb_nobody(tab, table):
    eve, dice = tab.guest(table, "Eve"), random.Random(1)
    knock = json.dumps({"request": "knock", "code": table})

    def is_still_served(guest):
        # Refusals of what could not be read may come first, and be taken for this one's.
        eventually(lambda: "answer" in guest.ask(knock), "an answer")

    @sample(max_examples=40)
    @given(envelopes(table))
    def any_envelope(text):
        eve.send(text)

    any_envelope()
    for text in (*TOO_MUCH, "[", '["pulse"]', '["greeting",{}]'):
        eve.send(text)
    eve.order("binary", list(knock.encode()))
    is_still_served(eve)

    # These may cost her the connection, so each is followed by a new one.
    for order, what in (("text", "x" * 1_000_000), ("unframed", list(dice.randbytes(100)))):
        life = eve.ready().life
        eve.order(order, what)
        with suppress(ConnectionError):
            is_still_served(eve)
        eve.drop()
        eventually(lambda life=life: eve.life not in (0, life), "a new connection")
    is_still_served(eve)
