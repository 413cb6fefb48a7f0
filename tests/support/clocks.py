import asyncio

from ninetynine.host.clock import Clock


class _Alarm:
    def __init__(self, when, callback):
        self.when, self.callback, self.cancelled = when, callback, False

    def cancel(self):
        self.cancelled = True

    def ring(self):
        if not self.cancelled:
            self.callback()


class ManualClock(Clock):
    """Stands still until `advance` is called, on the server's own loop."""

    def __init__(self, now=1_800_000_000.0):
        super().__init__()
        self._now = now
        self._alarms = []

    def now(self):
        return self._now

    def call_at(self, when, callback):
        alarm = _Alarm(when, callback)
        self._alarms.append(alarm)
        self.advance(0)
        return alarm

    def until_next_alarm(self):
        return min(alarm.when for alarm in self._alarms if not alarm.cancelled) - self._now

    def advance(self, seconds):
        self._now += seconds
        alarms = sorted((a for a in self._alarms if not a.cancelled), key=lambda a: a.when)
        self._alarms = [alarm for alarm in alarms if alarm.when > self._now]
        for alarm in alarms:
            if alarm.when <= self._now:
                asyncio.get_running_loop().call_soon(alarm.ring)
