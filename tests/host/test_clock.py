"""A wall clock that is set back or forward stops no bot, and ends no lesson or party."""

import pytest

from ninetynine.host import Clock
from ninetynine.rooms.limits import DAY, FOLD_PAUSE
from tests.support.classes import Teacher
from tests.support.clocks import ManualClock
from tests.support.parties import PartyHost
from tests.support.rules import all_tens

HOUR = 3600
either_way = pytest.mark.parametrize("error", [-HOUR, HOUR])


class SettableClock(ManualClock):
    """The real clock's reckoning, on a machine whose time passes only when the test says."""

    now = Clock.now

    def __init__(self, error=0):
        super().__init__()
        self.error = error
        Clock.__init__(self, self.wall, lambda: self._now - 1_799_999_000)

    def wall(self):
        return self._now + self.error

    def call_at(self, when, callback):
        return super().call_at(self._now + when - self.now(), callback)


@either_way
def test_it_never_jumps_and_agrees_with_the_wall_again_within_a_day(error):
    clock = SettableClock()
    clock.error = error
    for _ in range(DAY // 60):
        before = clock.now()
        clock.advance(60)
        assert clock.now() - before == pytest.approx(60, abs=3.01)
    assert clock.now() == pytest.approx(clock.wall(), abs=0.001)


def test_with_nothing_in_play_it_goes_straight_to_a_later_date(start_server):
    server = start_server(clock=(clock := SettableClock()))
    clock.error = 30 * DAY
    server.advance(30)
    assert server.call(clock.now) == pytest.approx(clock.wall(), abs=0.001)


def test_the_time_that_it_jumps_over_is_not_held_against_a_table(start_server):
    server = start_server(clock=(clock := SettableClock()))
    ada = server.host("Ada")
    clock.error = 10 * DAY
    ada.close()

    def after(seconds):
        for passing in (seconds, 90, 30, 30):
            server.advance(passing)
        return server.run(server.services.store.read(ada.code))

    server.wait_for_present(ada.code, 0)
    assert not after(60).expired
    assert server.call(clock.now) == pytest.approx(clock.wall(), abs=0.001)
    assert not after(6 * DAY).expired
    assert after(DAY).expired


@either_way
def test_a_bot_takes_its_usual_time(start_server, error):
    server = start_server(clock=SettableClock())
    (ada,) = server.table("Ada", bots=["easy"], rules=all_tens(), options={"pace": "slow"})
    ada.play()
    server.clock.error = error
    server.advance(2)
    assert ada.sync()["view"]["total"] == 10
    server.advance(1)
    assert ada.next("state")["view"]["total"] == 20


@pytest.mark.parametrize("error", [-HOUR, -30 * DAY])
def test_so_it_does_after_a_restart_with_the_clock_set_back(start_server, error):
    server = start_server(clock=SettableClock())
    (ada,) = server.table("Ada", bots=["easy"], rules=all_tens(), options={"pace": "slow"})
    ada.play()
    server.stop()
    server = start_server(clock=SettableClock(error))
    ada = server.connect(ada.code, ada.token)
    server.advance(FOLD_PAUSE + 3)
    assert ada.next("state")["view"]["total"] == 20


@pytest.mark.parametrize(("error", "restarts"), [(-HOUR, False), (HOUR, False), (-HOUR, True)])
def test_a_lesson_lasts_as_long_as_was_asked(start_server, error, restarts):
    teacher = Teacher(start_server(clock=SettableClock()))
    (mia,) = teacher.admit("Mia")
    teacher.start(minutes=15)
    teacher.server.clock.error = error
    if restarts:
        teacher.server.stop()
        teacher.server = mia.server = start_server(clock=SettableClock(error))
    teacher.server.advance(14 * 60)
    assert mia.table()
    teacher.server.advance(2 * 60)
    assert mia.table() is None


@either_way
def test_a_party_keeps_the_time_that_it_had_left(start_server, error):
    host = PartyHost(server := start_server(clock=SettableClock()))
    host.evening("Ada", "Ben", "Cy")
    before = host.programme
    server.clock.error = error
    server.advance(1)
    after = host.programme
    assert (after["stage"], after["minutes_left"]) == ("playing", before["minutes_left"])
    assert after["seconds_left"] == pytest.approx(before["seconds_left"] - 1, abs=0.2)
