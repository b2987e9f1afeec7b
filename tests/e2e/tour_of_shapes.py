"""The boards that are not plain squares, each under way."""

from playwright.sync_api import expect

from minesweeper.rules import Shape
from tests.e2e.player import link_to

ROWS = (
    "....*..*",
    ".....*..",
    "........",
    "...*...*",
    ".*....*.",
    "*..*....",
    "..*..*.*",
    "*...*...",
)
START = (1, 1)
FLAGS = ((4, 0), (1, 4))


def begin(player, shape):
    player.follow(link_to(*ROWS, start=9, shape=shape))
    expect(player.element.locator(f".{shape} .start")).to_be_visible()
    player.open_by_keys(START)
    for cell in FLAGS:
        player.open_by_keys(cell, "f")


def tour(player):
    begin(player, Shape.WRAP)
    player.press("h")
    expect(player.grid.locator(".clue, .guess").first).to_be_visible()
    yield "wrapped edges, with a hint"
    begin(player, Shape.KNIGHT)
    player.open_by_keys((4, 4))
    expect(player.cell((4, 4))).to_contain_class("first-light")
    yield "a knight's board, with a number lit"
    begin(player, Shape.HEX)
    player.press("o", "h", "ArrowRight")
    player.use(player.button("Why?"))
    yield "hexagons, with a hint over the odds"
    player.press("o")
    player.choose("Arcade")
