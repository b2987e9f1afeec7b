"""The steps of the tools for thinking in tests/e2e/foreign_tour.py."""

from playwright.sync_api import expect

from tests.e2e.foreign_tour import follow, run
from tests.e2e.player import link_to
from tests.features.thinking.boards import ROWS


def tour(player):
    follow(player, link_to(*ROWS), ".cell.start")
    player.press("Space")
    run(player, "menu", "settings", "thinking")
    player.dialog.locator("[name=pencil]").check()
    yield "the tools for thinking"
    run(player, "close-sheet")
    yield "the pencil beside Dig and Flag"
    run(player, "pencil")
    yield "the pencil in hand"
    player.click((0, 3))
    player.click((1, 3))
    expect(player.grid.locator(".cramped").first).to_be_visible()
    yield "a supposition that breaks numbers"
    run(player, "menu", "settings", "thinking")
    player.dialog.locator("[name=pencil]").uncheck()
    run(player, "close-sheet")
