"""The daily board, for the tours in tests/split."""

from datetime import date

from playwright.sync_api import expect

from minesweeper.records.daily import daily_board
from tests.e2e.drivers import eventually
from tests.split.ways_in import follow

_TODAY = "(now => [now.getFullYear(), now.getMonth() + 1, now.getDate()])(new Date)"
_PRETEND = """([year, month, day, results]) => {
  localStorage["minesweeper.daily-results"] = results;
  Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [year, month, day, 12])); }
  };
}"""


def win_the_daily(player):
    player.go("Daily")
    eventually(lambda: player.marked("start"))
    layout = daily_board(date(*player.page.evaluate(_TODAY))).layout
    player.press("Space")
    while safe := player.having("hidden") - set(map(layout.grid.xy, layout.mines)):
        player.click(min(safe))
    expect(player.result).to_contain_text("1 day in a row")
    player.use(player.button("Share result"))
    expect(player.dialog.get_by_role("status")).not_to_be_empty()
    player.choose("Arcade")


def win_on_a_later_sunday(player):
    """With a spare day to show, and a board from the book whatever the real date is."""
    wins = " ".join(f"2099-01-{day:02}+" for day in range(3, 10))
    player.page.evaluate(_PRETEND, [2099, 0, 11, wins])
    player.choose("Arcade")
    expect(player.element.locator(".menu .daily-card")).to_contain_text("A spare day kept")
    win_the_daily(player)
    player.page.evaluate("() => { Date = Object.getPrototypeOf(Date); }")


WAYS = [(follow, "#daily=é😀"), (follow, "#calendar")]
STEPS = [(win_the_daily, {"daily", "share-result"}), (win_on_a_later_sunday, set())]
