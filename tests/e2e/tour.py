"""Puts the game in each of its places, sheets and states in turn, and names it."""

from playwright.sync_api import expect

from minesweeper import api
from tests.e2e.programmer import Programmer

SHEETS = ("Settings", "Keys", "Open")


def tour(player):
    for part in (_choosing, _playing, _after_a_loss, _daily, _places):
        yield from part(player)


def _choosing(player):
    player.list_boards()
    yield "the boards"
    player.choose_custom(3, 8, 10)
    yield "a wrong custom board"
    player.choose("Easy")
    yield "a fresh game"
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


def _daily(player):
    player.go("Daily")
    expect(player.button("Board:")).to_contain_text("Daily")
    if not player.is_over():  # An earlier tour of this page may have played it.
        yield "the daily board"
        player.open_by_keys(player.cursor())
        grid = player.position().grid
        while not (odds := api.odds(player.position())).mines:  # Some days' openings prove none.
            player.open_by_keys(grid.xy(min(odds.safe)))
        player.open_by_keys(grid.xy(min(odds.mines)))
        expect(player.result).to_contain_text("could be proven")
    expect(player.result).to_contain_text("Next board in")
    yield "the daily's result"
    player.use(player.button("Calendar"))
    expect(player.element.locator(".days [aria-current=date]")).to_be_visible()
    yield "the calendar"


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
    player.go("Python")
    programmer = Programmer(player.page).ready()
    programmer.select("Games to score", "20 games")
    programmer.run("Score", "Your bot won")
    yield "a bot's score"
    player.use(player.button("Read the source"))
    expect(player.element.get_by_role("textbox")).to_contain_text("import")
    yield "the source"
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
