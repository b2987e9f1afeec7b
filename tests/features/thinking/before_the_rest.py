"""The tools for thinking, for the tours in tests/split."""

from playwright.sync_api import expect

from tests.features.thinking.in_the_page import TOOLS, choose_tools


def think_with_every_tool(player):
    player.choose("Arcade")
    choose_tools(player, *TOOLS)
    player.close_sheet()
    spot = player.find_spot()
    for cell in (spot.one, spot.mine):
        player.click(cell, "right")
    player.press("Shift+P", "m")
    for cell in spot.safe:
        player.click(cell)
    expect(player.grid.locator(".crowded").first).to_be_visible()
    player.press("c", "Backspace")
    choose_tools(player, *TOOLS, on=False)
    player.close_sheet()


COMMANDS = {"thinking", "offer-thinking", "pencil", "turn-pencil", "suppose", "wipe"}
STEPS = [(think_with_every_tool, COMMANDS)]
