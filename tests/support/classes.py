"""A teacher and her pupils, as programs: the documented routes, and the page's own socket."""

import copy

from ninetynine.modes.classroom.results import Result, sealed
from ninetynine.people.tokens import hashed
from ninetynine.sums.marking import Count, Marking


def result_link(homework, name, right=17, attempt=None, skill="within_20"):
    """The end of what a pupil sends, for 20 sums."""
    attempt = attempt or hashed(f"{homework} {name}")[:16]
    marking = Marking(skills={skill: Count(20, right)})
    return f"#result/{sealed(Result(homework, attempt, name, 2, marking))}"


def bearing(token):
    return {"authorization": f"Bearer {token}"}


class Pupil:
    def __init__(self, server, code, name, place=None, **fields):
        """Joins, unless they have a `place` already."""
        if place is None:
            body = {"name": name, **fields}
            joined = server.http.post(f"api/gatherings/{code}/people", json=body)
            assert joined.status_code == 201, joined.text
            place = joined.json()
        self.server, self.code, self.name = server, code, name
        self.person, self.token = place["person"], place["token"]
        self.at = None

    def table(self):
        found = self.server.http.get(f"api/gatherings/{self.code}/me", headers=bearing(self.token))
        assert found.status_code == 200, found.text
        return found.json()["table"]

    def sit(self, server=None):
        self.server = server or self.server
        self.at = self.server.connect(**self.table())
        return self.at

    def follow(self):
        return following(self.server, self.code, self.token)

    def leave(self, **fields):
        address = f"api/page/gatherings/{self.code}/leave"
        assert self.server.http.post(address, json=fields, headers=bearing(self.token)).is_success

    def answer(self, *errors):
        """Calls a total that is out by each of these, and plays. False if the move was no card."""
        move = max(self.at.sync()["view"]["legal"], key=lambda legal: legal["total"])
        calls = [move["total"] + error for error in errors]
        self.at.do("move", seq=self.at.state["seq"], move=move["move"], calls=calls)
        return "card" in move


class Teacher:
    def __init__(self, server, name="Year 3", code=None, token=None, **fields):
        """Makes a class, unless she has a `code` and a `token` already."""
        if code is None:
            body = {"name": name, "kind": "class", **fields}
            made = server.http.post("api/gatherings", json=body)
            assert made.status_code == 201, made.text
            code, token = made.json()["code"], made.json()["token"]
        self.server, self.code, self.token = server, code, token

    def ask(self, method, path, **options):
        address = f"api/gatherings/{self.code}/{path}"
        return self.server.http.request(method, address, headers=bearing(self.token), **options)

    def start(self, minutes=15, **fields):
        started = self.ask("POST", "start", json={"minutes": minutes, **fields})
        assert started.status_code == 200, started.text

    def stop(self):
        assert self.ask("POST", "stop").status_code == 200

    def tries(self, kind, **fields):
        body, address = {"command": {"type": kind, **fields}}, f"api/page/classes/{self.code}"
        return self.server.http.post(address, json=body, headers=bearing(self.token))

    def do(self, kind, **fields):
        done = self.tries(kind, **fields)
        assert done.status_code == 200, done.text
        return done.json()

    def sittings(self, person):
        return self._on_the_page("POST", "sittings", json={"person": person}).json()

    def _on_the_page(self, method, path, **options):
        address = f"api/page/classes/{self.code}/{path}"
        return self.server.http.request(method, address, headers=bearing(self.token), **options)

    def set_homework(self, which="h" * 16, level=2, **fields):
        self.do("set_homework", id=which, level=level, **fields)
        return which

    def homework(self):
        return self._on_the_page("GET", "homework").json()

    def take_in(self, *links):
        taken = self._on_the_page("POST", "results", content=" ".join(links))
        assert taken.status_code == 200, taken.text
        return [(each["outcome"], each["name"]) for each in taken.json()]

    def as_file(self):
        saved = self._on_the_page("GET", "file")
        assert saved.status_code == 200, saved.text
        return saved.json()

    def bring_in(self, text):
        return self._on_the_page("POST", "file", content=text)

    def joining(self, name, **fields):
        """The code of the refusal, or None."""
        address = f"api/gatherings/{self.code}/people"
        return self.server.http.post(address, json={"name": name, **fields}).json().get("code")

    def report(self):
        return {each["name"]: each for each in self.ask("GET", "report").json()["people"]}

    def counts(self):
        return {name: (each["asked"], each["right"]) for name, each in self.report().items()}

    def summary(self):
        return self.server.http.get(f"api/gatherings/{self.code}").json()

    def admit(self, *names):
        return [Pupil(self.server, self.code, name) for name in names]

    def lesson(self, *names, **options):
        """Under way, with everyone connected to their table."""
        pupils = self.admit(*names)
        self.start(**options)
        for pupil in pupils:
            pupil.sit()
        return pupils

    def follow(self):
        return following(self.server, self.code, self.token)

    def grid(self):
        news = self.follow()
        news.close()
        return {row["name"]: row for row in news.greeting["pupils"]}


def following(server, code, token):
    return server.connect(code, token, under="page/gatherings")


def take_turns(pupils, turns, errors=lambda pupil: (0,), until=lambda: False):
    """Whoever is on turn answers and plays. Returns, by name, how many sums each was asked."""
    asked = dict.fromkeys((pupil.name for pupil in pupils), 0)
    while turns and not until():
        ready = [pupil for pupil in pupils if pupil.at.sync()["view"]["legal"]]
        for pupil in ready[:1]:
            asked[pupil.name] += pupil.answer(*errors(pupil))
            turns -= 1
        if not ready:
            pupils[0].server.advance(1.5)
    return asked


def finish_game(pupils, errors=lambda pupil: (0,)):
    return take_turns(pupils, 2000, errors, lambda: pupils[0].at.sync()["phase"] == "over")


def holding(teacher, token):
    other = copy.copy(teacher)
    other.token = token
    return other


def let_in(teacher, pin):
    joined = teacher.server.http.post(f"api/gatherings/{teacher.code}/people", json={"pin": pin})
    return holding(teacher, joined.json()["token"])


def in_files(server):
    return b"".join(path.read_bytes() for path in server.database.parent.glob("rooms.sqlite3*"))
