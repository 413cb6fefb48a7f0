"""A private, real Caddy on loopback, running a shipped Caddyfile with a local certificate."""

import ssl
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.clients import Api
from tests.support.process_groups import environment_at, process_group
from tests.support.programs import find_program, free_port, is_listening
from tests.support.waiting import PATIENCE, eventually

SHIPPED = Path(__file__).parents[2] / "deploy" / "Caddyfile"
# Asks no authority for a certificate, and leaves this machine's trusted roots alone.
_PRIVATE = """{{
	admin off
	local_certs
	skip_install_trust
	default_bind 127.0.0.1
	http_port {http_port}
	https_port {https_port}
}}
"""


class Caddy(Api):
    """Comes as the site's own page does: by HTTP/2, naming its origin, checking the certificate."""

    def __init__(self, port, http_port, root):
        origin = f"https://localhost:{port}"
        super().__init__(origin + "/")
        self.plain_url = f"http://localhost:{http_port}/"
        self._origin, self._root = origin, root
        self.http.close()
        self.http = self.visitor("127.0.0.1")

    def _tls(self):
        """One for each client, since httpx makes its own offer HTTP/2 and a WebSocket cannot."""
        tls = ssl.create_default_context(cafile=self._root)
        # The test client reads and writes in different threads, which races TLS 1.3's late tickets.
        tls.maximum_version = ssl.TLSVersion.TLSv1_2
        return tls

    def visitor(self, address):
        """An HTTP client whose requests come from that loopback address."""
        return httpx.Client(
            base_url=self.url,
            headers={"origin": self._origin},
            transport=httpx.HTTPTransport(local_address=address, verify=self._tls(), http2=True),
            trust_env=False,
            timeout=PATIENCE,
        )

    def connect(self, code, token=None, **options):
        usual = {"ssl": self._tls(), "origin": self._origin}
        return super().connect(code, token, **usual | options)


def caddy_before(server, port=None, proxy_options=()):
    """Only the name, the ports and who signs differ from the shipped file, and `proxy_options`."""
    options = " {\n" + "\n".join(proxy_options) + "\n}" if proxy_options else ""
    site = SHIPPED.read_text()
    for shipped, ours in {
        "games.example.org {": "localhost {",
        "127.0.0.1:9999": f"127.0.0.1:{server.port}{options}",
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    return running_caddy(site, port or free_port())


@contextmanager
def running_caddy(site, port, variables=None):
    program, http_port = find_program("caddy", "caddy"), free_port()
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        (home / "Caddyfile").write_text(
            _PRIVATE.format(http_port=http_port, https_port=port) + site
        )
        environment = {**environment_at(home), "XDG_DATA_HOME": str(home), **(variables or {})}
        process = stack.enter_context(process_group([program, "run"], cwd=home, env=environment))

        def is_ready():
            assert process.poll() is None, "Caddy has stopped"
            return is_listening(http_port) and _has_certificate(port)

        eventually(is_ready, "Caddy to make its certificate")
        caddy = Caddy(port, http_port, home / "caddy/pki/authorities/local/root.crt")
        stack.callback(caddy.close_clients)
        yield caddy


def _has_certificate(port):
    """Caddy listens first, and fails every handshake until it has one."""
    with suppress(OSError):
        return ssl.get_server_certificate(("localhost", port), timeout=PATIENCE)
