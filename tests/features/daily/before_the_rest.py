"""The daily board, for the tours in tests/split."""

from datetime import date

from playwright.sync_api import expect

from minesweeper.records.daily import daily_board
from tests.e2e.drivers import eventually
from tests.features.daily.later_sunday import later_sunday
from tests.split.ways_in import follow

_TODAY = "(now => [now.getFullYear(), now.getMonth() + 1, now.getDate()])(new Date)"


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
    with later_sunday(player):
        win_the_daily(player)


WAYS = [(follow, "#daily=é😀"), (follow, "#calendar")]
STEPS = [(win_the_daily, {"daily", "share-result"}), (win_on_a_later_sunday, set())]
