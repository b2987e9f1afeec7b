import threading

import pytest
from playwright.sync_api import expect

from minesweeper import api
from minesweeper.site.folder import write_site
from tests.e2e.host import Host
from tests.e2e.pages import seeded_context
from tests.e2e.player import DESKTOP, STILL
from tests.e2e.tab import Tab


@pytest.fixture(scope="module")
def host(site, tmp_path_factory):
    """No service worker and no caching, so that it can hold back or fail the solver's files."""
    server = Host(tmp_path_factory.mktemp("site"))
    write_site(site, server.folder)
    server.extra_headers["Cache-Control"] = "no-store"
    yield server
    server.stop()


@pytest.fixture(scope="module")
def tab(browser, host):
    """Not watched for errors, since the faults here cause some."""
    with seeded_context(browser, DESKTOP | STILL | {"service_workers": "block"}) as context:
        yield Tab(context.new_page(), host.url)


@pytest.fixture
def player(tab, host):
    host.requests.clear()
    host.faults.clear()
    yield tab.begin_visit()
    tab.end_visit()


def test_the_worker_waits_until_needed_and_its_late_answers_are_dropped(player, host):
    gate = threading.Event()
    host.faults["worker.js"] = lambda handler: gate.wait(60) and handler.send_file()
    spot = player.find_spot()
    assert [path for path in host.requests if "worker.js" in path] == []
    player.page.keyboard.press("h")
    expect(player.note).to_contain_text("Working it out")
    player.click(spot.mine, "right")
    player.page.keyboard.press("o")
    gate.set()
    expect(player.cell(spot.safe[0])).to_have_attribute("data-odds", "safe")
    assert player.marked("clue") == set()


@pytest.mark.parametrize(
    "death",
    ["setTimeout(() => { throw new Error('crash'); })", "setTimeout(close)"],
    ids=["loud", "silent"],
)
def test_a_worker_that_dies_is_replaced(player, death):
    player.find_spot()
    with player.page.expect_worker() as first:
        player.page.keyboard.press("h")
    expect(player.voice).to_contain_text("Look at")
    player.page.keyboard.press("Escape")
    with first.value.expect_event("close"):
        first.value.evaluate(death)
    player.page.keyboard.press("h")
    expect(player.voice).to_contain_text("Look at", timeout=60_000)
    assert len(player.page.workers) == 1


def test_without_a_worker_the_page_deals_the_no_guess_board_itself(player, host):
    host.faults["worker.js"] = lambda handler: handler.send_error(503)
    player.choose_guessing("any logic")
    player.click((3, 3))
    expect(player.voice).to_contain_text("Opened")
    assert api.odds(player.position()).safe
