"""The table goes on when people go, and waits when they all do."""

import pytest

from ninetynine.web import limits
from tests.support.clients import play_out
from tests.support.rules import all_tens
from tests.web.raw import SilentSocket


class TestLeavingOnYourOwnTurn:
    @pytest.fixture
    def table(self, server):
        ada, ben = server.table("Ada", "Ben", rules=all_tens(limit=99))
        ada.play()
        ben.close()
        server.wait_for_present(ada.code, 1)
        return ada, ben

    def test_the_host_can_wait(self, server, table):
        ada, ben = table
        server.advance(3600)
        assert ada.sync()["view"]["turn"] == 1
        assert server.connect(ben.code, ben.token).play()["view"]["total"] == 20

    def test_a_bot_can_mind_the_seat_until_it_is_taken_back(self, server, table):
        ada, ben = table
        ada.do("mind", member=ben.id)
        ada.until(lambda state: state["view"]["total"] == 20)
        ben = server.connect(ben.code, ben.token)
        assert ben.member("Ben")["minded"]
        ben.do("take_back")
        ada.play()
        server.advance(60)
        assert (ben.sync()["view"]["turn"], ben.view["total"]) == (1, 30)

    def test_making_a_move_takes_the_seat_back_too(self, server, table):
        ada, ben = table
        ada.do("set_options", pace="slow")
        ada.do("mind", member=ben.id)
        ben = server.connect(ben.code, ben.token)
        ben.play()
        assert not ben.member("Ben")["minded"]

    def test_the_host_can_remove_them_and_a_bot_plays_the_seat_out(self, table):
        ada, ben = table
        ada.do("remove", member=ben.id)
        assert play_out([ada])["phase"] == "over"
        assert [member["name"] for member in ada.do("lobby")["room"]["members"]] == ["Ada"]


def test_a_host_who_leaves_hands_on_to_someone_who_is_here(server):
    ada, ben, cy = server.table("Ada", "Ben", "Cy", rules=all_tens(lives=1))
    ben.close()
    server.wait_for_present(ada.code, 2)
    assert ada.refused("leave") == "removed"
    assert cy.until(lambda state: state["view"]["total"] == 10)["room"]["host"] == cy.id
    cy.do("mind", member=ben.id)
    assert play_out([cy])["phase"] == "over"


def test_a_host_who_drops_is_stood_in_for_after_thirty_seconds_until_they_return(server):
    ada, ben = server.table("Ada", "Ben")
    ada.close()
    server.wait_for_present(ada.code, 1)
    server.advance(29)
    assert ben.refused("pause") == "not_host"
    server.advance(1)
    ben.until(lambda state: state["room"]["host"] == ben.id)
    assert ben.do("pause")["room"]["paused"]
    server.connect(ada.code, ada.token)
    ben.until(lambda state: state["room"]["host"] == ada.id)


def test_the_next_to_join_an_abandoned_room_is_its_host(server):
    ada = server.host()
    assert ada.refused("leave") == "removed"
    ben = server.join(ada.code, "Ben")
    assert ben.state["room"]["host"] == ben.id


def test_a_lock_lapses_when_the_last_person_leaves(server):
    ada = server.host()
    ada.do("set_options", locked=True)
    assert ada.refused("leave") == "removed"
    assert not server.http.get(f"api/rooms/{ada.code}").json()["locked"]
    server.join(ada.code, "Ben")
    assert not server.join(ada.code, "Cy").state["room"]["options"]["locked"]


class TestAHostWhoIsNotPlaying:
    def deal(self, server, *names, **options):
        tv = server.host("TV", play=False, rules=all_tens(limit=99, lives=1))
        people = [server.join(tv.code, name) for name in names]
        tv.do("add_bot", level="easy")
        tv.do("set_options", pace="instant", **options)
        tv.do("start")
        return tv, people

    def test_a_seat_handed_to_a_bot_holds_nothing_up(self, server):
        tv, (ben,) = self.deal(server, "Ben")
        ben.close()
        server.wait_for_present(tv.code, 1)
        tv.do("mind", member=ben.id)
        assert tv.until(lambda state: state["phase"] == "over")["view"]["winner"] is not None

    def test_the_clock_still_waits_for_someone_who_is_away(self, server):
        tv, people = self.deal(server, "Ben", "Cy", clock=10)
        for person in people:
            person.close()
        server.wait_for_present(tv.code, 1)
        tv.do("mind", member=people[0].id)
        tv.until(lambda state: state["view"]["turn"] == 1)
        server.advance(3600)
        assert tv.sync()["view"]["total"] == 10

    def test_seats_that_only_the_clock_gave_to_bots_wait_once_everyone_has_dropped(self, server):
        tv, people = self.deal(server, "Ben", "Cy", clock=10)
        tv.do("set_options", pace="slow")
        while not tv.member("Cy")["minded"]:
            server.advance(10)
            tv.next("state")
        for person in people:
            person.close()
        server.wait_for_present(tv.code, 1)
        total = tv.sync()["view"]["total"]
        server.advance(3600)
        assert tv.sync()["view"]["total"] == total


