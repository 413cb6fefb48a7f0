import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Visitor
from tests.support.chromium import launch_frugally

on_both_hosts = pytest.mark.parametrize("visit", ["server", "site"], indirect=True)
on_the_device = pytest.mark.parametrize("visit", ["site"], indirect=True, ids=[pytest.HIDDEN_PARAM])


# Not for the whole session: Playwright keeps an event loop running, which asyncio.run refuses.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_frugally(playwright)
        if chromium is None:
            pytest.skip("Chromium is not installed; scripts/test installs it")
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, request):
    """Makes visitors, by default of `server`. A console error fails the test."""
    visitors, host = [], getattr(request, "param", "server")

    def make(url=None, **options):
        url = url or request.getfixturevalue(host).url
        visitors.append(Visitor(browser, url, **options))
        return visitors[-1]

    for name in {"server", "site"} & {*request.fixturenames, getattr(request, "param", "")}:
        request.getfixturevalue(name)  # So that it outlives the pages.
    yield make
    faults = [fault for visitor in visitors for fault in visitor.faults]
    for visitor in visitors:
        visitor.context.close()
    assert not faults, faults
