"""The daily board, as a stop on the walks that test the browser's history."""

from playwright.sync_api import expect


def stop_by(player):
    """Go there and make a move. Return the address, and the cells that must be found again."""
    player.go("Daily")
    expect(player.note).to_contain_text("marked cell")
    player.cell(*player.marked("start")).click()
    return "#daily", player.cells()
