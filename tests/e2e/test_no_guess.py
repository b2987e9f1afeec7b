import re

import pytest
from playwright.sync_api import expect

from minesweeper import api


@pytest.mark.parametrize("level", ["Simple", "any logic"])
def test_a_board_too_dense_for_luck_is_won_by_logic_from_any_first_click(player, level):
    player.choose_guessing(level)
    player.choose_custom(9, 9, 30)
    player.click((8, 1))
    expect(player.voice).to_contain_text("Opened")
    expect(player.note).to_contain_text("some mines had to move")
    while not player.is_over():
        position = player.position()
        player.click(position.grid.xy(min(api.odds(position).safe)))
    expect(player.result).to_contain_text("You won")
    expect(player.button("Board:").get_by_text("no guess")).to_be_visible()


def test_a_long_deal_shows_progress_and_can_be_cancelled(player):
    player.choose_guessing("any logic")
    player.choose_custom(200, 200, 20_000)
    player.click((99, 99))
    bar = player.note.get_by_role("progressbar")
    player.page.wait_for_function("bar => bar.value > 0", arg=bar.element_handle())
    player.click((101, 101))
    expect(player.voice).to_contain_text("Still looking for a board")
    player.use(player.button("Cancel"))
    expect(player.note).to_be_hidden()
    assert player.opened() == set()
    expect(player.clock).to_have_text("0:00")
    player.choose("Expert")
    player.click((3, 3))
    expect(player.voice).to_contain_text("Opened")


def test_the_level_is_remembered(player):
    expect(player.button("Board:")).not_to_have_accessible_name(re.compile("no guess"))
    player.choose_guessing("Simple")
    player.reload()
    expect(player.button("Board:")).to_have_accessible_name(re.compile("no guess"))
    player.list_boards()
    expect(player.button("Simple")).to_have_attribute("aria-pressed", "true")


def test_a_deep_board_is_won_by_logic_from_its_mark_and_tells_its_depth(phone):
    phone.choose_guessing("Deep")
    phone.choose("Beginner")
    phone.reload()
    expect(phone.button("Board:")).to_have_accessible_name(re.compile("deep"))
    phone.tap((0, 0))
    expect(phone.note).to_contain_text("Start at the marked cell")
    expect(phone.cell(*phone.marked("start"))).to_have_accessible_description("Start here")
    phone.tap(*phone.marked("start"))
    expect(phone.voice).to_contain_text("Opened")
    while not phone.is_over():
        position = phone.position()
        phone.tap(position.grid.xy(min(api.odds(position).safe)))
    expect(phone.result).to_contain_text(re.compile("You won.*Depth [34]", re.DOTALL))
