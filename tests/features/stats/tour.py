"""The states of the statistics, for the tours that judge every screen."""

from playwright.sync_api import expect

from minesweeper.features import NAMES
from tests.features.stats.history import restore_a_history


def tour(player):
    page = player.element.locator(".statistics")

    def choose(board):
        player.use(page.get_by_role("button", name=board, exact=True))
        expect(page.locator(".advice")).not_to_contain_text("Looking", timeout=60_000)

    player.go("Stats")
    expect(page.locator(".blank, .totals").locator("visible=true")).to_be_visible()
    yield "the statistics of a newcomer"
    restore_a_history(player)
    expect(player.element).to_contain_text("Added 49 games.", timeout=60_000)
    player.leave_other_places()
    player.go("Stats")
    choose("Arcade")
    yield "the statistics"
    page.get_by_role("button", name="Show more").scroll_into_view_if_needed()
    yield "the latest games"
    if "daily" in NAMES:
        choose("Daily")
        yield "the daily's statistics"
    if "speed" in NAMES:
        player.set("Speed")
        choose("Expert")
        yield "the statistics with the speed tools"
        player.set("Speed", False)
    player.choose("Arcade")
    player.win(player.open_by_keys)
    expect(player.result).to_contain_text("than usual")
    yield "a win, compared with the others"
