import pytest

from ninetynine.rooms import limits
from tests.support.clients import play_out
from tests.support.rules import LAVISH, all_tens


@pytest.fixture
def server(start_server):
    """With its slow lane held up, so that whatever uses the lane stops where it can be seen."""
    server = start_server(rate_limits=True)
    blockage = server.services.slow_lane.turn(server.clock)
    server.run(blockage.__aenter__())
    server.unblock = lambda: server.run(blockage.__aexit__(None, None, None))
    return server


def test_a_long_run_of_bots_moves_waits_its_turn_while_other_tables_play(server, monkeypatch):
    monkeypatch.setattr(limits, "QUICK_BOT_MOVES", 5)
    (screen,) = server.table("TV", play=False, bots=["easy"] * 2, rules=all_tens(limit=99, lives=1))
    screen.until(lambda state: state["view"]["total"] == 60)
    assert play_out(server.table("Ada", bots=["easy"], rules=all_tens()))["phase"] == "over"
    assert screen.sync()["view"]["total"] == 60
    server.unblock()
    screen.until(lambda state: state["phase"] == "over")


def test_so_does_a_bot_with_thousands_of_moves_to_choose_from(server):
    (ada,) = server.table("Ada", bots=["easy"], rules=LAVISH)
    ada.play()
    server.advance(60)
    assert ada.sync()["view"]["turn"] == 1
    server.unblock()
    assert ada.next("state")["view"]["turn"] == 0
