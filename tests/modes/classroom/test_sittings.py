"""Answers go to the child who gave them."""

import pytest

from ninetynine.modes.classroom import limits
from ninetynine.modes.gathering.limits import STAYS_OPEN
from ninetynine.sums.levels import GAMES_WEIGHED
from tests.support.classes import Pupil, Teacher, finish_game, following, take_turns
from tests.support.waiting import eventually

DEVICE = "k" * 22


def answer(pupil, sums, wrong=False):
    while sums:
        sums -= take_turns([pupil], 1, lambda _: (int(wrong),))[pupil.name]


def one_sitting(teacher, pupil):
    (only,) = teacher.sittings(pupil.person)
    return {"lesson": only["lesson"], "sitting": only["sitting"]}


@pytest.fixture
def impostor(server, teacher):
    """Tom, who has tapped the absent Mia's name and got four sums wrong."""
    teacher.do("enrol", names=["Mia", "Tom"])
    tom = Pupil(server, teacher.code, "Mia", key=DEVICE)
    teacher.start()
    tom.sit()
    answer(tom, 4, wrong=True)
    return tom


@pytest.mark.parametrize("when", ["in the lesson", "after it"])
def test_answers_follow_a_pupil_to_their_own_name(server, teacher, impostor, when):
    if when == "after it":
        teacher.stop()
    impostor.leave()
    assert teacher.counts() == {"Mia": (0, 0), "Tom": (0, 0)}
    Pupil(server, teacher.code, "Tom", key=DEVICE)
    assert teacher.counts() == {"Mia": (0, 0), "Tom": (4, 0)}
    teacher.stop()
    assert teacher.counts() == {"Mia": (0, 0), "Tom": (4, 0)}


def test_a_device_that_is_handed_on_leaves_its_answers_behind(server, teacher, impostor):
    impostor.leave(with_answers=False)
    tom = Pupil(server, teacher.code, "Tom", key=DEVICE)
    assert tom.sit().state["practice"][0]["marking"]["skills"] == {}
    answer(tom, 1)
    assert teacher.counts() == {"Mia": (4, 0), "Tom": (1, 1)}


def test_answers_that_nobody_claims_wait_for_the_teacher(server, teacher, impostor):
    impostor.leave()
    teacher.stop()
    Pupil(server, teacher.code, "Ada", key=DEVICE)
    (stray,) = teacher.sittings(None)
    assert stray["count"] == {"asked": 4, "right": 0}
    teacher.do("move_sitting", lesson=stray["lesson"], sitting=stray["sitting"], to=2)
    assert teacher.counts() == {"Mia": (0, 0), "Tom": (4, 0), "Ada": (0, 0)}
    assert teacher.sittings(None) == []


@pytest.mark.parametrize("when", ["in the lesson", "after it", "next week"])
@pytest.mark.parametrize(("command", "toms"), [("move_sitting", (4, 0)), ("clear_sitting", (0, 0))])
def test_a_teacher_moves_or_clears_a_sitting(server, teacher, impostor, when, command, toms):
    if when != "in the lesson":
        teacher.stop()
    if when == "next week":
        server.advance(STAYS_OPEN + 1)
        teacher.start()
    fields = one_sitting(teacher, impostor) | ({"to": 2} if command == "move_sitting" else {})
    for _ in range(2):
        teacher.do(command, **fields)
        assert teacher.counts() == {"Mia": (0, 0), "Tom": toms}
    teacher.stop()
    assert teacher.counts() == {"Mia": (0, 0), "Tom": toms}


def test_a_device_whose_sitting_is_moved_is_asked_who_it_is(teacher, impostor):
    news = impostor.follow()
    teacher.do("move_sitting", **one_sitting(teacher, impostor), to=2)
    assert news.next("error")["code"] == "removed"
    assert teacher.grid()["Mia"]["state"] == "absent"


def test_a_pupil_whose_sitting_is_cleared_plays_on(teacher, impostor):
    teacher.do("clear_sitting", **one_sitting(teacher, impostor))
    answer(impostor, 2)
    teacher.stop()
    assert teacher.counts()["Mia"] == (2, 2)


def test_a_level_that_another_childs_games_moved_goes_back(server):
    teacher = Teacher(server, level=3)
    impostor, tom = teacher.lesson("Mia", "Tom")
    finish_game([impostor, tom], lambda pupil: (int(pupil is impostor),))
    assert teacher.report()["Mia"]["level"] == 1
    teacher.stop()
    teacher.do("clear_sitting", **one_sitting(teacher, impostor))
    assert teacher.report()["Mia"]["level"] == 3


