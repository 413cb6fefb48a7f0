"""Setting homework, and what becomes of each result."""

import csv
import quopri
import textwrap
import zlib
from base64 import b32encode
from pathlib import Path
from urllib.parse import quote

import pytest

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.results import results_in
from ninetynine.sums.marking import Count
from tests.support.classes import Teacher, holding, in_files, result_link, take_turns
from tests.support.doors import also_as_a_guest

FIXTURES = Path(__file__).parents[2] / "fixtures"
SITE = "https://sums.example/"


@pytest.fixture
def homework(teacher):
    teacher.do("enrol", names=["Mia", "Tom"])
    return teacher.set_homework()


def hand_in(server, link):
    body = {"result": link.removeprefix("#result/")}
    return server.http.post("api/page/hand_in", json=body).json()


def results(teacher):
    return teacher.homework()[0]["results"]


def correct(teacher, kind, result, **fields):
    teacher.do(kind, lesson=result["lesson"], sitting=result["sitting"], **fields)


def packed(text):
    letters = b32encode(zlib.compress(text.encode())).decode().rstrip("=")
    return f"#result/{len(letters):04}{letters}"


@also_as_a_guest
def test_a_result_counts_once(teacher, homework):
    link = result_link(homework, "mia")
    assert teacher.take_in(link, link) == [("counted", "Mia"), ("again", "mia")]
    assert teacher.take_in(link) == [("again", "mia")]
    assert teacher.counts() == {"Mia": (20, 17), "Tom": (0, 0)}
    assert [each["person"] for each in results(teacher)] == [1]


def test_setting_it_again_changes_it(teacher, homework):
    teacher.set_homework(homework, sums=30, aim={"skill": "table_7"})
    teacher.set_homework("b" * 16)
    assert [each["homework"]["sums"] for each in teacher.homework()] == [20, 30]


@pytest.mark.parametrize(
    ("listed", "typed", "taken"),
    [
        (["Chloé", "Tom"], "chloe", ("counted", "Chloé")),
        (["Mia S", "Tom"], "Mia", ("counted", "Mia S")),
        (["Mia S", "Mia T"], "mia t.", ("counted", "Mia T")),
        (["Mia S", "Mia T"], "Mia", ("whose", "Mia")),
        (["Mia", "Mia T"], "Mia", ("whose", "Mia")),
        (["Mia", "Tom"], "Tommy", ("whose", "Tommy")),
        ([], "Mia", ("whose", "Mia")),
    ],
)
def test_it_goes_to_the_right_pupil_or_she_is_asked(teacher, listed, typed, taken):
    teacher.do("enrol", names=listed)
    assert teacher.take_in(result_link(teacher.set_homework(), typed)) == [taken]


def test_a_second_result_under_one_name_waits_until_she_says_whose(server, teacher, homework):
    second = result_link(homework, "Mia", right=9, attempt="b" * 16)
    assert teacher.take_in(result_link(homework, "Mia"), second)[1] == ("whose", "Mia")
    assert teacher.counts() == {"Mia": (20, 17), "Tom": (0, 0)}
    (waiting,) = teacher.sittings(None)
    assert waiting["name"] == "Mia"
    correct(teacher, "move_sitting", waiting, to="Mia B")
    assert teacher.counts() == {"Mia": (20, 17), "Tom": (0, 0), "Mia B": (20, 9)}
    assert [each["name"] for each in results(teacher)] == [None, None]
    assert teacher.take_in(second) == [("again", "Mia")]


def test_damaged_results_are_named_and_spoil_no_others(teacher, homework):
    link = result_link(homework, "Mia")
    damaged = [
        link[:-8],
        link[:40] + ("a" if link[40] != "a" else "b") + link[41:],
        "#result/",
        result_link(homework, " "),
        packed("[2, {}]"),
        packed('[1, {"more": ' + "[" * 7900),
        packed(" " * 10**6),
    ]
    assert teacher.take_in(*damaged, link) == [("damaged", "")] * 7 + [("counted", "Mia")]


