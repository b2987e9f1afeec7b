from playwright.sync_api import expect

from minesweeper import api
from tests.e2e.tour import start_fair_board
from tests.fair_boards import STUCK


def test_a_forced_guess_on_a_mine_is_safe_through_a_reload_and_a_needless_one_loses(player):
    start_fair_board(player, STUCK)
    assert (2, 0) in player.mines()
    player.click((2, 0))
    expect(player.voice).to_contain_text("You had to guess there, so it was safe.")
    cells = player.cells()
    assert player.reload().cells() == cells
    while not (odds := api.odds(position := player.position())).safe:
        player.click(cell := position.grid.xy(min(set(position.hidden()) - odds.mines)))
        expect(player.cell(cell)).not_to_have_attribute("data-face", "hidden")
    player.click(max({position.grid.xy(cell) for cell in position.far_cells()} - player.mines()))
    expect(player.result).to_contain_text("In a Fair game, a guess loses if there’s a safe cell.")
    assert player.marked("safe")
    assert player.marked("safe") <= set(map(position.grid.xy, odds.safe))
