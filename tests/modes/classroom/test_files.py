"""A class goes out and in as a file."""

import json
from pathlib import Path

import pytest

from ninetynine.modes.classroom import limits, sittings
from tests.support.classes import Teacher, let_in, result_link, take_turns

FIXTURE = Path(__file__).parents[2] / "fixtures" / "class-file-1.json"
HOMEWORK = "h" * 16
NOTHING = {"pupils": 0, "lessons": 0, "results": 0}


def teach(teacher, *names):
    teacher.server.advance(60)
    pupils = teacher.lesson(*names)
    take_turns(pupils, 6, lambda pupil: (1, 0) if pupil is pupils[0] else (0,))
    teacher.stop()
    for pupil in pupils:
        pupil.at.close()
        teacher.do("free_name", person=pupil.person)


def bring_in(teacher, text):
    brought = teacher.bring_in(text)
    assert brought.status_code == 200, brought.text
    return brought.json()


def opened(server, text):
    bring_in(teacher := Teacher(server), text)
    return teacher


def seq_of(teacher):
    return teacher.server.gatherings[teacher.code].seq


@pytest.fixture
def taught(teacher):
    """Mia and Tom have had a lesson. Mia, and someone who is not on the list, did the homework."""
    teacher.do("enrol", names=["Mia", "Tom", "Ada"])
    teach(teacher, "Mia", "Tom")
    teacher.set_homework(HOMEWORK)
    teacher.take_in(result_link(HOMEWORK, "Mia"), result_link(HOMEWORK, "Addy"))
    return teacher


def test_a_copy_has_every_lesson_and_the_same_report(server, taught):
    teach(taught, "Tom", "Ada")
    taught.do("set_level", person=3, level=5, pinned=True)
    taught.do("set_aim", aim={"skill": "table_7"})
    copy = Teacher(server)
    assert bring_in(copy, taught.as_file()) == {"pupils": 3, "lessons": 2, "results": 2}
    for path in ("report", "report.csv"):
        assert copy.ask("GET", path).text == taught.ask("GET", path).text
    assert copy.as_file() == taught.as_file()
    assert [each["name"] for each in copy.sittings(None)] == ["Addy"]
    assert copy.follow().greeting["aim"] == {"skill": "table_7"}
    assert copy.take_in(result_link(HOMEWORK, "Mia")) == [("again", "Mia")]


def test_bringing_it_in_twice_changes_nothing(server, taught):
    file = taught.as_file()
    for teacher in (taught, opened(server, file)):
        seq = seq_of(teacher)
        assert (bring_in(teacher, file), seq_of(teacher)) == (NOTHING, seq)


def test_it_can_come_in_parts_in_any_order(server, taught):
    teach(taught, "Tom", "Ada")
    file, copy = json.loads(taught.as_file()), Teacher(server)
    for lesson in reversed(file["lessons"]):
        bring_in(copy, json.dumps({**file, "lessons": [lesson]}))
    assert copy.counts() == taught.counts()
    assert copy.report()["Mia"]["tricky"] == taught.report()["Mia"]["tricky"]


def test_copies_that_have_parted_come_together(server, taught):
    copy = opened(server, taught.as_file())
    teach(taught, "Mia", "Zed")
    teach(copy, "Zed", "Ben")
    for teacher in (taught, copy):
        teacher.take_in(result_link(HOMEWORK, "Tom"))
    assert bring_in(copy, taught.as_file()) == {**NOTHING, "lessons": 1}
    assert bring_in(taught, copy.as_file()) == {**NOTHING, "pupils": 1, "lessons": 1}
    assert copy.counts() == taught.counts()
    assert len(taught.report()["Zed"]["trend"]) == 2


def test_a_newcomer_with_someones_old_name_is_another_child(server, taught):
    copy, before = opened(server, taught.as_file()), taught.counts()
    copy.do("rename", person=1, name="Mia S")
    teach(copy, "Mia")
    bring_in(taught, copy.as_file())
    assert taught.counts() == {**before, "Mia 2": copy.counts()["Mia"]}


@pytest.mark.parametrize("is_restored", [False, True])
def test_an_older_file_undoes_no_deletion_and_no_merging(server, taught, is_restored):
    older = taught.as_file()
    (addy,) = taught.sittings(None)
    taught.do("clear_sitting", lesson=addy["lesson"], sitting=addy["sitting"])
    taught.do("delete_person", person=1)
    taught.do("merge", person=2, into=3)
    newer, counts = taught.as_file(), taught.counts()
    assert [name for name in ("Mia", "Tom", "Addy") if name in newer] == []
    teacher = opened(server, newer) if is_restored else taught
    assert bring_in(teacher, older) == NOTHING
    assert (teacher.counts(), teacher.sittings(None)) == (counts, [])


def test_new_work_follows_a_merged_pupil_and_not_a_deleted_one(server, taught):
    copy = opened(server, taught.as_file())
    teach(copy, "Tom", "Ada")
    copy.take_in(adas := result_link(HOMEWORK, "Ada"))
    taught.do("merge", person=2, into=1)
    taught.do("delete_person", person=3)
    assert bring_in(taught, copy.as_file()) == {**NOTHING, "lessons": 1}
    asked = sum(copy.counts()[name][0] for name in ("Mia", "Tom"))
    assert {name: count[0] for name, count in taught.counts().items()} == {"Mia": asked}
    assert taught.take_in(adas) == [("again", "Ada")]