def test_another_classs_result_is_named(server, teacher, homework):
    other = Teacher(server).set_homework("o" * 16)
    assert teacher.take_in(result_link(other, "Mia")) == [("other_class", "Mia")]
    assert results(teacher) == []


def test_withdrawn_homework_keeps_its_results_and_takes_no_more(server, teacher, homework):
    mias, toms = (result_link(homework, name) for name in ("Mia", "Tom"))
    teacher.take_in(mias)
    teacher.do("withdraw_homework", id=homework)
    assert teacher.homework() == []
    assert teacher.take_in(mias, toms) == [("again", "Mia"), ("other_class", "Tom")]
    assert hand_in(server, toms) is False
    teacher.set_homework(homework)
    assert teacher.take_in(mias) == [("again", "Mia")]
    assert teacher.counts() == {"Mia": (20, 17), "Tom": (0, 0)}


@pytest.mark.parametrize(
    "mangled",
    [
        lambda link: f"Here it is: <{link}>. Thanks!",
        lambda link: f"{link}\nSent from my phone",
        lambda link: f'<a href="{link}">homework</a>',
        lambda link: "\r\n".join(textwrap.wrap(link, 25)),
        lambda link: "\r".join(textwrap.wrap(link, 25)),
        lambda link: "\n".join(f"> > {line} " for line in textwrap.wrap(link, 60)),
        lambda link: quopri.encodestring(link.encode()).decode(),
        lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05",
        str.upper,
    ],
    ids=["prose", "signed", "html", "crlf", "cr", "quoted", "printable", "escaped", "capitals"],
)
def test_links_are_found_as_mail_programs_leave_them(mangled):
    inbox = "\n\n".join(mangled(SITE + result_link("h" * 16, name)) for name in ("Zoë", "Tom"))
    assert [each.name for each in results_in(inbox)] == ["Zoë", "Tom"]


def test_a_link_of_format_1_opens():
    (result,) = results_in((FIXTURES / "result-link-1.txt").read_text())
    assert (result.homework, result.name, result.level) == ("h" * 16, "Zoë", 2)
    assert result.marking.skills == {"bonds_10": Count(20, 19)}
    assert [(str(each.sum), each.said) for each in result.marking.slips] == [("7 + ?", 4)]