class TestEveryoneDrops:
    def test_no_bot_plays_even_with_a_screen_still_watching(self, server):
        (ada,) = server.table("Ada", bots=["easy"], rules=all_tens(), options={"pace": "slow"})
        screen = server.connect(ada.code)
        ada.play()
        ada.close()
        server.wait_for_present(ada.code, 0)
        server.advance(3600)
        assert screen.sync()["view"]["total"] == 10
        server.connect(ada.code, ada.token).until(lambda state: state["view"]["total"] == 20)

    def test_the_clock_stops_and_starts_afresh(self, server):
        ada, ben = server.table("Ada", "Ben", options={"clock": 10})
        ada.close()
        ben.close()
        server.wait_for_present(ada.code, 0)
        server.advance(3600)
        ada = server.connect(ada.code, ada.token)
        assert ada.until(lambda state: state["seconds_left"] == 10)["view"]["pile"] == []

    def test_a_network_that_dies_silently_costs_one_timeout(self, server, monkeypatch):
        monkeypatch.setattr(limits, "PROBE_SECONDS", 0.01)
        ada, ben = server.table("Ada", "Ben", rules=all_tens(), options={"clock": 10})
        ada.close()
        ben.close()
        server.wait_for_present(ada.code, 0)
        with SilentSocket(server, ada.code, ada.token) as asleep:
            server.wait_for_present(ada.code, 1)
            server.advance(10)
            assert b"timed_out" in asleep.read_to_end()
        server.wait_for_present(ada.code, 0)
        server.advance(3000)
        assert server.connect(ada.code).view["total"] == 10


class TestASharedPhone:
    @pytest.fixture
    def table(self, server):
        ada = server.host("Ada", rules=all_tens(limit=99))
        phone = server.join(ada.code, "Bob")
        for name in ("Kit", "Lou"):
            phone.do("add_guest", name=name)
        ada.do("start")
        return ada, phone, phone.sync()["you"]

    def kit_and_lou_play_on(self, server, ada, phone):
        kit = ada.member("Kit")["id"]
        assert phone.until(lambda state: state["view"]["turn"] == 2)["you"] == kit
        assert [phone.member(name)["device"] for name in ("Kit", "Lou")] == [kit, kit]
        assert kit in [frame for frame in phone.frames if frame["type"] == "presence"][-1]["here"]
        phone.play()
        assert server.connect(ada.code, phone.token).play()["view"]["total"] == 40

    def test_it_stays_with_the_others_when_its_owner_is_removed(self, server, table):
        ada, phone, bob = table
        ada.do("set_options", pace="instant")
        ada.do("remove", member=bob)
        ada.play()
        assert [each["name"] for each in ada.state["room"]["members"] if each["gone"]] == ["Bob"]
        self.kit_and_lou_play_on(server, ada, phone)

    def test_it_stays_with_the_others_when_its_owner_moves_to_another(self, server, table):
        ada, phone, bob = table
        ada.send("hand_over", member=bob)
        borrowed = server.join(ada.code, "", pin=ada.next("pin")["pin"])
        ada.play()
        assert phone.refused("move", seq=ada.state["seq"], move="fold") == "not_your_turn"
        assert borrowed.play()["view"]["legal"] == []
        self.kit_and_lou_play_on(server, ada, phone)

    def test_everyone_on_it_goes_when_the_phone_itself_leaves(self, table):
        ada, phone, _ = table
        phone.send("leave")
        ada.until(lambda state: sum(each["gone"] for each in state["room"]["members"]) == 3)
