"""Lessons that practise one skill, and the goal that a class shares."""

from tests.support.classes import finish_game, take_turns

SEVENS = {"skill": "table_7"}


def tables(teacher):
    classroom = teacher.server.gatherings[teacher.code].gathering
    return {classroom.person(who).name: each for each in classroom.tables for who in each.people}


def goal(teacher):
    return teacher.follow().greeting["lesson"]["goal"]


def test_pupils_of_any_level_practise_a_skill_together_and_keep_their_levels(teacher):
    teacher.do("enrol", names=["Mia", "Tom"])
    teacher.do("set_level", person=2, level=5)
    teacher.do("set_aim", aim=SEVENS)
    mia, tom = pupils = teacher.lesson("Mia", "Tom")
    assert mia.at.code == tom.at.code
    finish_game(pupils)
    teacher.stop()
    for name, level in (("Mia", 1), ("Tom", 5)):
        standing = teacher.report()[name]
        assert standing["skills"]["table_7"]["right"] >= 0.7 * standing["asked"]
        assert (standing["level"], standing["trend"][0]["level"]) == (level, level)


def test_a_missing_number_is_marked_by_what_is_missing(teacher):
    teacher.do("set_aim", aim={"skill": "bonds_10"})
    (mia,) = teacher.lesson("Mia")

    def by_what_is_missing(pupil):
        view = pupil.at.sync()["view"]
        move = max(view["legal"], key=lambda legal: legal["total"])
        return (-view["total"] if move.get("amount") == "=10" else 0,)

    take_turns([mia], 10, by_what_is_missing)
    assert any(f["sum"].get("missing") for f in mia.at.frames if f["type"] == "marked")
    asked, right = teacher.counts()["Mia"]
    assert asked == right


def test_a_pupils_own_skill_comes_first_and_a_table_leans_on_everyones_steps(teacher):
    teacher.admit("Mia", "Tom", "Ada")
    teacher.do("set_aim", aim=SEVENS)
    for person, steps in ((1, ["+7", "+8", "+9", "+17"]), (2, ["+19", "+7"])):
        teacher.do("set_aim", aim={"skill": "crossing_tens", "leaning": steps}, people=[person])
    teacher.start()
    at = tables(teacher)
    assert at["Mia"] == at["Tom"]
    assert at["Mia"].aim.leaning == ("+7", "+19", "+8", "+9")
    assert at["Ada"].aim.skill == "table_7"


def test_a_new_skill_in_mid_lesson_deals_in_afresh_and_loses_no_answer(teacher):
    asked = take_turns(teacher.lesson("Mia", "Tom"), 4)
    toms = tables(teacher)["Tom"]
    teacher.do("set_aim", aim=SEVENS, people=[1])
    at = tables(teacher)
    assert (at["Mia"].aim.skill, at["Tom"].code, at["Tom"].game) == ("table_7", toms.code, 1)
    teacher.do("set_aim", aim=None, people=[1])
    assert tables(teacher)["Mia"].aim is None
    teacher.stop()
    assert teacher.counts() == {name: (count, count) for name, count in asked.items()}


def test_the_goal_grows_as_pupils_come_in_until_a_game_has_ended(teacher):
    pupils = teacher.lesson("Mia", "Tom", minutes=20)
    assert goal(teacher) == 60
    teacher.admit("Ada")
    assert goal(teacher) == 90
    finish_game(pupils)
    teacher.admit("Ben")
    assert goal(teacher) == 90
    teacher.stop()
    assert goal(teacher) == 90


def test_a_lesson_that_began_empty_gets_a_goal(teacher):
    teacher.start(minutes=5)
    teacher.admit("Mia")
    assert goal(teacher) == 10