def test_a_pupils_games_are_sealed_as_one_result(server, teacher, homework):
    def seal(asked):
        games = [{"skills": {"within_20": {"asked": asked, "right": asked // 2}}}] * 2
        body = {"homework": homework, "attempt": "a" * 16, "name": "Tom", "level": 2}
        return server.http.post("api/page/seal", json={**body, "games": games}).json()

    assert hand_in(server, seal(10)) is True
    assert teacher.counts()["Tom"] == (20, 10)
    assert [seal(asked)["code"] for asked in (0, 1000)] == ["bad_request"] * 2


def test_handing_in_tells_the_sender_nothing_of_the_class(server, teacher, homework):
    links = [result_link(homework, name) for name in ("Mia", "Mia", "Eve")]
    assert [hand_in(server, link) for link in links] == [True] * 3
    assert [hand_in(server, each) for each in ("", result_link("o" * 16, "Mia"))] == [False] * 2
    assert len(results(teacher)) == 2
    (tom,) = teacher.admit("Tom")
    assert holding(teacher, tom.token).homework()["code"] in ("bad_token", "not_host")


def test_results_arrive_after_a_restart(start_server):
    teacher = Teacher(server := start_server())
    teacher.do("enrol", names=["Mia", "Tom"])
    links = [result_link(teacher.set_homework(), name) for name in ("Mia", "Tom")]
    hand_in(server, links[0])
    server.stop()
    teacher.server = server = start_server()
    assert [hand_in(server, link) for link in links] == [True, True]
    assert teacher.counts() == {"Mia": (20, 17), "Tom": (20, 17)}


def test_another_class_can_neither_take_nor_close_its_letterbox(server, teacher, homework):
    other = Teacher(server)
    other.set_homework(homework)
    hand_in(server, result_link(homework, "Mia"))
    assert results(other) == []
    other.do("delete_class")
    hand_in(server, result_link(homework, "Tom"))
    assert len(results(teacher)) == 2


def test_a_letterbox_is_erased_with_its_homework_or_its_class(server, teacher, homework):
    store = server.services.store
    teacher.set_homework("b" * 16)
    teacher.do("withdraw_homework", id=homework)
    assert server.run(store.count()) == 2
    teacher.do("delete_class")
    assert server.run(store.count()) == 0


def test_it_joins_the_report_as_homework_even_in_mid_lesson(server, teacher, homework):
    server.advance(60)
    asked = take_turns(teacher.lesson("Mia", "Tom"), 4)["Mia"]
    hand_in(server, result_link(homework, "Mia", right=5, skill="table_7"))
    teacher.stop()
    mia = teacher.report()["Mia"]
    assert [(each["lesson"], each["asked"]) for each in mia["trend"]] == [(-1, 20), (1, asked)]
    assert [each["aim"] for each in mia["weak"]] == [{"skill": "table_7"}]
    rows = csv.DictReader(teacher.ask("GET", "report.csv").content.decode("utf-8-sig").splitlines())
    assert [(row["lessons"], row["homework"], row["table_7_right"]) for row in rows] == [
        ("1", "1", "5"),
        ("1", "0", "0"),
    ]


def test_a_result_is_moved_and_merged_like_any_sitting(teacher, homework):
    teacher.take_in(result_link(homework, "Mia"))
    correct(teacher, "move_sitting", results(teacher)[0], to=2)
    assert teacher.counts() == {"Mia": (0, 0), "Tom": (20, 17)}
    teacher.do("merge", person=2, into=1)
    assert teacher.counts() == {"Mia": (20, 17)}


def test_a_cleared_result_stays_cleared_and_the_pupil_may_try_again(teacher, homework):
    teacher.take_in(link := result_link(homework, "Mia"))
    correct(teacher, "clear_sitting", results(teacher)[0])
    assert teacher.take_in(link) == [("again", "Mia")]
    assert (results(teacher), teacher.sittings(None)) == ([], [])
    assert teacher.take_in(result_link(homework, "Mia", 3, "b" * 16)) == [("counted", "Mia")]
    assert teacher.counts()["Mia"] == (20, 3)


def test_deleted_names_and_results_are_in_no_file_and_do_not_come_back(server, teacher):
    teacher.do("enrol", names=["Marigold"])
    homework = teacher.set_homework()
    links = [result_link(homework, name, skill="table_11") for name in ("Goldie", "Stranger")]
    teacher.take_in(*links)
    hers, strangers = results(teacher)
    correct(teacher, "move_sitting", hers, to=1)
    correct(teacher, "clear_sitting", strangers)
    teacher.do("delete_person", person=1)
    assert [outcome for outcome, _ in teacher.take_in(*links)] == ["again"] * 2
    traces = (b"Marigold", b"Goldie", b"Stranger", b"table_11")
    assert [each for each in traces if each in in_files(server)] == []


def test_a_homework_takes_only_so_many_results(server, teacher, homework):
    links = [result_link(homework, f"Pupil {number}") for number in range(limits.RESULTS + 1)]
    assert [outcome for outcome, _ in teacher.take_in(*links)[-2:]] == ["whose", "too_many"]
    assert hand_in(server, links[-1]) is False
    correct(teacher, "clear_sitting", results(teacher)[0])
    assert hand_in(server, links[-1]) is True


def test_withdrawing_does_not_make_room_for_ever(teacher, monkeypatch):
    monkeypatch.setattr(limits, "LESSONS", 2)
    for letter in "ab":
        teacher.do("withdraw_homework", id=teacher.set_homework(letter * 16))
    assert teacher.tries("set_homework", id="c" * 16, level=1).json()["code"] == "too_large"
