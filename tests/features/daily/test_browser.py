import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, STILL
from tests.e2e.tab import Tab
from tests.e2e.test_sharing import PINNED, pinned_grid, pinned_mines


@pytest.fixture(scope="module")
def tab(browser, url):
    """A page in the time zone whose date is furthest ahead of UTC's."""
    options = {"timezone_id": "Pacific/Kiritimati"}
    with watched_page(browser, DESKTOP | STILL | options) as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.add_init_script("delete Navigator.prototype.share")
        page.clock.install()
        yield Tab(page, url)


@pytest.fixture
def visit_on(tab):
    def begin(day, address=""):
        tab.page.clock.set_system_time(datetime.fromisoformat(f"{day}T00:30+14:00"))
        return tab.begin_visit(address=address)

    yield begin
    tab.end_visit()


@pytest.mark.parametrize("day", PINNED["dailies"])
def test_the_daily_board_under_pyodide_is_the_pinned_one(visit_on, day):
    player = visit_on(day)
    player.go("Daily")
    expect(player.note).to_contain_text(f"{datetime.fromisoformat(day):%A}")
    start, mine = pinned_grid(day).xy(PINNED["dailies"][day]["start"]), min(pinned_mines(day))
    player.click(mine)
    assert (player.marked("start"), player.cursor(), player.opened()) == ({start}, start, set())
    player.click(start)
    player.click(mine)
    assert player.having("mine") == pinned_mines(day)


def test_a_won_daily_has_a_streak_and_a_result_that_can_be_found_again(visit_on, url):
    player = visit_on("2026-12-25", "#daily=2026-12-25")
    expect(player.note).to_contain_text("daily board")
    player.press("Space")
    for cell in player.way_to_win():
        player.click(cell)
    expect(player.result).to_contain_text("First win")
    player.use(player.button("Share result"))
    expect(player.dialog).to_contain_text("Copied.")
    assert re.fullmatch(
        rf"Minesweeper 2026-12-25\n[🟩🟨🟥🎲]{{10}}\n🏁 \d+:\d\d · .* · 🔥 1\n"
        rf".*\n{url}#daily=2026-12-25",
        player.page.evaluate("navigator.clipboard.readText()"),
    )
    player.press("Escape")
    player.go("Play")
    player.reload().from_menu("You won today’s board.*1 day in a row")
    expect(player.voice).to_contain_text("this is how it ended")
    expect(player.result).to_contain_text("1 day in a row.")
