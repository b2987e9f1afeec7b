"""The states of the Puzzles place, for the tours that judge every screen."""

from playwright.sync_api import expect

from minesweeper.puzzles.course import Chapter, course_puzzle
from tests.features.puzzles.solving import course_link, proven, unproven


def solve(player, puzzle, act):
    """Open the cells of a puzzle that has just begun, each once it is proven."""
    opened = []
    while cells := proven(puzzle.position(opened)):
        for cell in cells:
            act(puzzle.grid.xy(cell))
        opened += cells
    expect(player.result).to_contain_text("Solved")


def tour(player):
    first = course_puzzle(Chapter.SINGLES, 0)
    player.follow(course_link())
    expect(player.note).to_contain_text("A number counts")
    player.open_by_keys(first.grid.xy(unproven(first.position())[-1]))
    expect(player.element.locator(".puzzle-line")).to_contain_text("be a mine")
    yield "a slip"
    player.press("Escape")
    solve(player, first, player.open_by_keys)
    yield "a solved puzzle"
    player.use(player.button("Back to the list"))
    expect(player.element.locator(".puzzle-tiles")).to_have_css("display", "grid")
    yield "a chapter"
    player.use(player.button("All chapters"))
    player.button("Continue").scroll_into_view_if_needed()
    yield "the chapters"
