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
    line = player.element.locator(".puzzle-line")
    player.go("Puzzles")
    player.use(player.button("Start"))
    expect(line).to_contain_text("Depth 1")
    yield "the first puzzle"
    solve(player, course_puzzle(Chapter.SINGLES, 0), player.open_by_keys)
    yield "solved cleanly"
    player.use(player.button("Next"))
    expect(player.result).to_be_hidden()
    second = course_puzzle(Chapter.SINGLES, 1)
    player.open_by_keys(second.grid.xy(unproven(second.position())[-1]))
    expect(line).to_contain_text("could be a mine")
    yield "a slip"
    player.press("Escape")
    solve(player, second, player.open_by_keys)
    player.use(player.button("Back to the list"))
    expect(player.element.locator(".puzzle-tiles")).to_have_css("display", "grid")
    yield "a chapter"
    player.follow(course_link(Chapter.HEX, 12))
    expect(player.note).to_contain_text("six cells")
    player.press("h")
    expect(player.button("Why?")).to_be_visible()
    player.press("h")
    yield "a hint on hexagons"
    player.follow("#puzzles")
    expect(player.button("Continue")).to_be_visible()
    player.button("Continue").scroll_into_view_if_needed()
    yield "the chapters"
    player.element.locator(".endless > small").scroll_into_view_if_needed()
    yield "endless puzzles"
