"""Nobody does what is not theirs to do, and no other site's page does anything."""

import pytest
from websockets.exceptions import InvalidStatus

from ninetynine.rooms.commands import HostCommand

HOST_COMMANDS = {
    "add_bot": {"level": "easy"},
    "arrange": {"order": [1, 0]},
    "set_dealer": {"member": 0},
    "set_rules": {"rules": "98"},
    "set_options": {"clock": 5},
    "start": {},
    "lobby": {},
    "pause": {},
    "finish": {},
    "mind": {"member": 0},
    "remove": {"member": 0},
    "hand_over": {"member": 0},
}
MEMBER_COMMANDS = {
    "move": {"seq": 4, "move": "fold"},
    "draw": {},
    "hint": {},
    "react": {"reaction": "clap"},
    "add_guest": {"name": "Cy"},
    "set_playing": {"plays": False},
    "take_back": {},
    "leave": {},
}


def test_every_host_command_is_tried_here():
    assert {kind.__struct_config__.tag for kind in HostCommand.__subclasses__()} == {*HOST_COMMANDS}


def test_host_commands_need_the_host_in_every_phase(server):
    ada = server.host()
    others = [server.join(ada.code, "Ben"), server.connect(ada.code)]
    for next_phase in ("start", "finish", "lobby"):
        seq = ada.sync()["seq"]
        for client in others:
            refusals = {client.refused(kind, **fields) for kind, fields in HOST_COMMANDS.items()}
            assert refusals == {"not_host"}
        assert ada.do(next_phase)["seq"] == seq + 1


def test_an_onlooker_can_only_look(server):
    ada, _ = server.table("Ada", "Ben")
    onlooker = server.connect(ada.code)
    refusals = {onlooker.refused(kind, **fields) for kind, fields in MEMBER_COMMANDS.items()}
    assert (refusals, ada.sync()["seq"]) == ({"not_seated"}, 4)


def test_nobody_hints_or_draws_for_another(server):
    ada, ben = server.table("Ada", "Ben", rules={"draw": "manual"})
    assert ben.refused("hint") == "not_your_turn"
    ada.play()
    assert ben.refused("draw") == "illegal_move"


def test_a_token_is_good_only_in_its_own_room_and_only_at_hello(server):
    ada, other = server.host(), server.host()
    assert server.connect(ada.code, other.token).greeting["code"] == "bad_token"
    onlooker = server.connect(ada.code)
    assert onlooker.refused("hello", token=ada.token) == "not_seated"
    assert onlooker.refused("add_bot") == "not_host"


def test_rules_are_never_read_from_a_path(server, tmp_path):
    path = tmp_path / "house.toml"
    path.write_text("lives = 2")
    for rules in (str(path), {"base": str(path)}):
        answer = server.http.post("api/rooms", json={"name": "Ada", "rules": rules})
        assert answer.json()["code"] == "bad_rules"
        assert server.host().refused("set_rules", rules=rules) == "bad_rules"


@pytest.mark.parametrize(
    "origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1", "{own}.example"]
)
def test_another_sites_page_is_refused(server, origin):
    origin = origin.format(own=server.url.rstrip("/"))
    with pytest.raises(InvalidStatus, match="403"):
        server.connect(server.host().code, origin=origin)
    answer = server.http.post("api/rooms", json={"name": "Ada"}, headers={"origin": origin})
    assert (answer.status_code, answer.json()["code"]) == (403, "bad_origin")
    assert "access-control-allow-origin" not in answer.headers


def test_the_servers_own_page_is_let_in_directly_or_by_its_public_address(start_server):
    server = start_server(public_url="https://cards.example/99/")
    for origin in (server.url.rstrip("/"), "https://cards.example"):
        assert server.connect(server.host().code, origin=origin).state["phase"] == "lobby"
