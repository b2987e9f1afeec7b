"""Puts the game in each of its places, sheets and states in turn, and names it.

A feature adds its own in tests/features/NAME/tour.py, whose `tour` may begin and end in any place.
"""

from playwright.sync_api import expect

from tests.feature_steps import feature_modules

SHEETS = ("Settings", "Keys", "Open")


def tour(player):
    features = [feature.tour for feature in feature_modules("tour")]
    for part in (_choosing, _playing, _after_a_loss, *features, _places):
        yield from part(player)


def _choosing(player):
    yield "the first screen"
    player.list_boards()
    yield "the boards"
    player.choose_custom(3, 8, 10)
    yield "a wrong custom board"
    player.choose("Easy")
    player.win(player.open_by_keys)
    yield "won"
    player.use(player.button("Details"))
    expect(player.dialog).to_contain_text("3BV")
    yield "the details"
    player.use(player.button("Share this game"))
    player.use(player.dialog.get_by_text("Export"))
    yield "sharing"
    player.choose("Beginner")


def _playing(player):
    player.running_game(player.open_by_keys)
    player.press("n")
    expect(player.button("Back to your last game")).to_be_visible()
    yield "a game to take back"
    player.use(player.button("Menu"))
    expect(player.dialog).to_contain_text("Unfinished games")
    yield "the menu"
    player.press("Escape")
    if player.button("Cursor").is_visible():
        player.use(player.button("Cursor"))
        player.use(player.button("Read row"))
        yield "the cursor's buttons"
        player.use(player.button("Cursor"))


def _after_a_loss(player):
    spot = player.find_spot(player.open_by_keys)
    player.press("o", "h")
    player.use(player.button("Why?"))
    player.use(player.switch("Flag mode"))
    yield "a hint over the odds, in flag mode"
    player.press("m", "o", "p")
    yield "paused"
    player.press("p")
    player.open_by_keys(spot.mine)
    expect(player.result).to_contain_text("could be proven")
    yield "lost"
    player.use(player.button("Review"))
    expect(player.note).to_contain_text("Next, move")
    yield "a review"


def _places(player):
    player.go("Stats")
    expect(player.element.locator(".history")).to_be_visible()
    yield "the statistics"
    player.go("Solver")
    expect(player.button("Edit as text")).to_be_visible()
    yield "the solver"
    player.use(player.button("Edit as text"))
    yield "a position as text"
    player.press("Escape")
    player.go("Learn")
    expect(player.button("1-2-2-1").first).to_be_visible()
    yield "the lessons"
    player.use(player.button("1-2-2-1").first)
    yield "a lesson"
    for name in SHEETS:
        player.from_menu(name)
        expect(player.element.get_by_role("dialog", name=name)).to_be_visible()
        yield name
        player.press("Escape")
