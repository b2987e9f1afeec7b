import pytest
from playwright.sync_api import expect

from minesweeper import api
from tests.e2e.player import Player


@pytest.fixture
def player(player):
    switch = player.element.get_by_role("switch", name="No guess")
    expect(switch).not_to_be_checked()
    switch.click()
    yield player
    switch.click()


@pytest.mark.parametrize("level", ["Simple patterns", "Any logic"])
def test_a_board_too_dense_for_luck_is_won_by_logic_from_any_first_click(player, level):
    player.button(level).click()
    player.choose_custom(9, 9, 30)
    player.click((8, 1))
    expect(player.voice).to_contain_text("Opened")
    expect(player.note).to_contain_text("Some mines were moved")
    while not player.is_over():
        position = player.position()
        player.click(position.grid.xy(min(api.odds(position).safe)))
    expect(player.result).to_contain_text("You won")
    expect(player.result).to_contain_text("No-guess board")


def test_a_long_deal_shows_progress_and_can_be_cancelled(player):
    player.choose_custom(200, 200, 20_000)
    player.click((99, 99))
    bar = player.note.get_by_role("progressbar")
    player.page.wait_for_function("bar => bar.value > 0", arg=bar.element_handle())
    player.click((101, 101))
    expect(player.voice).to_contain_text("Still finding a board")
    player.button("Cancel").click()
    expect(player.note).to_be_hidden()
    assert player.opened() == set()
    expect(player.clock).to_have_text("0:00")
    player.choose("Expert")
    player.click((3, 3))
    expect(player.voice).to_contain_text("Opened")


def test_the_switch_and_its_level_are_remembered(page, url):
    player = Player(page).visit(url)
    page.get_by_role("switch", name="No guess").click()
    player.button("Simple patterns").click()
    player.reload()
    expect(page.get_by_role("switch", name="No guess")).to_be_checked()
    expect(player.button("Simple patterns")).to_have_attribute("aria-pressed", "true")
