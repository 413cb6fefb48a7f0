"""`ninetynine play --join`, in a pseudo-terminal, against a real server."""

import shutil
import socket
import ssl
import subprocess

import pytest

from ninetynine.records import read_record
from ninetynine.terminal.errors import TerminalError
from ninetynine.terminal.room_api import RoomApi
from ninetynine.terminal.room_state import events_in
from tests.terminal.relay import Relay


@pytest.fixture
def join(terminal, server):
    def join(host, *arguments, url=server.url, **variables):
        ben = terminal("--plain", "--join", url + host.code, *arguments, **variables)
        ben.see("At the table:")
        return ben

    return join


def test_a_game_and_its_rematch_are_played_and_saved(server, join, tmp_path):
    host = server.host(rules={"base": "taiwanese"}, play=False, bots=["easy", "random"])
    host.do("set_options", pace="instant")
    ben = join(host, "--name", "Ben", "--save", tmp_path / "game.json")
    ben.see("Waiting for the host to start the game.")
    for file in ("game.json", "game-2.json"):
        host.do("start")
        ben.play_by_hints(until="Waiting for the host to start a rematch.")
        ben.see(file)
        record = read_record(tmp_path / file)
        assert (record.names[2], record.winner) == ("Ben", host.sync()["view"]["winner"])
    ben.sendline("quit")
    assert ben.ending()[0] == 0


def test_it_follows_the_room(server, join):
    ada = server.host()
    ben = join(ada, "--name", "Ben")
    ben.answer("start", "Only the host can do that.")
    ada.do("set_rules", rules="98")
    ben.see("Stay at or under 98.")
    ada.do("start")
    ben.see("Ada leads.")
    ben.answer("7", "It is Ada's turn.")
    ben.sendline("clap")
    assert ada.next("reaction")["reaction"] == "clap"
    ada.do("pause", paused=True)
    ben.see("The host has paused the game.")
    ada.do("pause", paused=False)
    ada.play()
    assert ben.see("Ben, your move:").count("You hold") == 4
    ada.do("remove", member=ada.member("Ben")["id"])
    status, last_words = ben.ending()
    assert (status, "no longer holds a seat" in last_words) == (1, True)


def test_a_name_is_asked_for_until_one_is_free(server, terminal):
    ben = terminal("--join", f"127.0.0.1:{server.port}/{server.host().code.lower()}")
    ben.see("Your name:")
    assert "already has that name" in ben.answer("ada", "Your name:")
    ben.answer("Ben", "At the table: Ada and Ben (you).")


def test_the_terminal_can_inherit_the_room_and_draw_by_hand(server, join):
    ada = server.host(rules={"draw": "manual"})
    ben = join(ada, "--name", "Ben")
    ada.send("leave")
    ben.see("You are the host.")
    ben.answer("bot easy", "Pip (bot)")
    ben.sendline("start")
    ben.expect(r"\((\w+)\): makes")
    ben.answer(f"{ben.match[1]} draw", "Ben draws.")


def test_it_reconnects_and_tells_what_it_missed(server, join):
    ada = server.host()
    with Relay(server.port) as relay:
        ben = join(ada, "--name", "Ben", url=relay.url)
        ada.do("start")
        ben.see("Ada leads.")
        relay.go_down()
        ben.see("Reconnecting")
        ben.answer("hint", "Not sent")
        ada.play()
        relay.is_down = False
        missed = ben.see("Ben, your move:")
        assert ("Ada plays" in missed, "Ada leads" in missed) == (True, False)
        ben.answer("hint", "Hint:")


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_it_works_over_https_under_a_path(server, join, terminal, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*request.split(), "subjectAltName=IP:127.0.0.1", *files], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    ada = server.host()
    with Relay(server.port, "/games/99", tls) as relay:
        status, last_words = terminal("--join", relay.url + ada.code).ending()
        assert (status, "certificate verify failed" in last_words) == (1, True)
        join(ada, "--name", "Ben", url=relay.url, SSL_CERT_FILE=str(certificate))
        assert ada.until(lambda state: len(state["room"]["members"]) == 2)


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_leaving_hands_the_seat_to_a_bot(server, join, key, status):
    ada = server.host()
    ben = join(ada, "--name", "Ben")
    ada.do("start")
    ben.see("Ada leads.")
    ben.sendcontrol(key)
    assert ben.ending()[0] == status
    assert ada.sync()["room"]["members"][1]["gone"]


def test_an_onlooker_sees_no_hand_and_a_pin_takes_over_a_seat(server, join):
    ada, ben = server.table("Ada", "Ben")
    onlooker = join(ada, "--watch")
    ada.play()
    onlooker.see("Ada plays")
    assert "You hold" not in onlooker.answer("table", "In order of play: Ben")
    ada.send("hand_over", member=ben.id)
    join(ada, "--pin", ada.next("pin")["pin"]).see("Ben, your move:")


def test_a_wrong_link_is_explained(server):
    with pytest.raises(TerminalError, match="No room has that code"):
        RoomApi(f"{server.url}BBBB").check_there()
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(TerminalError, match="cannot be reached"):
            RoomApi(f"127.0.0.1:{unheard.getsockname()[1]}/BBBB").check_there()


@pytest.mark.parametrize("link", ["", "ftp://a/KQXT", "http://a/", "http://a:x/KQXT", "http://[/B"])
def test_text_that_is_no_link_is_refused(link):
    with pytest.raises(TerminalError, match="is not a room's link"):
        RoomApi(link)


def test_events_from_a_later_release_are_passed_over():
    events = events_in([{"type": "juggled"}, {"type": "drew", "seat": 1, "flourish": True}])
    assert [event.seat for event in events] == [1]