def test_withdrawn_homework_stays_withdrawn_and_its_results_travel(server, taught):
    taught.set_homework("b" * 16)
    older = taught.as_file()
    for which in (HOMEWORK, "b" * 16):
        taught.do("withdraw_homework", id=which)
    seq = seq_of(taught)
    assert (bring_in(taught, older), taught.homework(), seq_of(taught)) == (NOTHING, [], seq)
    copy = opened(server, taught.as_file())
    assert (copy.homework(), copy.counts()) == ([], taught.counts())


def test_a_correction_while_it_is_saved_leaves_no_lesson_out(server, taught, monkeypatch):
    store, live = server.services.store, server.gatherings[taught.code]

    async def overtaken(*range_):
        monkeypatch.delattr(store, "steps")
        await live.change(lambda was, _: sittings.deleted(was, was.person(3)))
        return await store.steps(*range_)

    monkeypatch.setattr(store, "steps", overtaken)
    assert len(json.loads(taught.as_file())["lessons"]) == 2


def test_it_holds_no_key_and_no_code(server, taught):
    (ada,) = taught.admit("Ada")
    kept = server.gatherings[taught.code].gathering
    secrets = [taught.token, ada.token, kept.salt, kept.host_hash, kept.person(3).token_hash]
    assert [each for each in (taught.code, *secrets) if each in taught.as_file()] == []


def test_a_day_pass_may_neither_save_nor_open_one(taught):
    phone = let_in(taught, taught.do("offer_pass")["pin"])
    assert phone.homework() == taught.homework()
    assert phone.bring_in(taught.as_file()).status_code == 403
    assert phone._on_the_page("GET", "file").status_code == 403


def test_a_file_that_cannot_come_in_says_why(teacher):
    text = FIXTURE.read_text("utf-8")
    file = json.loads(text)
    assert teacher.bring_in(text[:-20]).json()["reason"] == "class_file"
    assert teacher.bring_in(json.dumps({**file, "format": 2})).json()["reason"] == "newer_class"
    teacher.admit("Eve")
    assert teacher.bring_in(json.dumps({**file, "id": "x"})).json()["reason"] == "other_class"
    teacher.start()
    assert teacher.bring_in(teacher.as_file()).json()["reason"] == "in_lesson"
    assert list(teacher.report()) == ["Eve"]


def test_a_file_cannot_double_a_result_or_pass_the_limits(teacher):
    file = json.loads(FIXTURE.read_text("utf-8"))
    done = file["lessons"][1]
    result = done["sittings"][0]

    def with_results(*results):
        lessons = [{**done, "sittings": results}]
        return teacher.bring_in(json.dumps({**file, "lessons": lessons})).json()

    assert with_results(result, result)["results"] == 1
    assert with_results({**result, "attempt": None})["reason"] == "class_file"
    assert with_results({**result, "work": {"level": 1, "points": 10**99}})["code"] == "bad_request"
    many = ({**result, "attempt": f"{number:016}"} for number in range(limits.SITTINGS))
    assert with_results(*many)["code"] == "too_large"


def test_only_the_latest_homework_in_it_takes_up_a_servers_rooms(server, teacher):
    homework = [{"id": f"{at:016}", "at": at, "level": 1, "sums": 20} for at in range(100)]
    bring_in(teacher, json.dumps({**json.loads(FIXTURE.read_bytes()), "homework": homework}))
    assert server.run(server.services.store.count()) == 11
    result = result_link(homework[-1]["id"], "Tom").removeprefix("#result/")
    assert server.http.post("api/page/hand_in", json={"result": result}).json() is True


def test_a_file_of_format_1_opens(teacher):
    assert bring_in(teacher, FIXTURE.read_bytes()) == {"pupils": 3, "lessons": 1, "results": 2}
    assert teacher.counts() == {"Zoë": (23, 19), "Tom": (3, 3), "Ada": (0, 0)}
    assert [each["name"] for each in teacher.sittings(None)] == ["Addy"]
    assert teacher.take_in(result_link(HOMEWORK, "Tom")) == [("counted", "Tom")]


def test_a_file_changes_only_the_level_of_a_pupil_who_has_played_there_since(server, taught):
    copy = opened(server, taught.as_file())
    teach(copy, "Mia", "Tom")
    for person in (1, 2, 3):
        copy.do("set_level", person=person, level=4)
    taught.do("set_level", person=2, level=6, pinned=True)
    taught.do("set_aim", aim={"skill": "table_3"}, people=[1])
    ada = taught.grid()["Ada"]["level"]
    bring_in(taught, copy.as_file())
    grid = taught.grid()
    assert [grid[name]["level"] for name in ("Mia", "Tom", "Ada")] == [4, 6, ada]
    assert grid["Mia"]["aim"] == {"skill": "table_3"}


def test_saying_whose_a_result_is_travels_with_what_else_is_new(server, taught):
    copy = opened(server, taught.as_file())
    (unclaimed,) = (each for each in copy.homework()[0]["results"] if each["name"])
    copy.do("move_sitting", lesson=unclaimed["lesson"], sitting=unclaimed["sitting"], to=3)
    copy.take_in(result_link(HOMEWORK, "Tom"))
    bring_in(taught, copy.as_file())
    assert taught.counts() == copy.counts()
    assert taught.counts()["Ada"] == (20, 17)


def test_with_two_copies_on_a_server_a_pupil_is_asked_to_send_the_result_too(server, taught):
    def hand_in(name):
        result = result_link(HOMEWORK, name).removeprefix("#result/")
        return server.http.post("api/page/hand_in", json={"result": result}).json()

    assert hand_in("Tom") is True
    copy = opened(server, taught.as_file())
    assert hand_in("Ada") is False
    assert (taught.counts()["Ada"], copy.counts()["Ada"]) == ((20, 17), (0, 0))
