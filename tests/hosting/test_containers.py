"""The Dockerfile and compose.yaml, as far as they can be run with no container engine."""

import json
import os
import subprocess
from contextlib import contextmanager
from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest

from tests.hosting.test_proxy import guess, use_up_guesses
from tests.support.caddy import running_caddy
from tests.support.clients import play_out
from tests.support.dockerfile import ROOT, build_image
from tests.support.manual import documented
from tests.support.process_groups import process_group
from tests.support.programs import find_program, free_port, is_listening
from tests.support.rules import SHORT_GAME
from tests.support.static_site import metas_in
from tests.support.waiting import eventually

DOCKERS_PATIENCE = 10
"""The seconds between Docker asking a container to stop and killing it."""
# Where .ci/run puts it, and where Docker's own packages do.
COMPOSE_FOLDERS = (ROOT / ".venvs/compose/bin", "/usr/libexec/docker/cli-plugins")


def compose_config(folder, settings):
    """Compose checks the file against its schema, and fills it in from a `.env` of `settings`."""
    program = find_program("docker-compose", "docker-compose", COMPOSE_FOLDERS)
    (folder / ".env").write_text(settings)
    command = [program, "--env-file", folder / ".env", "config", "--format", "json"]
    bare = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    return subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, text=True)


def services_at(domain, folder):
    setting = documented("With Docker", "echo ")[1].replace("games.example.org", domain)
    done = compose_config(folder, setting)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


def mounts_of(service):
    return {mount["target"]: mount for mount in service["volumes"]}


def test_with_no_domain_name_compose_says_what_to_do(tmp_path):
    done = compose_config(tmp_path, "")
    assert done.returncode > 0
    assert "put DOMAIN=games.example.org" in done.stderr


def test_only_caddy_can_be_reached_and_it_is_trusted_wherever_docker_puts_it(tmp_path):
    services = services_at("games.example.org", tmp_path)
    assert "ports" not in services["game"]
    assert {port["published"] for port in services["caddy"]["ports"]} == {"80", "443"}
    assert mounts_of(services["caddy"])["/data"]["type"] == "volume"
    trusted = services["game"]["environment"]["NINETYNINE_TRUSTED_PROXIES"].split(",")
    for caddy in ("172.17.0.2", "172.31.0.2", "192.168.240.2"):
        assert any(ip_address(caddy) in ip_network(each) for each in trusted)


@pytest.fixture
def image(tmp_path):
    find_program("npm", "npm")
    return build_image(tmp_path)


@contextmanager
def container(image, environment):
    how = {"cwd": image.folder, "env": image.environment | environment}
    with process_group(image.declared["CMD"], **how) as game:

        def is_ready():
            assert game.poll() is None, "The server has stopped"
            return is_listening(int(environment["NINETYNINE_PORT"]))

        eventually(is_ready, "the server to listen")
        yield
        game.terminate()
        assert game.wait(DOCKERS_PATIENCE) == 0


def test_the_images_steps_make_a_server_that_keeps_a_table_behind_caddy(image, tmp_path):
    port, game_port = free_port(), free_port()
    services = services_at(f"localhost:{port}", tmp_path)
    game, caddy, built = services["game"], services["caddy"], image.environment
    assert not any(map(game.get, ("command", "entrypoint", "user")))
    assert not image.declared["USER"].startswith("0")
    assert mounts_of(game)[image.declared["VOLUME"]]["type"] == "volume"
    assert built["NINETYNINE_HOST"] == "0.0.0.0"

    # Loopback stands for the network between the containers.
    environment = game["environment"] | {
        "NINETYNINE_HOST": "127.0.0.1",
        "NINETYNINE_PORT": str(game_port),
    }
    environment["NINETYNINE_TRUSTED_PROXIES"] += ",127.0.0.1"
    caddyfile = Path(mounts_of(caddy)["/etc/caddy/Caddyfile"]["source"]).read_text()
    caddyfile = caddyfile.replace(f"game:{built['NINETYNINE_PORT']}\n", f"127.0.0.1:{game_port}\n")
    assert str(game_port) in caddyfile

    def is_healthy():
        return image.run(image.declared["HEALTHCHECK"], **environment).returncode == 0

    with running_caddy(caddyfile, port, caddy["environment"]) as site:
        with container(image, environment):
            assert is_healthy()
            assert site.http.get("api/page/site").json()["addresses"] == [site.url]
            people = site.table("Ada", "Gran", rules=SHORT_GAME)
            page = metas_in(site.http.get(people[0].code).text)
            assert (page["host"], page["build"]) == ("both", people[0].state["build"])
            assert site.http.get(f"static/{page['build']}/runtime/python.zip").content[:2] == b"PK"
            with site.visitor("127.0.0.2") as one, site.visitor("127.0.0.3") as other:
                use_up_guesses(one)
                assert guess(one) == guess(one, claiming="192.0.2.1") == "too_fast"
                assert guess(other) == "unknown_room"
        assert not is_healthy()
        assert Path(image.local(image.declared["VOLUME"]), "rooms.sqlite3").exists()
        with container(image, environment):
            people = [site.connect(person.code, person.token) for person in people]
            assert play_out(people)["phase"] == "over"
