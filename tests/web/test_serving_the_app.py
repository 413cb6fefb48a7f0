"""`serve --app`: the static app as a server's page."""

import hashlib
import json
import os
import shutil
from contextlib import contextmanager

import pytest

from ninetynine.web import limits
from ninetynine.web.app_assets import AppAssets
from ninetynine.web.app_folder import read_app
from ninetynine.web.assets import page_files
from tests.support.command import refusal_of
from tests.support.servers import ServerProcess
from tests.support.static_site import metas_in, release_in
from tests.support.waiting import eventually
from tests.web.raw import RawConnection
from tests.web.test_slow_readers import narrowed

POLICY = "content-security-policy"
WASM = "runtime/pyodide.asm.wasm"


@pytest.fixture
def folder(built_site, tmp_path):
    return shutil.copytree(built_site, tmp_path / "app")


@pytest.fixture
def serve(start_server, folder):
    return lambda **settings: start_server(assets=AppAssets(read_app(folder)), **settings)


@contextmanager
def changing_the_release(folder):
    worker = folder / "service-worker.js"
    text = worker.read_text("utf-8")
    yield (release := release_in(text))
    rest = text.partition("\n")[2]
    worker.write_text(f"const RELEASE = {json.dumps(release)};\n{rest}", "utf-8")


def static(folder, path):
    (found,) = folder.glob(f"static/*/{path}")
    return found.relative_to(folder).as_posix()


def directives(policy):
    return {name: set(sources) for name, *sources in map(str.split, policy.split(";"))}


def test_the_command_serves_the_app_and_names_its_build_in_frames(built_site, tmp_path):
    built = metas_in((built_site / "index.html").read_text("utf-8"))
    environment = os.environ | {"NINETYNINE_APP": str(built_site)}
    with ServerProcess(tmp_path / "rooms.sqlite3", env=environment) as server:
        ada, page = server.host(), server.http.get("").text
        assert (built["host"], metas_in(page)["host"]) == ("device", "both")
        assert ada.state["build"] == metas_in(page)["build"] == built["build"]
        assert server.http.get(ada.code).text == server.http.get("index.html").text == page
        lost = server.http.get("not-found", headers={"accept": "text/html"})
        assert (lost.status_code, lost.text) == (404, page)


def test_the_service_worker_differs_only_in_holding_the_page_as_served(serve, folder):
    server, built = serve(), (folder / "service-worker.js").read_text("utf-8")
    served = server.http.get("service-worker.js").text
    assert release_in(served) == release_in(built) | {"page": server.http.get("").text}
    assert served.partition("\n")[2] == built.partition("\n")[2]


def test_every_file_that_the_service_worker_lists_comes_whole_and_may_be_kept(serve):
    server = serve()
    for file in release_in(server.http.get("service-worker.js").text)["files"]:
        got = server.http.get(file["path"])
        assert hashlib.sha256(got.content).hexdigest() == file["digest"]
        assert got.headers["content-type"] == file["type"]
        assert "immutable" in got.headers["cache-control"]


def test_files_whose_addresses_never_change_are_always_checked(serve, folder):
    server = serve()
    kinds = {"": "html", "service-worker.js": "javascript"}
    as_built = {"manifest.json": "json", "LICENSES.txt": "plain"}
    for path, kind in (kinds | as_built).items():
        got = server.http.get(path)
        assert kind in got.headers["content-type"]
        assert got.headers["cache-control"] == "no-cache"
        assert path in kinds or got.content == (folder / path).read_bytes()


def test_the_runtime_is_compressed_for_those_who_ask_and_not_sent_twice(serve, folder):
    server, path = serve(), static(folder, WASM)
    zipped = server.http.get(path)
    plain = server.http.get(path, headers={"accept-encoding": "identity"})
    assert zipped.content == plain.content == (folder / path).read_bytes()
    assert zipped.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    held = {"if-none-match": zipped.headers["etag"]}
    assert server.http.get(path, headers=held).status_code == 304
    assert server.http.get("service-worker.js", headers=held).status_code == 200


def test_the_page_is_told_of_no_relay_and_no_other_server(serve, folder):
    elsewhere = "".join(
        f'<meta name="{name}" content="wss://elsewhere.example" />'
        for name in ("relays", "ice", "server")
    )
    with changing_the_release(folder) as release:
        page = release["page"].replace("</head>", f"{elsewhere}  </head>")
        release["page"] = page.replace("connect-src", "connect-src wss://elsewhere.example")
    server = serve()
    for path in ("", "service-worker.js"):
        assert "elsewhere.example" not in server.http.get(path).text
    assert not {"relays", "ice", "server"} & {*metas_in(server.http.get("").text)}


