"""The turn clock, the bots' pace, and the grace for a manual draw."""

import pytest

from ninetynine.bots.simple import careful_moves
from tests.support.rules import all_tens


def time_out(server, watcher, seconds=10):
    watcher.sync()
    server.advance(seconds)
    return watcher.next("state")


def test_the_clock_is_off_until_the_host_sets_it(server):
    ada, _ = server.table("Ada", "Ben")
    server.advance(3600)
    assert "seconds_left" not in ada.sync()
    assert ada.view["pile"] == []
    assert ada.do("set_options", clock=15)["seconds_left"] == 15


def test_when_it_runs_out_a_safe_move_is_made(server):
    ada, ben = server.table("Ada", "Ben", options={"clock": 10})
    safe = careful_moves(server.rooms[ada.code].room.game.view(0))
    server.advance(9.9)
    assert ben.sync()["view"]["pile"] == []
    frame = time_out(server, ben, 0.1)
    played = frame["events"][0]
    assert (played["card"], played["total"]) in [(move.card, move.total) for move in safe]
    assert (frame["timed_out"], frame["seconds_left"]) == (0, 10)


def test_only_a_move_winds_it_again(server):
    ada, ben = server.table("Ada", "Ben", options={"clock": 10})
    server.advance(6)
    server.join(ada.code, "Cy")
    assert ada.do("take_back")["seconds_left"] == 4
    assert server.connect(ada.code, ada.token).state["seconds_left"] == 4
    ada.play()
    assert ben.sync()["seconds_left"] == 10


def test_after_two_timeouts_running_a_bot_minds_the_seat(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(limit=99), options={"clock": 10})
    for minded in (False, True):
        time_out(server, ben)
        assert ben.member("Ada")["minded"] == minded
        ben.play()
    ben.until(lambda state: state["view"]["total"] == 50)
    ada.do("take_back")
    assert (ben.play()["view"]["total"], ben.state["seconds_left"]) == (60, 10)


def test_a_rematch_does_not_turn_the_clocks_bot_into_one_that_the_host_asked_for(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(limit=99), options={"clock": 10})
    for _ in range(2):
        ada.play()
        time_out(server, ada)
    ben.close()
    server.wait_for_present(ada.code, 1)
    ada.do("finish")
    ada.do("start")
    assert (ada.member("Ben")["minded"], ada.member("Ben")["handed_to_bot"]) == (True, False)


def test_a_move_of_your_own_forgives_a_timeout(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(limit=99), options={"clock": 10})
    time_out(server, ben)
    for person in (ben, ada, ben):
        person.play()
    assert time_out(server, ben)["timed_out"] == 0
    assert not ben.member("Ada")["minded"]


def test_the_moment_after_a_fold_is_not_taken_from_the_next_turn(server):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(), options={"clock": 10})
    for person in (ada, ben, ada):
        person.play()
    assert (ada.view["round"], ada.state["seconds_left"]) == (2, 13.5)


def test_one_person_among_bots_is_never_hurried(server):
    (ada,) = server.table("Ada", bots=["easy"], options={"clock": 10})
    server.advance(3600)
    assert "seconds_left" not in ada.sync()
    assert ada.view["pile"] == []


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 2.5), ("normal", 1.2), ("fast", 0.5)])
def test_bots_play_at_the_pace_that_the_host_sets(server, pace, seconds):
    (ada,) = server.table("Ada", bots=["easy"], rules=all_tens(), options={"pace": pace})
    ada.play()
    server.advance(seconds - 0.1)
    assert ada.sync()["view"]["total"] == 10
    server.advance(0.11)
    assert ada.next("state")["view"]["total"] == 20


class TestManualDraw:
    def test_a_timeout_draws_as_well(self, server):
        _, ben = server.table("Ada", "Ben", rules=all_tens(draw="manual"), options={"clock": 10})
        assert time_out(server, ben)["view"]["hand_sizes"] == [3, 3]

    def test_a_fold_does_not_open_the_grace_again(self, server):
        rules = all_tens(limit=15, draw="manual", after_bust="continue")
        ada, ben, cy = server.table("Ada", "Ben", "Cy", rules=rules)
        ada.play()
        server.advance(2)
        ben.play("fold")
        assert cy.play("fold")["view"]["round"] == 2

    def test_a_move_that_is_waiting_for_a_draw_is_not_timed_out(self, server):
        ada, ben = server.table("Ada", "Ben", rules=all_tens(draw="manual"), options={"clock": 1})
        ada.play()
        ben.send("move", seq=ben.sync()["seq"], move="TEN")
        server.advance(1)
        server.advance(1)
        assert ben.sync()["view"]["total"] == 20
        assert "timed_out" not in ben.state
