"""Puts the game in each of its places, sheets and states in turn, and names it.

A feature adds its own in tests/features/NAME/tour.py, whose `tour` may begin and end in any place.
"""

from playwright.sync_api import expect

from tests.e2e import tour_of_shapes, tour_of_sheets
from tests.e2e.player import link_to
from tests.fair_boards import STUCK, WITH_A_SAFE_CELL, fair_link
from tests.feature_steps import feature_modules

FIRST = "the first screen"


def parts():
    """Return each part of the tour by its name. The first begins with a first visit."""
    features = {each.__name__.split(".")[-2]: each.tour for each in feature_modules("tour")}
    core = {"play": _playing, "fair": _fair, "shapes": tour_of_shapes.tour}
    return {**core, "sheets": tour_of_sheets.tour, **features}


def _playing(player):
    yield FIRST
    player.running_game(player.open_by_keys)
    yield "a game under way"
    player.press("n")
    expect(player.button("Back to your last game")).to_be_visible()
    yield "a game to take back"
    if player.button("Cursor").is_visible():
        player.use(player.button("Cursor"))
        player.use(player.button("Read row"))
        yield "the cursor's buttons"
        player.use(player.button("Cursor"))
    spot = player.find_spot(player.open_by_keys)
    player.press("o", "h")
    player.use(player.button("Why?"))
    player.use(player.switch("Flag mode"))
    yield "a hint over the odds, in flag mode"
    player.press("m", "o", "p")
    yield "paused"
    player.press("p")
    player.open_by_keys(spot.mine)
    expect(player.result.locator(".verdict")).to_be_visible()
    yield "lost"
    player.win(player.open_by_keys)
    expect(player.result).to_contain_text("First win")
    yield "won"
    player.press("n")
    yield "the first screen of a player who has won"
    lose_with_a_long_reason(player)
    yield "a long reason"
    if player.button("Read all").is_visible():
        player.use(player.button("Read all"))
        yield "a long reason, in full"
    player.choose_guessing("Deep")
    player.choose("Beginner")
    yield "a deep board"
    player.win(player.open_by_keys)
    expect(player.result).to_contain_text("Depth")
    yield "a deep board won"
    player.choose_guessing("Ordinary")
    player.choose("Expert")
    yield "a large board"
    player.choose("Arcade")


def _fair(player):
    start_fair_board(player, STUCK)
    player.click((2, 0))
    expect(player.note).to_contain_text("You had to guess there")
    yield "a forced guess in a Fair game"
    start_fair_board(player, WITH_A_SAFE_CELL)
    player.click((3, 3))
    expect(player.result).to_contain_text("In a Fair game")
    yield "a needless guess in a Fair game"
    player.press("n")


def start_fair_board(player, rows):
    player.follow(fair_link(rows))
    expect(player.note).to_contain_text("shared board")
    player.click((0, 0))


def lose_with_a_long_reason(player):
    rows = "..*....*", "...*....", "**....*.", "....*...", ".....*..", "......*."
    player.follow(link_to(*rows))
    expect(player.note).to_contain_text("shared board")
    player.click((0, 0))
    player.click((2, 0))
    expect(player.result).to_contain_text("1-1 pattern")
