"""A player's device fetches its finished games, and has the server forget what is only its own."""

from ninetynine.rooms.limits import DAY
from tests.support.solo import SUDDEN, knock_out


def asks(server, what, client, **fields):
    body = {"code": client.code, "token": client.token, **fields}
    return server.http.post(f"api/page/{what}", json=body)


def hang_up(server, client):
    client.close()
    server.wait_for_present(client.code, 0)


def test_bots_play_a_game_out_only_once_no_person_is_in_it_or_watching(server):
    (ada,) = server.table("Ada", bots=["easy"] * 3, rules=SUDDEN, options={"pace": "slow"})
    seq = ada.sync()["seq"]
    hang_up(server, ada)
    assert asks(server, "collect", ada, game=1).json() is None
    ada = server.connect(ada.code, ada.token)
    assert ada.state["seq"] == seq
    knock_out(server, ada)
    assert ada.state["phase"] == "playing"
    assert asks(server, "collect", ada, game=1).json() is None
    hang_up(server, ada)
    assert asks(server, "collect", ada, game=1, token="a stranger's").json() is None
    collected = asks(server, "collect", ada, game=1).json()
    assert collected["record"] == server.http.get(f"api/rooms/{ada.code}/record").text
    assert asks(server, "collect", ada, game=2).json()["code"] == "no_record"


def test_only_a_table_that_one_device_has_to_itself_is_erased(server):
    ada, ben = server.table("Ada", "Ben")
    (own,) = server.table("Ada", bots=["easy"])
    assert [asks(server, "discard", each).status_code for each in (ada, ben)] == [403, 403]
    assert asks(server, "discard", own, token=ada.token).status_code == 403
    assert asks(server, "discard", own).is_success
    assert server.http.get(f"api/rooms/{own.code}").json()["code"] == "room_expired"


def test_a_childs_game_that_no_device_comes_back_for_goes_in_a_day(server):
    sums, other = (server.host(bots=["easy"], **fields) for fields in ({"level": 1}, {}))
    store, now = server.services.store, server.clock.now()
    assert server.run(store.expire(now + (0.9 - 7) * DAY, 0)) == []
    assert server.run(store.expire(now + (1 - 7) * DAY, 0)) == [sums.code] != [other.code]
