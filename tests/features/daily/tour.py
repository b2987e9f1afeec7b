"""The states of the daily board, for the tours that judge every screen."""

from playwright.sync_api import expect

from minesweeper import api
from tests.features.daily.later_sunday import later_sunday


def tour(player):
    player.follow("#")
    expect(player.element.locator("[data-mode=playing]")).to_be_visible()
    player.use(player.button("Menu"))
    yield "the daily's card in the menu"
    player.close_sheet()
    player.press("n")
    yield "the daily's card by a new game"
    player.go("Daily")
    expect(player.button("Board:")).to_contain_text("Daily")
    yield "the daily board"
    player.open_by_keys(player.cursor())
    grid = player.position().grid
    player.open_by_keys(grid.xy(min(api.odds(player.position()).mines)))
    expect(player.result).to_contain_text("had to be a mine")
    expect(player.result).to_contain_text("Next board in")
    yield "the daily's result"
    player.use(player.element.get_by_role("button", name="Calendar", exact=True))
    expect(player.element.locator(".days [aria-current=date]")).to_be_visible()
    yield "the calendar"
    with later_sunday(player):
        player.use(player.button("Menu"))
        yield "the daily's card with a level and a spare day"
        player.close_sheet()
        player.follow("#calendar")
        expect(player.element.locator(".days progress")).to_have_count(31)
        yield "the calendar with levels"