def test_a_level_goes_back_however_many_games_moved_it(server, teacher):
    (impostor,) = teacher.lesson("Mia", minutes=120)
    for _ in range(GAMES_WEIGHED + 1):
        finish_game([impostor])
        server.advance(limits.BETWEEN_GAMES)
        eventually(lambda: impostor.sit().state["phase"] == "playing", "the next game")
    teacher.stop()
    assert teacher.report()["Mia"]["level"] > 1
    teacher.do("clear_sitting", **one_sitting(teacher, impostor))
    assert teacher.report()["Mia"]["level"] == 1


def test_a_name_taken_by_mistake_after_a_lesson_carries_off_none_of_its_answers(
    server, teacher, impostor
):
    teacher.stop()
    Pupil(server, teacher.code, "Mia", key=DEVICE).leave()
    Pupil(server, teacher.code, "Tom", key=DEVICE)
    assert teacher.counts() == {"Mia": (4, 0), "Tom": (0, 0)}


def test_two_pupils_are_merged_with_every_lesson_and_the_device_plays_on(teacher):
    (samuel,) = teacher.lesson("Samuel")
    answer(samuel, 3, wrong=True)
    teacher.stop()
    (sam,) = teacher.lesson("Sam")
    answer(sam, 2)
    assert teacher.tries("merge", person=sam.person, into=sam.person).status_code == 400
    teacher.do("merge", person=sam.person, into=samuel.person)
    assert sam.sit().member("Samuel")
    answer(sam, 1)
    teacher.stop()
    assert teacher.counts() == {"Samuel": (6, 3)}
    assert [each["asked"] for each in teacher.report()["Samuel"]["trend"]] == [3, 3]


def test_each_lesson_deals_only_to_those_who_have_come_to_it(teacher):
    mia, _ = teacher.lesson("Mia", "Tom")
    teacher.stop()
    teacher.start()
    assert {row["state"] for row in teacher.grid().values()} == {"absent"}
    assert [member["name"] for member in mia.sit().state["room"]["members"]] == ["Mia", "Dot"]


def test_a_pupil_whose_page_is_shut_is_dealt_in_once_it_is_open(server, teacher):
    mia, tom = (Pupil(server, teacher.code, name, on_page=True) for name in ("Mia", "Tom"))
    hers = mia.follow()
    tom.follow().close()
    eventually(lambda: teacher.grid()["Tom"]["state"] == "away", "his page to be missed")
    teacher.start()
    assert (hers.next("pupil")["table"], tom.table()) == (mia.table()["code"], None)
    assert tom.follow().next("pupil")["table"] == mia.table()["code"]


def test_the_list_of_names_is_live(server, teacher):
    onlooker = following(server, teacher.code, None)

    def names():
        return {
            each["name"]: each["taken"] for each in onlooker.next("summary")["summary"]["people"]
        }

    (mia,) = teacher.admit("Mia")
    assert names() == {"Mia": True}
    teacher.do("free_name", person=mia.person)
    assert names() == {"Mia": False}
    teacher.do("set_open", open=False)
    assert names() == {}
    teacher.do("set_open", open=True)
    assert names() == {"Mia": False}


@pytest.mark.parametrize(
    ("listed", "typed"),
    [
        ("Chloé", "chloe"), ("Chloe", "Chloé"), ("D’Arcy", "D'Arcy"), ("D’Arcy", "darcy"),
        ("D’Arcy", "D´Arcy"), ("Anne-Marie", "anne marie"), ("Mia K.", "mia k"),
        ("Łukasz", "lukasz"), ("Zoë", "ZOE\u0308"),
    ],
)  # fmt: skip
def test_a_name_as_a_child_types_it_is_the_same_pupil(teacher, listed, typed):
    teacher.do("enrol", names=[listed])
    teacher.do("enrol", names=[typed])
    assert teacher.admit(typed)[0].person == 1
    assert (list(teacher.report()), teacher.joining(typed)) == ([listed], "name_taken")


def test_names_that_differ_only_in_their_accents_can_still_be_two_pupils(teacher):
    names = ["Hà", "Hạ", "Rene", "René", "😀", "🙂", "!", "?"]
    teacher.do("enrol", names=names[:3])
    teacher.do("enrol", names=names)
    assert teacher.joining("Ha") == "bad_name"
    assert [pupil.person for pupil in teacher.admit(*names)] == list(range(1, 9))
