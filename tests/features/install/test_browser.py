from playwright.sync_api import expect

from tests.e2e.player import Player
from tests.features.install.browsers import BE_AN_IPHONE, OFFER_A_PROMPT
from tests.features.install.tour import win_until_offered


def test_a_prompt_that_came_before_python_is_kept_for_the_offer(page, url):
    page.add_init_script(
        f"addEventListener('DOMContentLoaded', () => window.wasKept = ({OFFER_A_PROMPT})())"
    )
    player = Player(page).visit(url)
    assert page.evaluate("[window.wasKept, window.prompts]") == [True, None]
    win_until_offered(player)
    board = player.grid.bounding_box()
    player.use(player.button("Install"))
    expect(player.button("Install")).to_be_hidden()
    assert (page.evaluate("window.prompts"), player.grid.bounding_box()) == (1, board)
    player.from_menu("Settings")
    player.pick("More", "Install the game")
    expect(player.dialog).to_contain_text("in your browser’s menu", use_inner_text=True)


def test_an_iphone_is_told_how_and_the_steps_stay_after_the_backup(player):
    player.page.evaluate(BE_AN_IPHONE)
    player.from_menu("Settings")
    player.pick("More", "Install the game")
    with player.page.expect_download():
        player.pick("Save a backup")
    expect(player.dialog.get_by_text("“Add to Home Screen”", exact=False).first).to_be_visible()
