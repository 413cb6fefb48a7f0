"""What a teacher sees and can do in the middle of a lesson."""

from tests.support.classes import Pupil, following, take_turns


def company(pupil):
    return [member["name"] for member in pupil.sit().state["room"]["members"]]


def test_her_grid_hears_of_each_answer_and_names_the_trouble(teacher):
    pupils, news = teacher.lesson("Mia", "Tom"), teacher.follow()
    asked = take_turns(pupils, 10, lambda pupil: (int(pupil.name == "Mia"),))
    news.sync()
    rows = {row["name"]: row for frame in news.frames for row in frame.get("pupils", ())}
    assert rows == teacher.grid()
    assert rows["Mia"]["trouble"]["skill"] == "within_10"
    assert rows["Mia"]["trouble"]["count"] == {"asked": asked["Mia"], "right": 0}
    assert len(rows["Mia"]["marking"]["slips"]) == asked["Mia"]
    assert (rows["Tom"]["trouble"], rows["Tom"]["state"]) == (None, "playing")


def test_a_pause_stops_every_table_and_the_lessons_clock(server, teacher):
    mia, *_ = teacher.lesson("Mia", "Tom", "Ada", "Ben", minutes=5)
    teacher.do("pause", paused=True)
    move = mia.at.sync()["view"]["legal"][0]["move"]
    assert mia.at.refused("call", seq=mia.at.state["seq"], move=move, total=1) == "paused"
    server.advance(600)
    teacher.do("pause", paused=False)
    assert teacher.follow().greeting["lesson"] == {
        "over": False, "paused": False, "seconds_left": 300, "goal": 30,
    }  # fmt: skip
    assert mia.answer(0)


def test_a_new_name_shows_at_the_table_at_once(teacher):
    mia, tom = teacher.lesson("Mia", "Tom")
    assert teacher.tries("rename", person=mia.person, name="tom").json()["code"] == "name_taken"
    teacher.do("rename", person=mia.person, name="Mia K")
    assert tom.at.sync()["room"]["members"][0]["name"] == "Mia K"


def test_nobody_loses_an_answer_by_being_moved_set_a_level_or_sent_out(teacher):
    mia, tom, ada, ben = pupils = teacher.lesson("Mia", "Tom", "Ada", "Ben")
    asked = take_turns(pupils[:2], 4) | take_turns(pupils[2:], 4)
    teacher.do("move", person=mia.person, beside=ada.person)
    assert mia.at.next("error")["code"] == "removed"
    assert (company(mia), company(tom)) == (["Ada", "Ben", "Mia"], ["Pip", "Tom"])
    teacher.do("set_level", person=ben.person, level=7, pinned=True)
    assert ben.sit().state["sheet"]["name"] == "sums-7"
    teacher.do("send_out", person=ada.person)
    assert company(mia) == ["Pip", "Dot", "Mia"]
    teacher.do("move", person=tom.person, beside=ben.person)
    assert (company(tom), teacher.grid()["Tom"]["level"]) == (["Ben", "Tom"], 1)
    teacher.stop()
    assert teacher.counts() == {name: (count, count) for name, count in asked.items()}


def test_a_place_goes_to_a_new_device_with_its_hand_and_its_answers(server, teacher):
    mia, tom = teacher.lesson("Mia", "Tom")
    mia.answer(0)
    news = mia.follow()
    teacher.do("free_name", person=mia.person)
    assert (mia.at.next("error")["code"], news.next("error")["code"]) == ("removed", "removed")
    assert teacher.grid()["Mia"]["state"] == "no_device"
    new = Pupil(server, teacher.code, "Mia")
    assert (new.sit().code, new.at.view["hand"]) == (tom.at.code, mia.at.view["hand"])
    assert new.at.state["practice"][0]["streak"] == 1


def test_a_pupils_page_is_told_where_to_go(teacher):
    (mia,) = teacher.admit("Mia")
    news = mia.follow()
    assert (news.greeting["class_name"], news.greeting["table"]) == ("Year 3", None)
    teacher.start()
    assert news.next("pupil")["table"] == mia.sit().code
    mia.answer(0)
    teacher.stop()
    last = news.next("pupil")
    assert (last["table"], last["count"]) == (None, {"asked": 1, "right": 1})


def test_closing_the_door_keeps_out_newcomers_and_nobody_who_is_in(server, teacher):
    mia, tom = teacher.admit("Mia", "Tom")
    teacher.do("set_open", open=False)
    teacher.start()
    teacher.do("free_name", person=tom.person)
    assert (teacher.joining("Eve"), teacher.summary()["people"]) == ("room_locked", [])
    mia.sit()
    mia.answer(0)
    teacher.stop()
    assert teacher.grid()["Mia"]["count"] == {"asked": 1, "right": 1}


def test_names_are_on_show_for_a_quarter_of_an_hour_after_a_lesson(server, teacher):
    teacher.lesson("Mia", minutes=120)
    teacher.stop()
    onlooker = following(server, teacher.code, None)
    server.advance(15 * 60 - 1)
    assert teacher.summary()["people"] == onlooker.greeting["summary"]["people"] != []
    server.advance(1)
    assert onlooker.next("summary")["summary"]["people"] == teacher.summary()["people"] == []
    assert (teacher.joining("Mia"), teacher.grid()["Mia"]["state"]) == ("room_locked", "absent")
    teacher.start()
    assert onlooker.next("summary")["summary"]["open"]


def test_a_pupil_who_is_sent_out_stays_out_under_any_name_until_let_back(server, teacher):
    teacher.do("enrol", names=["Tom"])
    mia = Pupil(server, teacher.code, "Mia", key="k" * 22)
    teacher.start()
    teacher.do("send_out", person=mia.person)
    mia.leave()
    assert mia.table() is None
    assert {teacher.joining(name, key="k" * 22) for name in ("Mia", "Tom", "X")} == {"room_locked"}
    assert {teacher.joining(name) for name in ("Mia", "X")} == {"room_locked"}
    teacher.do("send_out", person=mia.person, frees_device=True)
    assert [teacher.joining(name, key="k" * 22) for name in ("Mia", "Tom")] == ["room_locked", None]
    teacher.do("free_name", person=mia.person)
    assert teacher.joining("Mia") is None


def test_between_lessons_a_name_is_taken_while_its_page_is_open(teacher):
    mia, _ = teacher.lesson("Mia", "Tom")
    mia.follow()
    teacher.stop()
    assert [teacher.joining(name) for name in ("Mia", "Tom")] == ["name_taken", None]


def test_leaving_and_coming_back_gives_no_second_first_try(server, teacher):
    mia, _ = teacher.lesson("Mia", "Tom")
    mia.at.do("call", seq=mia.at.state["seq"], move=mia.at.view["legal"][0]["move"], total=77)
    mia.leave(with_answers=False)
    again = Pupil(server, teacher.code, "Mia")
    again.sit()
    again.answer(0)
    assert teacher.counts()["Mia"] == (1, 0)


def test_a_latecomer_is_not_credited_with_the_bots_points(server, teacher):
    (mia,) = teacher.lesson("Mia")
    take_turns([mia], 99, until=lambda: mia.at.sync()["view"]["points"][1])
    teacher.admit("Tom")
    teacher.stop()
    assert (mia.at.sync()["view"]["points"][1], teacher.report()["Tom"]["points"]) == (1, 0)
