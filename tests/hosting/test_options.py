"""`ninetynine serve` as an administrator meets it: options, messages and logs."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from ninetynine.cli import app
from ninetynine.cli.serve_options import read_trusted_proxies
from ninetynine.store import StoreSetupError, store_at
from tests.support.clients import play_out
from tests.support.postgres import PASSWORD
from tests.support.programs import free_port
from tests.support.rules import SHORT_GAME
from tests.support.servers import ServerProcess
from tests.support.waiting import PATIENCE, eventually

HOSTING_PAGE = Path(__file__).parents[2] / "docs/operators/hosting.md"


def failure(*arguments):
    command = [sys.executable, "-m", "ninetynine", "serve", "--port", "0", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode > 0, done.stdout, "Traceback" in done.stderr) == (True, "", False)
    return done.stderr


def test_every_option_has_a_variable_and_is_documented():
    options = typer.main.get_command(app).commands["serve"].params
    for option in options:
        assert option.envvar == f"NINETYNINE_{option.name.upper()}"
    documented = re.findall(r"^\| `(--[a-z-]+)", HOSTING_PAGE.read_text(), re.MULTILINE)
    assert documented == [option.opts[0] for option in options]


def test_variables_set_options(tmp_path):
    variables = {
        "NINETYNINE_PUBLIC_URL": "https://games.example.org/99",
        "NINETYNINE_TRUSTED_PROXIES": "10.0.0.0/8, 127.0.0.1",
        "NINETYNINE_MAX_ROOMS": "1",
        "NINETYNINE_METRICS": "1",
        "NINETYNINE_LOG_LEVEL": "DEBUG",
    }
    with ServerProcess(tmp_path / "rooms.sqlite3", env=os.environ | variables) as server:
        server.host()
        server.http.post("api/rooms", json={"name": "B"}, headers={"x-forwarded-for": "192.0.2.7"})
        assert "DEBUG Refused 192.0.2.7: too_many_rooms" in server.log
        assert "ninetynine_rooms_stored 1" in server.http.get("metrics").text
        site = server.http.get("api/page/site").json()
        assert site["addresses"] == ["https://games.example.org/99/"]


def test_trusted_proxies_are_addresses_or_networks(tmp_path):
    assert read_trusted_proxies("::1,10.1.2.3/8") == ("::1/128", "10.0.0.0/8")
    assert "not '*'" in failure("--trusted-proxies", "*", "--database", tmp_path / "rooms")


def test_the_fullest_log_holds_no_secrets(postgres, postgres_url):
    with ServerProcess(postgres_url, "--log-level", "debug", "--no-rate-limits") as server:
        ada, ben = server.table("Adalind", "Benedek", rules=SHORT_GAME)
        assert ada.refused("move", seq=ada.state["seq"], move="fold") == "illegal_move"
        server.connect(ada.code, "a-wrong-token")
        play_out([ada, ben])
        postgres.stop()
        assert ada.refused("start") == "store_failed"
        postgres.start()
        eventually(lambda: server.http.get("healthz").is_success)
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        log = server.log
    name = postgres_url.rpartition("@")[2]
    for useful in (f"Room {ada.code} opened", "bad_token", f"{name} is failing", "Stopped"):
        assert useful in log
    for secret in (PASSWORD, ada.token, ben.token, "a-wrong-token", "Adalind", "Traceback"):
        assert secret not in log
    assert not re.search(r"\b([2-9AJQK]|10)[SHDC♠♥♦♣]", log.replace(ada.code, ""))


def test_a_database_that_will_not_open_is_explained_without_its_password(
    postgres, postgres_url, start_server
):
    for right, wrong, cause in [
        (PASSWORD, f"{PASSWORD}0", "password authentication failed"),
        (f":{postgres.port}/", f":{free_port()}/", "Connection refused"),
        ("/rooms", "/no_rooms", "does not exist"),
        (f":{postgres.port}/", ":port/", "should look like"),
    ]:
        with pytest.raises(StoreSetupError, match=cause) as refused:
            start_server(postgres_url.replace(right, wrong))
        assert PASSWORD not in str(refused.value)
    assert "Connection refused" in failure("--database", f"postgresql://127.0.0.1:{free_port()}")


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://me:open@sesame@127.0.0.1/rooms",
        "postgresql://me:12/sesame@127.0.0.1/rooms",
        "postgresql://me:sesame?1@127.0.0.1/rooms",
        "postgresql://me:sesame?a=1@127.0.0.1/rooms",
        "postgresql://me:sesame#1@127.0.0.1/rooms",
        "postgresql://me:sesame@[::1/rooms",
        "postgresql:/me:sesame@127.0.0.1/rooms",
        "postgresql+asyncpg://me:sesame@127.0.0.1/rooms",
        "host=127.0.0.1 password=sesame",
    ],
)
def test_a_mistyped_address_is_not_repeated(address):
    with pytest.raises(StoreSetupError, match="postgresql://") as refused:
        store_at(address)
    assert "sesame" not in str(refused.value)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    for name in [name for name in sys.modules if name.startswith("ninetynine.store.postg")]:
        monkeypatch.delitem(sys.modules, name)
    with pytest.raises(StoreSetupError, match=r'pip install "\.\[postgres\]"'):
        store_at("postgresql://127.0.0.1/rooms")
