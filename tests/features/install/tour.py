from playwright.sync_api import expect

from tests.features.install.browsers import BE_AN_IPHONE, BE_ITSELF


def win_until_offered(player):
    """Win three games, and begin another."""
    for _ in range(3):
        player.win_at_one_click()
    expect(player.result).to_contain_text("in a row")
    player.choose("Beginner")
    expect(player.button("Install")).to_be_visible()


def tour(player):
    player.page.evaluate(BE_AN_IPHONE)
    win_until_offered(player)
    yield "the offer to install"
    player.use(player.button("Install"))
    expect(player.dialog).to_contain_text("Home Screen")
    yield "installing on an iPhone"
    player.close_sheet()
    player.page.evaluate(BE_ITSELF)
