from playwright.sync_api import expect

from tests.features.install.browsers import BE_AN_IPHONE, BE_ITSELF


def win_until_offered(player, become_able=lambda: None):
    """Win three games, and begin another. The browser is able to install by the last win."""
    player.page.evaluate("localStorage['minesweeper.suggested-backup'] = 'on'")  # One banner shows.
    for _ in range(2):
        player.win_at_one_click()
    player.choose("Beginner")
    if player.button("Dismiss").is_visible():
        player.use(player.button("Dismiss"))
    become_able()
    player.win_at_one_click()
    expect(player.result).to_contain_text("in a row")
    player.choose("Beginner")
    expect(player.button("Install")).to_be_visible()


def tour(player):
    win_until_offered(player, lambda: player.page.evaluate(BE_AN_IPHONE))
    yield "the offer to install"
    player.use(player.button("Install"))
    expect(player.dialog).to_contain_text("Home Screen")
    yield "installing on an iPhone"
    player.close_sheet()
    player.page.evaluate(BE_ITSELF)
