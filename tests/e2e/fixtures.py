"""The fixtures of browser tests, which tests/conftest.py gives to every folder."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from minesweeper.site.folder import write_site
from tests.e2e import chromium
from tests.e2e.host import Host
from tests.e2e.pages import seeded_context, watched_page, watching
from tests.e2e.player import DESKTOP, PHONE, STILL
from tests.e2e.tab import Tab

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with chromium.launch(playwright, arguments=chromium.FOR_SHORT_VISITS) as launched:
        yield launched


@pytest.fixture(scope="session")
def fast_browser(playwright):
    """A browser that optimises Python as it runs, which pays in a page that does much work."""
    with chromium.launch(playwright, arguments=chromium.LEAN) as launched:
        yield launched


@pytest.fixture(scope="session")
def url(site, tmp_path_factory):
    """The built site, but for offline play, whose work in the background would slow each test."""
    folder = tmp_path_factory.mktemp("site")
    write_site(site, folder)
    server = Host(folder)
    server.forbid_offline_play()
    yield server.url
    server.stop()


@pytest.fixture
def host(tmp_path):
    """An empty server, for the test to fill, break or stop."""
    (tmp_path / "www").mkdir()
    server = Host(tmp_path / "www")
    yield server
    server.stop()


@pytest.fixture
def online(host, site):
    """A server of the test's own that has the site, but for offline play."""
    write_site(site, host.folder)
    host.forbid_offline_play()
    return host


@pytest.fixture
def page(browser):
    """An empty page in a context of its own, for a test of the start or of the browser's state."""
    with watched_page(browser, DESKTOP | STILL) as opened:
        yield opened


@pytest.fixture
def fast_page(fast_browser):
    """The same for a plain build, whose start compiles much of the library."""
    with watched_page(fast_browser, DESKTOP | STILL) as opened:
        yield opened


@pytest.fixture(scope="session")
def tabs():
    """The pages that tests share, by their kind of device. Closing the browser closes them."""
    return {}


@pytest.fixture
def visit(request, fast_browser, url, tabs):
    """A function that begins a first visit in a shared page, ends any before, and gives a `Player`.

    It takes a device, then `storage` and `address` as `Tab` does. Nothing is animated unless
    `is_animated`, as software draws each frame.
    """
    failures, used = request.session.testsfailed, set()

    def begin(device=DESKTOP, *, is_animated=False, **details):
        current.close()
        kind = device.get("has_touch", False), device.get("is_mobile", False)
        used.add(kind)
        if kind not in tabs:
            tabs[kind] = Tab(seeded_context(fast_browser, device).new_page(), url)
        tab = tabs[kind]
        tab.page.set_viewport_size(device["viewport"])
        motion = "no-preference" if is_animated else "reduce"
        tab.page.emulate_media(reduced_motion=motion, color_scheme="light", forced_colors="none")
        current.enter_context(watching(tab.page.context))
        current.callback(tab.end_visit)
        return tab.begin_visit(**details)

    try:
        with ExitStack() as current:
            yield begin
    finally:
        if request.session.testsfailed > failures:  # It may have left its page in any state.
            for kind in used & tabs.keys():
                tabs.pop(kind).page.context.close()


@pytest.fixture
def player(visit):
    """A first visit on a desktop, with a fresh Arcade game."""
    return visit(DESKTOP)


@pytest.fixture
def phone(visit):
    """The same on a phone, where the board is turned: 12 columns by 16 rows."""
    return visit(PHONE)
