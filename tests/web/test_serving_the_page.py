"""The page's files and headers, and the addresses that it is given to share."""

import io
import re

import pytest
import segno

from ninetynine.web.assets import Assets, page_files


def page_with(folder, script):
    folder.mkdir()
    (folder / "index.html").write_text('<script src="static/{build}/main.js"></script>')
    (folder / "main.js").write_text(script)
    return Assets(folder)


def script_of(server):
    return re.search('src="(.*?)"', server.http.get("").text)[1]


@pytest.mark.parametrize("path", ["", "KQXT", "healthz", "api/rooms/AAAA", "no/such/page"])
def test_every_answer_carries_a_strict_content_security_policy(server, path):
    headers = server.http.get(path).headers
    policy = dict(part.split(" ", 1) for part in headers["content-security-policy"].split("; "))
    for directive in ("default-src", "base-uri", "frame-ancestors"):
        assert policy[directive] == "'none'"
    assert policy["script-src"] == policy["style-src"] == "'self'"
    own = f"127.0.0.1:{server.port}"
    assert policy["connect-src"] == f"'self' ws://{own} wss://{own}"
    assert headers["x-content-type-options"] == "nosniff"


def test_a_host_header_cannot_add_to_the_policy(server):
    answer = server.http.get("", headers={"host": "x; script-src *"})
    assert "*" not in answer.headers["content-security-policy"]


def test_an_upgrade_never_leaves_a_stale_script_in_a_cache(start_server, tmp_path):
    old = start_server(assets=page_with(tmp_path / "old", "one()"))
    old_script, ada = script_of(old), old.host()
    assert old.http.get("").headers["cache-control"] == "no-cache"
    assert "immutable" in old.http.get(old_script).headers["cache-control"]
    old.stop()
    new = start_server(assets=page_with(tmp_path / "new", "two()"))
    script = new.http.get(script_of(new))
    assert (script.text, script.headers["content-type"][:15]) == ("two()", "text/javascript")
    assert new.http.get(old_script).status_code == 404
    assert new.connect(ada.code, ada.token).state["build"] != ada.state["build"]


def test_nothing_but_the_pages_files_is_served(server):
    build = server.host().state["build"]
    for path in ("%2e%2e/app.py", "%2e%2e%2f%2e%2e%2fcards.py", "/etc/hostname"):
        assert server.http.get(f"static/{build}/{path}").json()["code"] == "not_found"


def test_a_host_on_localhost_is_given_addresses_that_phones_can_reach(start_server):
    addresses = ("http://192.168.1.20:9999/", "http://10.8.0.2:9999/")
    server = start_server(addresses=addresses)

    def offered(host):
        return tuple(server.http.get("api/page/site", headers={"host": host}).json()["addresses"])

    assert offered("localhost:9999") == offered("[::1]:9999") == addresses
    assert offered("192.168.1.20:9999") == ()


def test_the_qr_code_holds_the_chosen_address_and_the_rooms_code(server):
    code, address = server.host().code, "http://192.168.1.20:9999/"
    served = server.http.get(f"api/rooms/{code.lower()}/qr.svg", params={"address": address})
    expected = io.BytesIO()
    segno.make_qr(address + code, error="m", mask=2).save(
        expected, "svg", border=4, light="#fff", omitsize=True
    )
    assert served.content == expected.getvalue()


def test_the_style_sheets_come_as_one_whose_pictures_are_found_from_there():
    served = page_files()
    fetched_when_needed = {
        "classroom.css",
        "party.css",
        "sums.css",
        "today.css",
        "team-game.css",
        "print.css",
        "family.css",
        "prizes.css",
    }
    assert {path for path in served if path.endswith(".css")} == {
        "styles.css",
        *fetched_when_needed,
    }
    sheets = "".join(served[sheet].decode() for sheet in ("styles.css", *fetched_when_needed))
    pictures = re.findall(r'url\("?(?:\./)?(.*?)"?\)', sheets)
    assert pictures
    assert set(pictures) <= set(served)


def test_the_script_for_browsers_that_are_too_old_is_in_a_language_that_they_read():
    assert not re.search(rb"=>|`|\?\.|\b(const|let)\b", page_files()["too-old.js"])


def test_the_licences_of_what_is_bundled_come_with_it():
    licences = page_files()["LICENSES.txt"].decode()
    assert all(owner in licences for owner in ("Jason Miller", "Jake Archibald", "Nunito Project"))
