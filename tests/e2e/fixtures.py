"""The fixtures of browser tests, which tests/conftest.py gives to every folder."""

import pytest
from playwright.sync_api import expect, sync_playwright

from minesweeper.site.folder import write_site
from tests.e2e import chromium
from tests.e2e.host import Host
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, PHONE, Player

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = chromium.launch(playwright)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def url(site, tmp_path_factory):
    """The built site, but for offline play, whose work in the background would slow each test."""
    folder = tmp_path_factory.mktemp("site")
    write_site(site, folder)
    server = Host(folder)
    server.faults["sw.js"] = lambda handler: handler.send_error(404)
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
def page(browser):
    with watched_page(browser, DESKTOP) as opened:
        yield opened


def regular(page, url):
    """A player of so many games that the one suggestion to back up has come and gone."""
    page.add_init_script("localStorage['minesweeper.suggested-backup'] = 'on'")
    return Player(page).visit(url)


@pytest.fixture(scope="module")
def desktop(browser, url):
    """Python takes seconds to start, so a module's tests share a page."""
    with watched_page(browser, DESKTOP) as opened:
        yield regular(opened, url)


@pytest.fixture(scope="module")
def phone(browser, url):
    with watched_page(browser, PHONE) as opened:
        yield regular(opened, url)


@pytest.fixture
def player(desktop):
    """A fresh Arcade game on a desktop."""
    desktop.choose("Easy")
    desktop.choose("Arcade")
    return desktop


@pytest.fixture
def fresh_phone(phone):
    """The same on a phone, where the board is turned: 12 columns by 16 rows."""
    phone.choose("Easy")
    phone.choose("Arcade")
    phone.press("0")
    if phone.button("Move up").is_visible():
        phone.use(phone.button("Cursor"))
    return phone
