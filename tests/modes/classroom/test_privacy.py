"""These are children."""

import json
import logging
import shutil

import pytest

from ninetynine.modes.gathering.limits import STAYS_OPEN
from ninetynine.store import StoreError
from tests.support.classes import (
    Pupil,
    Teacher,
    bearing,
    finish_game,
    following,
    in_files,
    take_turns,
)
from tests.support.doors import also_as_a_guest

WRONG_BY = 770_000


async def failing():
    raise StoreError


def check_who_hears_an_answer(teacher, play=finish_game):
    mia, tom = pupils = teacher.lesson("Mia", "Tom")
    hers, his = teacher.follow(), tom.follow()
    play(pupils, errors=lambda pupil: (WRONG_BY, 0) if pupil is mia else ())
    teacher.stop()
    for client in (mia.at, tom.at, hers, his):
        client.sync()
    assert all("77000" in json.dumps(client.frames) for client in (mia.at, hers))
    others = [tom.at.frames, his.frames, teacher.summary()]
    assert "77000" not in json.dumps(others)
    assert not any(frame["type"] == "marked" for frame in tom.at.frames)
    assert {each["member"] for f in tom.at.frames for each in f.get("practice", ())} == {tom.person}
    assert "Mia" not in json.dumps(his.frames)
    for path in ("report", "report.csv"):
        for headers in ({}, bearing(tom.token)):
            address = f"api/gatherings/{teacher.code}/{path}"
            assert teacher.server.http.get(address, headers=headers).status_code == 403


def test_an_answer_reaches_its_pupil_and_the_teacher_only(start_server, caplog):
    caplog.set_level(logging.DEBUG, "ninetynine")
    check_who_hears_an_answer(Teacher(server := start_server(metrics=True)))
    assert "77000" not in caplog.text
    assert "Mia" not in caplog.text + server.http.get("metrics").text


@pytest.mark.parametrize("start_server", ["guest"], indirect=True, ids=[pytest.HIDDEN_PARAM])
def test_on_a_device_too_an_answer_reaches_nobody_else(teacher):
    check_who_hears_an_answer(teacher)


@also_as_a_guest
def test_a_table_is_shut_to_strangers_and_holds_no_name(server, teacher):
    mia, _, ada, _ = teacher.lesson("Mia", "Tom", "Ada", "Ben")
    code = mia.at.code
    for token in (None, ada.token, teacher.token):
        assert server.connect(code, token).greeting["code"] == "bad_token"
    assert following(server, teacher.code, "wrong").greeting["code"] == "bad_token"
    teacher.stop()
    assert [server.http.get(f"api/rooms/{code}{end}").status_code for end in ("", "/record")] == [
        403, 403,
    ]  # fmt: skip
    joining = server.http.post(f"api/rooms/{code}/seats", json={"name": "Eve"})
    assert joining.json()["code"] == "room_locked"
    assert b"Mia" not in server.run(server.services.store.read(code)).snapshot


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "finish"}, {"kind": "pause"}, {"kind": "set_options", "hints": True},
        {"kind": "add_guest", "name": "Eve"}, {"kind": "set_calling", "calling": "off"},
        {"kind": "leave"},
    ],
    ids=lambda command: command["kind"],
)  # fmt: skip
@also_as_a_guest
def test_no_pupil_ever_has_a_tables_controls(server, teacher, command):
    (mia,) = teacher.lesson("Mia")
    server.advance(120)
    assert mia.at.refused(**command) == "not_host"
    assert mia.at.refused("hint") == "hints_off"


@also_as_a_guest
def test_names_show_only_while_the_class_is_open(server, teacher):
    teacher.do("enrol", names=["Mia", "Tom"])
    teacher.admit("Tom")
    listed = [(each["name"], each["taken"]) for each in teacher.summary()["people"]]
    assert listed == [("Mia", False), ("Tom", True)]
    teacher.do("set_open", open=False)
    assert teacher.summary()["people"] == []
    for name in ("Mia", "Eve"):
        joining = server.http.post(f"api/gatherings/{teacher.code}/people", json={"name": name})
        assert joining.json()["code"] == "room_locked"
    teacher.do("set_open", open=True)
    assert len(teacher.summary()["people"]) == 2
    server.advance(STAYS_OPEN)
    assert teacher.summary()["people"] == []


@also_as_a_guest
def test_whoever_takes_a_name_after_the_lesson_is_shown_none_of_its_answers(server, teacher):
    (mia,) = teacher.lesson("Mia")
    mia.answer(WRONG_BY)
    teacher.stop()
    other = Pupil(server, teacher.code, "Mia")
    assert other.follow().greeting["count"] is None
    assert "practice" not in server.connect(mia.at.code, other.token).state


def test_a_deleted_pupil_and_then_a_deleted_class_are_in_no_file(server):
    teacher = Teacher(server, "Kingfishers")
    pupils = teacher.admit("Marigold", "Tomlinson")
    for lesson in range(3):
        teacher.start()
        for pupil in pupils:
            pupil.sit()
        take_turns(pupils, 8, lambda pupil: (WRONG_BY if pupil is pupils[0] else 880_000,))
        if lesson < 2:
            teacher.stop()
    hers, his = (b"Marigold", b":77000"), (b"Tomlinson", b":88000", b"Kingfishers")
    assert all(each in in_files(server) for each in hers + his)
    before = teacher.report()["Tomlinson"]
    teacher.do("delete_person", person=pupils[0].person)
    assert [each for each in hers if each in in_files(server)] == []
    assert teacher.report() == {"Tomlinson": before}
    teacher.do("delete_class")
    assert [each for each in his if each in in_files(server)] == []
    assert teacher.ask("GET", "report").status_code == 410
    assert server.connect(pupils[1].at.code, pupils[1].token).greeting["code"] == "room_expired"


def test_a_deletion_that_is_cut_short_is_finished_by_the_next_server(start_server):
    teacher = Teacher(server := start_server())
    mia, _ = teacher.lesson("Marigold", "Tom")
    mia.answer(WRONG_BY)
    server.services.store.scrub = failing
    assert teacher.tries("delete_person", person=mia.person).json()["reason"] == "deleting"
    copy = server.database.parent / "killed"
    shutil.copytree(server.database.parent, copy, ignore=shutil.ignore_patterns("killed", "*.lock"))
    assert b"Marigold" in (copy / f"{server.database.name}-wal").read_bytes()
    teacher.server = server = start_server(copy / server.database.name)
    assert list(teacher.report()) == ["Tom"]
    assert b"Marigold" not in in_files(server)
