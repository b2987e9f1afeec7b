"""Solves puzzles as a player does, from the position alone, and a few that tests can point at."""

from minesweeper.jobs import finish
from minesweeper.puzzles.course import Chapter, course_puzzle
from minesweeper.puzzles.links import puzzle_link
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.rules import Face, Layout
from minesweeper.rules.shapes import GRIDS
from minesweeper.solver.odds import find_odds
from tests.app.pilot import Pilot


def link_of(*rows, shape="square"):
    """`*` is a mine, `o` a given number, `.` a hidden one, and `-` a hidden silent cell."""
    grid, symbols = GRIDS[shape](len(rows[0]), len(rows)), "".join(rows)
    mines, given, silent = (
        frozenset(cell for cell, symbol in enumerate(symbols) if symbol == each) for each in "*o-"
    )
    return puzzle_link(Puzzle(Layout(grid, mines), given, silent, depth=0))


SMALL = link_of("*o..", "oo..", "...-", "..*.")
"""Its corner is a mine, which clears the ring round the numbers. Cells 14 and 15 come last."""


def course_link(chapter=Chapter.SINGLES, index=0):
    return puzzle_link(course_puzzle(chapter, index))


def at(link, *arguments, **options):
    pilot = Pilot(*arguments, **options)
    pilot.follow(link)
    return pilot


def proven(position):
    return sorted(finish(find_odds(position)).safe)


def unproven(position):
    return sorted({*position.hidden()} - {*proven(position)})


def solve(pilot, slips=0):
    for index in range(slips):
        pilot.open(unproven(pilot.view.position)[index])
        pilot.press("Escape")
    while not pilot.view.result:
        for cell in proven(pilot.view.position):
            if pilot.view.position.face(cell) is Face.FLAG:
                pilot.flag(cell)
            pilot.open(cell)