def test_the_policies_allow_what_the_app_needs_and_the_servers_own_sockets(serve, folder):
    server = serve(public_url="https://games.example.org/99/")
    hosts = (f"127.0.0.1:{server.port}", "games.example.org")
    sockets = {f"{scheme}://{host}" for scheme in ("ws", "wss") for host in hosts}
    built = directives(metas_in((folder / "index.html").read_text("utf-8"))[POLICY])
    expected = built | {"connect-src": {"'self'", "blob:", *sockets}}
    assert directives(metas_in(server.http.get("").text)[POLICY]) == expected
    for path in ("", "service-worker.js", static(folder, "worker.js")):
        header = server.http.get(path).headers[POLICY]
        assert directives(header) == expected | {"frame-ancestors": {"'none'"}}


def test_one_visitors_host_header_adds_nothing_to_the_page_or_to_anothers(serve):
    server = serve()
    assert "<b>" not in server.http.get("", headers={"host": '"><b>'}).text
    assert "wss://den.local" in server.http.get("", headers={"host": "den.local"}).text
    assert "den.local" not in server.http.get("").text


def test_nothing_else_in_the_folder_is_served(serve, folder):
    top = static(folder, "main.js").removesuffix("main.js")
    for path in ("notes.txt", f"{top}notes.txt"):
        (folder / path).write_text("private")
    server = serve()
    for path in ("notes.txt", ".nojekyll", f"{top}notes.txt", f"{top}%2e%2e/%2e%2e/notes.txt"):
        assert server.http.get(path).json()["code"] == "not_found"


def test_a_running_server_does_not_need_the_folder(serve, folder):
    server, path = serve(), static(folder, "main.js")
    shutil.rmtree(folder)
    assert server.http.get(path).content == page_files()["main.js"]


def test_without_the_app_there_is_nothing_to_install(server):
    for path in ("service-worker.js", "manifest.json"):
        assert server.http.get(path).status_code == 404


@pytest.mark.parametrize("is_reading", [True, False])
def test_a_slow_download_goes_on_for_as_long_as_it_is_read(serve, folder, is_reading):
    server, path = serve(), static(folder, WASM)
    with RawConnection(server) as phone:
        (line,) = map(narrowed, eventually(lambda: server.connections))
        phone.write(f"GET /{path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        phone.read_head()
        for _ in range(3):
            wanted = 200_000 * is_reading
            while wanted > 0:
                got = phone.socket.recv(wanted)
                assert got, "the download was cut off"
                wanted -= len(got)
            eventually(lambda: line.flow.write_paused or not server.connections)
            assert server.call(line.transport.get_write_buffer_size) < limits.UNSENT_BYTES
            server.advance(limits.IDLE_SECONDS * 0.6)
        assert bool(server.connections) == is_reading


def refusal_to_serve(folder):
    # With a bad address too, so that a folder that is wrongly accepted starts no server.
    said = refusal_of("serve", "--port", 0, "--public-url", "none", "--app", folder)
    assert said.startswith(f"--app: {folder} ")
    assert "run `python3 scripts/site FOLDER`" in said
    return said


def test_a_missing_folder_is_refused(tmp_path):
    assert "is not a folder" in refusal_to_serve(tmp_path / "app")


@pytest.mark.parametrize(
    "worker", [None, b"other();", b"\xff", b"const RELEASE = {;\n", b"const RELEASE = {};\n"]
)
def test_a_folder_of_something_else_is_refused(tmp_path, worker):
    if worker:
        (tmp_path / "service-worker.js").write_bytes(worker)
    assert "does not hold a built app" in refusal_to_serve(tmp_path)


def test_an_app_that_was_badly_copied_is_refused(folder):
    path = static(folder, WASM)
    (folder / path).write_bytes(b"")
    assert f"{path} has been changed" in refusal_to_serve(folder)
    (folder / path).unlink()
    assert f"{path} cannot be read" in refusal_to_serve(folder)


def test_an_app_that_lists_a_file_outside_itself_is_refused(folder):
    (folder / "notes.txt").write_bytes(b"")
    with changing_the_release(folder) as release:
        path = f"static/{release['build']}/../../notes.txt"
        release["files"].append({"path": path, "digest": hashlib.sha256().hexdigest()})
    assert "does not hold a built app" in refusal_to_serve(folder)


@pytest.mark.parametrize("changed", ["main.js", "new.js", "index.html", "service-worker.js"])
def test_an_app_from_another_version_is_refused(built_site, monkeypatch, changed):
    newer = page_files() | {changed: b"something newer"}
    monkeypatch.setattr("ninetynine.web.app_folder.page_files", lambda: newer)
    assert "another version of 99" in refusal_to_serve(built_site)
