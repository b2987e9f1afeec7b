"""The part of the tools for thinking in the tour that looks for untranslated text."""

from minesweeper.app import commands
from minesweeper.features import thinking
from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from tests.boards import layout_from
from tests.features.thinking.boards import ROWS

NOT_PROSE = [("Overlay", {"marks"}), ("Thinking", {"chosen", "fixed"})]


def tour(tourist):
    tourist.follow(board_link(board_record(layout_from(*ROWS), 0)))
    tourist.open(0)
    for each in thinking.SWITCHES:
        tourist.run(commands.SET, each.key, "on")
    for cell in (18, 19, 27):
        tourist.flag(cell)
    tourist.app.show_cursor(visible=False)  # Or the keys are named, and F is no word.
    tourist.run(thinking.TAKE_PENCIL)
    for act in (tourist.flag, tourist.open):
        for cell in (28, 29, 27):
            act(cell)
    tourist.look_around()
    tourist.press("h", "Backspace")
    for each in thinking.SWITCHES:
        tourist.run(commands.SET, each.key, "off")
