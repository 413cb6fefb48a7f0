"""A restore is a union, and says what it could not bring."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.backups import back_up, restore
from tests.support.solo import history, in_page, remembered
from tests.support.waiting import eventually

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLE = json.loads((FIXTURES / "backup-2.json").read_bytes())
GAMES = SAMPLE["history"]
RESTORE_EACH = """async ({ restore, deleteHereToo }, backups) => {
  const build = document.querySelector("meta[name=build]").content;
  const { allGames, deleteGame } = await import(`./static/${build}/history/games.js`);
  for (const game of await allGames()) await deleteGame(game);
  localStorage.clear();
  for (const backup of backups) {
    const { deletedThere, notBrought } = await restore(new Blob([JSON.stringify(backup)]));
    if (notBrought.damaged) throw new Error("damaged");
    await deleteHereToo(deletedThere.ids);
  }
  const saved = (key) => JSON.parse(localStorage[`ninetynine.1.${key}`] ?? "null");
  return {
    saved: ["children", "days", "rivals", "deleted"].map(saved),
    rules: saved("house-rules")?.map(({ lives }) => lives).sort(),
    history: (await allGames()).sort((a, b) => a.id.localeCompare(b.id)),
  };
}"""


def backup(history=(), rooms=(), **remembered):
    remembered = {key.replace("_", "-"): value for key, value in remembered.items()}
    parts = {"remembered": remembered, "history": list(history), "rooms": list(rooms)}
    return {"kind": "ninetynine backup", "format": 3, **parts}


def sums(at, asked=10, level=2):
    marking = {"skills": {"within_20": {"asked": asked, "right": asked}}, "slips": []}
    return {"code": "KQXT", "at": at, "level": level, "marking": marking}


def child(games=(), who="mia", level=2, since=0, face="fox", dressed=0):
    about = {"name": who.title(), "look": {"face": face, "colour": "blue"}, "dressed": dressed}
    return {"id": who, **about, "level": level, "pinned": False, "since": since, "games": games}


def some(entries, key):
    return st.lists(entries, max_size=3, unique_by=key)


FEW = st.integers(1, 3)
SUMS = some(st.builds(sums, FEW, FEW), lambda game: game["at"])
CHILDREN = st.builds(
    child, SUMS, st.sampled_from(["mia", "tom"]), FEW, FEW, st.sampled_from(["fox", "owl"]), FEW
)
TRIES = st.fixed_dictionaries(
    {"code": st.sampled_from("AB"), "at": FEW, "offset": st.just(0)},
    optional={"rounds": st.lists(st.booleans(), min_size=1, max_size=2)},
)
PUZZLES = st.dictionaries(
    st.sampled_from("12"), st.fixed_dictionaries({"due": st.none() | FEW, "right": FEW}), min_size=1
)
PLAYED = st.builds(
    lambda game, at, tries: game | {"at": at, "tries": tries}, st.sampled_from(GAMES), FEW, PUZZLES
)
BACKUPS = st.builds(
    backup,
    history=some(PLAYED, lambda game: game["id"]),
    children=some(CHILDREN, lambda each: each["id"]),
    days=st.dictionaries(st.sampled_from(["2027-01-01", "2027-01-02"]), TRIES),
    rivals=st.dictionaries(st.sampled_from(["pip", "dot"]), FEW),
    house_rules=st.lists(
        st.fixed_dictionaries({"name": st.sampled_from(["Ours", "Ours 2"]), "lives": FEW}),
        max_size=2,
    ),
    deleted=st.lists(st.sampled_from(["tom", GAMES[0]["id"]]), max_size=1),
)


def restored(you, *backups):
    return in_page(you, "backup/restore.js", RESTORE_EACH, backups)


def test_neither_order_nor_repetition_matters(visit):
    you = visit().open()

    @settings(max_examples=40)
    @given(st.lists(BACKUPS, min_size=2, max_size=3), st.data())
    def in_any_order(backups, data):
        shuffled = data.draw(st.permutations([*backups, *backups[:2]]))
        assert restored(you, *shuffled) == restored(you, *backups)

    in_any_order()


def test_a_finished_day_a_later_level_and_every_game_survive(visit):
    begun = {"code": "A", "at": 1, "offset": 0}
    finished = {"code": "B", "at": 2, "offset": 0, "rounds": [True]}
    older = backup(days={"2027-01-01": begun}, children=[child([sums(n) for n in range(400)])])
    later = child([sums(n) for n in range(400, 800)], level=5, since=900)
    newer = backup(days={"2027-01-01": finished}, children=[later])
    for order in ((older, newer), (newer, older)):
        children, days, *_ = restored(visit().open(), *order)["saved"]
        assert days == {"2027-01-01": finished}
        assert [(each["level"], len(each["games"])) for each in children] == [(5, 800)]


def test_the_history_has_no_limit(visit):
    you = visit().open()
    adding = """async ({ addGames, allGames, idOf }, game) => {
      const records = Array.from({ length: 2001 }, (_, n) => String(n));
      await addGames(records.map((record, at) => ({ ...game, id: idOf(record), record, at })));
      return (await allGames()).length;
    }"""
    assert in_page(you, "history/games.js", adding, GAMES[0] | {"review": None}) == 2001


def test_it_brings_what_is_sound_and_says_what_it_left(visit):
    you = visit().open()
    you.tap("Play now")
    you.sees("Your turn")
    you.open().tap("Settings")
    lesson = {"minutes": 30, "table_size": 4}
    rules = [{"name": "Ours", "lives": 2}, {"lives": -1}]
    spoilt = [GAMES[0], GAMES[1] | {"names": None}]
    restore(you, backup(spoilt, children=[child(), {"id": 1}], house_rules=rules, lesson=lesson))
    you.sees("history: 1. Children added: 1. Unfinished games added: 0. Sets of rules added: 1.")
    you.sees("3 damaged parts")
    file = back_up(you)
    you.sees("One unfinished game, which stays on its server")
    assert remembered(you, "tickets")[0]["token"].encode() not in file

    other = visit().open()
    other.tap("Settings")
    restore(other, backup([GAMES[0] | {"seat": 1}], lesson=lesson | {"minutes": 5}))
    other.sees("history: 1.")
    restore(other, file)
    for line in ("One game of which", "stays on its server", "lesson length and table size"):
        other.sees(line)
    restore(other, (FIXTURES / "backup-1.json").read_bytes())
    other.sees("One unfinished game, which opens only in the app")
    assert remembered(you, "lesson") == lesson
    you.forgive("400")


@pytest.mark.parametrize("deleted", ["here", "there"])
def test_a_deletion_is_neither_undone_nor_copied_unasked(visit, deleted):
    you = visit().open()
    you.tap("Settings")
    having, lacking = backup(GAMES[:1], children=[child()]), backup(deleted=["mia", GAMES[0]["id"]])
    first, second = (lacking, having) if deleted == "here" else (having, lacking)

    def held():
        return len(history(you)), len(remembered(you, "children") or ())

    restore(you, first)
    you.sees("Restored")
    before = held()
    restore(you, second)
    you.sees("Mia and one game")
    assert held() == before
    you.tap("Bring them back" if deleted == "here" else "Delete them here too")
    eventually(lambda: held() == (1 - before[0],) * 2, "it to be done")
