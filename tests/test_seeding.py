"""Games repeat themselves in tests, and nowhere else."""

import pytest

from tests.support.classes import bearing
from tests.support.clients import play_out
from tests.support.servers import ServerProcess


def record_of_a_game(server, **fields):
    ada = server.host(**fields)
    ada.do("set_options", pace="instant")
    if ada.state["phase"] == "lobby":
        ada.do("start")
    play_out([ada])
    record = server.http.get(f"api/rooms/{ada.code}/record", headers=bearing(ada.token)).json()
    return record["shuffles"], record["moves"]


@pytest.mark.parametrize(
    "fields",
    [{"bots": ["random", "easy"], "rules": {"lives": 1}}, {"rival": "pip"}],
    ids=["bots", "rival"],
)
def test_a_server_in_a_thread_repeats_its_deals_and_its_bots(start_server, tmp_path, fields):
    first, second = (record_of_a_game(start_server(tmp_path / name), **fields) for name in "ab")
    assert first == second


@pytest.mark.parametrize("in_a_test", [True, False])
def test_a_server_process_repeats_itself_only_in_a_test(in_a_test, tmp_path, monkeypatch):
    if not in_a_test:
        monkeypatch.delenv("PYTHONPATH")
    games = []
    for _ in range(2):
        with ServerProcess(tmp_path / "rooms.sqlite3", "--no-rate-limits") as server:
            games.append(record_of_a_game(server, bots=["random"], rules={"lives": 1}))
    assert (games[0] == games[1]) == in_a_test
