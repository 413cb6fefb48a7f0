"""One table, with its players on different servers that share a PostgreSQL database."""

import pytest

from ninetynine.records import Record, replay
from ninetynine.rooms import limits
from tests.support.cables import Cable
from tests.support.clients import play_out
from tests.support.rules import SHORT_GAME
from tests.support.servers import ServerProcess
from tests.support.waiting import eventually


@pytest.fixture
def servers(postgres_url, start_server):
    return start_server(postgres_url), start_server(postgres_url)


def split_table(one, other, *, bots=(), options=None, **fields):
    """Ada, who leads, on one server and Ben on the other."""
    ada = one.host("Ada", **fields)
    ben = other.join(ada.code, "Ben")
    until_here(ada, [0, 1])
    for level in bots:
        ada.do("add_bot", level=level)
    ada.do("set_options", **{"pace": "instant", **(options or {})})
    # A server that is behind in the lobby jumps to a snapshot, which tells of no deal.
    until_seq(ben, ada.state["seq"])
    ada.do("start")
    ben.until(lambda state: state["phase"] == "playing")
    return ada, ben


def until_here(client, members):
    while [frame["here"] for frame in client.frames if "here" in frame][-1] != members:
        client.receive()


def until_seq(client, seq):
    return client.until(lambda state: state["seq"] >= seq)


def events_seen(client):
    return [(frame["seq"], frame["events"]) for frame in client.frames if frame.get("events")]


def test_a_game_is_played_across_servers_and_everyone_sees_the_same(servers):
    ada, ben = split_table(*servers, bots=["easy", "medium"], rules={"lives": 2})
    while ada.state["phase"] == "playing":
        until_seq(ben, ada.state["seq"])
        mover = {0: ada, 1: ben}.get(ada.view["turn"])
        until_seq(ada, mover.play()["seq"] if mover else ada.state["seq"] + 1)
    until_seq(ben, ada.state["seq"])
    assert events_seen(ada) == events_seen(ben)
    one, other = (server.http.get(f"api/rooms/{ada.code}/record").content for server in servers)
    record = Record.from_json(one)
    assert one == other
    assert list(replay(record))
    assert (record.winner, len(record.moves)) == (ada.view["winner"], len(events_seen(ada)) - 1)


def test_a_move_sent_to_both_servers_is_made_once(servers):
    ada, _ = split_table(*servers)
    tabs = [ada, servers[1].connect(ada.code, ada.token)]
    seq, move = ada.state["seq"], ada.view["legal"][0]["move"]
    for tab in tabs:
        tab.send("move", seq=seq, move=move)
        tab.send("ping")
    for tab in tabs:
        while tab.receive()["type"] != "pong":
            pass
    errors = [frame["code"] for tab in tabs for frame in tab.frames if frame["type"] == "error"]
    assert errors == ["stale"]
    assert [tab.state["seq"] for tab in tabs] == [seq + 1] * 2


def test_a_timeout_that_falls_due_on_both_servers_happens_once(servers):
    ada, ben = split_table(*servers, options={"clock": 10})
    seq = ada.state["seq"]
    for server in servers:
        server.advance(10)
    assert [until_seq(each, seq + 1)["timed_out"] for each in (ada, ben)] == [0, 0]
    assert ben.play()["seq"] == seq + 2
    assert sum(server.services.changes for server in servers) == seq + 1


def test_the_other_server_takes_over_the_clock(servers):
    ada, ben = split_table(*servers, options={"clock": 10})
    servers[0].stop()
    until_here(ben, [1])
    servers[1].advance(10)
    assert until_seq(ben, ada.state["seq"] + 1)["timed_out"] == 0


def test_a_killed_servers_players_lapse_and_can_carry_on_elsewhere(
    postgres_url, start_server, monkeypatch
):
    survivor = start_server(postgres_url)
    with ServerProcess(postgres_url) as doomed:
        ada, ben = split_table(doomed, survivor, bots=["easy"], rules=SHORT_GAME)
        seq = ada.play()["seq"]
        doomed.kill()
        monkeypatch.setattr("ninetynine.store.postgres.peers.PULSE_SECONDS", 0.2)
        until_here(ben, [1])
    ada = survivor.connect(ada.code, ada.token)
    assert ada.state["seq"] >= seq
    assert play_out([ada, ben])["phase"] == "over"


def test_reactions_and_removals_cross_servers(servers):
    ada, ben = split_table(*servers)
    ben.send("react", reaction="wow")
    assert ada.next("reaction") == {"type": "reaction", "member": 1, "reaction": "wow"}
    ada.do("remove", member=1)
    assert ben.next("error")["code"] == "removed"


def test_a_room_that_one_server_expires_closes_on_the_other(quick_pulse, servers):
    _, ben = split_table(*servers)
    servers[0].advance(limits.IDLE_IN_STORE + 1)
    assert ben.next("error")["code"] == "room_expired"


def test_play_goes_on_with_every_notification_lost(quick_pulse, postgres_url, start_server):
    with Cable(postgres_url) as cable:
        cable.deaf = True
        deaf = start_server(cable.url)
        ada, ben = split_table(start_server(postgres_url), deaf)
        total = ada.play()["view"]["total"]
        assert until_seq(ben, ada.state["seq"])["view"]["total"] == total
        deaf.stop()


def test_while_the_database_is_down_nothing_changes_and_health_says_so(postgres, servers):
    ada, ben = split_table(*servers)
    seq, move = ada.state["seq"], ada.view["legal"][0]["move"]

    def health():
        return [server.http.get("healthz").status_code for server in servers]

    assert health() == [200, 200]
    postgres.stop()
    assert health() == [503, 503]
    assert ada.refused("move", seq=seq, move=move) == "store_failed"
    postgres.start()
    eventually(lambda: health() == [200, 200])
    assert ada.do("move", seq=seq, move=move)["seq"] == seq + 1
    assert until_seq(ben, seq + 1)["view"]["total"] == ada.view["total"]
