import os
import shutil
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests import selection
from tests.support import seeding
from tests.support.doors import DoorInPython
from tests.support.servers import RunningServer
from tests.support.static_site import NO_RELAY, FileServer, built_once

# Seeded, so that a failure in CI is a failure everywhere.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background jobs ignore Ctrl-C and pass that on to the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for test in filter(selection.is_slow, items):
        test.add_marker("slow")
    config.stash[selection.COLLECTED] = [selection.name_of(test) for test in items]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _unskipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _unskipped_in_ci((yield))


def _unskipped_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeding.seed_this_process(monkeypatch)
    seeding.seed_child_processes(monkeypatch)


@pytest.fixture
def start_server(tmp_path, request):
    """Starts real servers on loopback, by default all on this test's one database.

    Under `also_as_a_guest`, its second run starts a device's host instead.
    """
    started = []

    def start(database=tmp_path / "rooms.sqlite3", **options):
        is_web = getattr(request, "param", "web") == "web"
        started.append(RunningServer(database, **options) if is_web else DoorInPython(**options))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def server(start_server):
    """A server whose clock moves only when the test moves it."""
    return start_server()


@pytest.fixture(scope="session")
def build_app(tmp_path_factory, worker_id):
    """Gives the folder of an app, which is built once for each name."""
    if not shutil.which("npm"):
        pytest.skip("Building the static app needs Node.js; scripts/test installs it")
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    return lambda name, *options: built_once(shared / name, *options)


@pytest.fixture(scope="session")
def built_site(build_app):
    return build_app("site", *NO_RELAY)


@pytest.fixture
def site(built_site):
    with FileServer(built_site) as files:
        yield files
