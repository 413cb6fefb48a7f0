"""A party's host and guests, as programs: the documented routes, and the page's own socket."""

from ninetynine.modes.party.limits import STANDINGS_SHOWN, TWIST_SHOWN
from tests.support.classes import Pupil, Teacher, bearing, following
from tests.support.waiting import eventually


class Guest(Pupil):
    def whereabouts(self):
        address = f"api/gatherings/{self.code}/me"
        return self.server.http.get(address, headers=bearing(self.token)).json()

    def sit(self, server=None):
        """At their table, or beside the one that they watch."""
        self.server = server or self.server
        self.stand_up()
        found = self.whereabouts()
        self.at = self.server.connect(**found["table"] or found["watching"])
        return self.at

    def stand_up(self):
        if self.at:
            self.at.close()
        self.at = None

    def leave(self):
        address = f"api/page/gatherings/{self.code}/leave"
        assert self.server.http.post(address, headers=bearing(self.token)).status_code == 200
        self.stand_up()


class PartyHost(Teacher):
    def __init__(self, server, code=None, token=None):
        super().__init__(server, "Friday", code=code, token=token, kind="party")

    def tries(self, kind, token=None, **fields):
        body, address = {"command": {"type": kind, **fields}}, f"api/page/parties/{self.code}"
        return self.server.http.post(address, json=body, headers=bearing(token or self.token))

    def admit(self, *names):
        return [Guest(self.server, self.code, name) for name in names]

    def evening(self, *names, minutes=40, **choices):
        """Its first game has just opened, with everyone connected to their table."""
        guests = self.admit(*names)
        self.start(minutes, **choices)
        self.open_game(guests)
        return guests

    def news(self, token=None):
        """As the host is told it, or whoever holds `token`."""
        line = following(self.server, self.code, token or self.token)
        line.close()
        return line.greeting

    @property
    def programme(self):
        return self.news()["programme"]

    def points(self):
        return {row["name"]: row["points"] for row in self.news()["guests"]}

    def open_game(self, guests):
        for guest in guests:
            guest.sit()
        self.server.advance(TWIST_SHOWN)
        self._resend_the_times()

    def buzzer(self):
        self.server.advance(self.programme["seconds_left"] + 0.1)
        eventually(lambda: self.programme["stage"] != "playing", "the buzzer")

    def deal_next(self):
        self.server.advance(STANDINGS_SHOWN)
        eventually(lambda: self.programme["stage"] == "playing", "the next deal")

    def next_game(self, guests):
        self.buzzer()
        self.deal_next()
        self.open_game(guests)

    def _resend_the_times(self):
        """Pages count down by the real clock, which the server's has just left behind."""
        self.do("pause", paused=True)
        self.do("pause", paused=False)


def play_turns(guests, turns, errors=(), until=lambda: False):
    """Whoever is on turn plays as high as they can. Returns how many turns were played."""
    for played in range(turns):
        ready = (each for each in guests if each.at.sync()["view"]["legal"])
        if until() or (guest := next(ready, None)) is None:
            return played
        guest.answer(*errors)
    return turns


def play_rounds(guests, rounds=1, errors=()):
    """Each table plays until someone there has been stuck so many times, or its game is over."""
    for code in {guest.at.code for guest in guests}:
        table = [guest for guest in guests if guest.at.code == code]
        last = table[0].at.sync()["view"]["round"] + rounds
        play_turns(
            table,
            2000,
            errors,
            lambda at=table[0].at, last=last: at.sync()["view"]["round"] >= last,
        )
