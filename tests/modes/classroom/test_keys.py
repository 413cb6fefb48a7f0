"""The teacher's key, and the day passes that spare it a plain network."""

import pytest

from ninetynine.modes.classroom import limits
from ninetynine.people.hand_over import PIN_LIFETIME
from tests.support.classes import holding, let_in

ARABIC = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


def test_a_new_key_shuts_out_the_old_one_and_its_passes(teacher):
    phone = let_in(teacher, teacher.do("offer_pass")["pin"])
    pages = [teacher.follow(), phone.follow()]
    assert teacher.tries("replace_key", token="short").status_code == 400
    teacher.do("replace_key", token="n" * 32)
    assert [page.next("error")["code"] for page in pages] == ["removed"] * 2
    assert [each.ask("GET", "report").status_code for each in (teacher, phone)] == [403] * 2
    assert holding(teacher, "n" * 32).report() == {}


def test_a_number_lets_one_device_teach_for_the_day(server, teacher):
    pin = teacher.do("offer_pass")["pin"]
    phone = let_in(teacher, f"{pin[:3]} {pin[3:]}".translate(ARABIC))
    assert teacher.joining("", pin=pin) == "bad_pin"
    (mia,) = phone.lesson("Mia")
    page = phone.follow()
    assert not page.greeting["has_key"]
    for command in (
        {"kind": "offer_pass"}, {"kind": "replace_key", "token": "n" * 32},
        {"kind": "delete_person", "person": mia.person}, {"kind": "delete_class"},
        {"kind": "clear_sitting", "lesson": 1, "sitting": 1},
        {"kind": "merge", "person": 1, "into": 2},
    ):  # fmt: skip
        assert phone.tries(**command).json()["code"] == "not_host"
    server.advance(limits.DAY_PASS)
    assert page.next("error")["code"] == "removed"
    assert phone.ask("GET", "report").status_code == 403


@pytest.mark.parametrize("spoilt_by", ["time", "guessing"])
def test_a_number_does_not_last(server, teacher, spoilt_by):
    pin = teacher.do("offer_pass")["pin"]
    if spoilt_by == "time":
        server.advance(PIN_LIFETIME)
    else:
        assert {teacher.joining("", pin="1") for _ in range(limits.WRONG_PINS)} == {"bad_pin"}
    assert teacher.joining("", pin=pin) == "bad_pin"
