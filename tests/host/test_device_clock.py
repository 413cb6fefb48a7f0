"""With guests, a device's clock stands still while their host is away."""

from ninetynine.device.clock import BEAT_LASTS, GUESTS_AWAITED, LONGEST_BREAK, DeviceClock

NOON = 1_800_000_000.0


class Phone:
    def __init__(self, stopped_at=None):
        self.time = NOON
        self.clock = DeviceClock(stopped_at, lambda: self.time, lambda: self.time)

    def stays_awake(self, seconds, has_guests):
        for _ in range(seconds):
            self.time += 1
            self.clock.beat(has_guests)


def test_alone_it_is_the_time_of_day():
    phone = Phone()
    phone.stays_awake(3, has_guests=False)
    phone.time += 600
    assert (phone.clock.beat(False), phone.clock.now()) == (False, phone.time)


def test_a_sleep_does_not_count_and_is_made_up_once_the_guests_have_gone():
    phone = Phone()
    phone.stays_awake(10, has_guests=True)
    phone.time += 600
    assert phone.clock.now() == NOON + 10 + BEAT_LASTS
    assert phone.clock.beat(False)
    phone.stays_awake(20, has_guests=True)
    assert phone.clock.now() == NOON + 30 + BEAT_LASTS
    phone.stays_awake(GUESTS_AWAITED + 1, has_guests=False)
    assert (phone.clock.now(), phone.clock.has_company) == (phone.time, False)


def test_after_a_reload_it_goes_on_from_where_it_stood():
    phone = Phone(stopped_at=NOON - 120)
    phone.time += 5
    phone.clock.beat(False)
    phone.stays_awake(3, has_guests=True)
    assert phone.clock.now() == NOON - 117


def test_a_long_break_ends_the_sitting():
    assert Phone(stopped_at=NOON - LONGEST_BREAK).clock.now() == NOON
    phone = Phone()
    phone.stays_awake(1, has_guests=True)
    phone.time += LONGEST_BREAK + 10
    phone.clock.beat(True)
    assert phone.clock.is_overdue
