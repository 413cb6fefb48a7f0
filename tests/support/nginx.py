"""A private, real nginx on loopback, running deploy/nginx.conf."""

import ssl
import subprocess
import tempfile
from pathlib import Path

import httpx
import pytest

from tests.support.clients import Api
from tests.support.programs import find_program, free_port, is_listening
from tests.support.waiting import PATIENCE, eventually

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
# What /etc/nginx/nginx.conf does, but in one process and one folder.
_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


class Nginx(Api):
    """Only ports and the certificate differ from the shipped file, unless `edits` says more."""

    def __init__(self, server_ports, port=None, edits=None):
        program = find_program("nginx", "nginx", ["/usr/sbin"])
        self._temporary = tempfile.TemporaryDirectory()
        self.folder = folder = Path(self._temporary.name)
        self.port = port or free_port()
        self.tls = _make_certificate(folder)
        site = SHIPPED.read_text()
        for shipped, ours in {
            "server 127.0.0.1:9999;": "".join(f"server 127.0.0.1:{p};" for p in server_ports),
            "listen 443 ssl;": f"listen 127.0.0.1:{self.port} ssl;",
            "/etc/ssl/games.example.org": str(folder),
            **(edits or {}),
        }.items():
            assert shipped in site
            site = site.replace(shipped, ours)
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(_AROUND)
        command = [program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        checked = subprocess.run([*command, "-t"], capture_output=True, text=True)
        assert checked.returncode == 0, checked.stderr
        super().__init__(f"https://127.0.0.1:{self.port}/99/")
        self._process = subprocess.Popen(command)
        eventually(lambda: is_listening(self.port), "nginx to listen")

    def connect(self, code, token=None, **options):
        return super().connect(code, token, ssl=self.tls, **options)

    def stop(self):
        self._process.kill()
        self._process.wait(PATIENCE)
        self.close_clients()
        self._temporary.cleanup()


def visitor(url, address):
    """An HTTP client whose requests come from that loopback address."""
    transport = httpx.HTTPTransport(local_address=address, verify=False)
    return httpx.Client(base_url=url, transport=transport, trust_env=False, timeout=PATIENCE)


def _make_certificate(folder):
    subprocess.run(
        [
            find_program("openssl", "openssl"), "req", "-x509", "-nodes", "-days", "2",
            "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
            "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1",
            "-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem",
        ],
        check=True,
        capture_output=True,
    )  # fmt: skip
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    # The test client reads and writes in different threads, which races TLS 1.3's late tickets.
    trust.maximum_version = ssl.TLSVersion.TLSv1_2
    return trust


@pytest.fixture
def start_nginx():
    started = []

    def start(*servers, **options):
        started.append(Nginx([server.port for server in servers], **options))
        return started[-1]

    yield start
    for nginx in started:
        nginx.stop()
