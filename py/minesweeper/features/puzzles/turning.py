"""Turns a puzzle round for another try, so that it is worked out and not remembered."""

from dataclasses import replace
from itertools import product

from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.rules import Cell, Grid, Layout


def turned(puzzle: Puzzle, tries: int) -> Puzzle:
    """Return the puzzle as it lies after so many tries. Each differs from the last, if any can."""
    if not tries:
        return puzzle
    ways = list(dict.fromkeys(_moved(puzzle, way) for way in _symmetries(puzzle.grid)))
    return ways[tries % len(ways)]


def _moved(puzzle: Puzzle, way: list[Cell]) -> Puzzle:
    mines, given, silent = (
        frozenset(way[cell] for cell in cells)
        for cells in (puzzle.layout.mines, puzzle.given, puzzle.silent)
    )
    return replace(puzzle, layout=Layout(puzzle.grid, mines), given=given, silent=silent)


def _symmetries(grid: Grid) -> list[list[Cell]]:
    """Return where each cell goes in each turn or mirroring that keeps which cells touch."""
    found, cells = [], range(grid.area)
    for across, down, swaps in product((False, True), repeat=3):
        if swaps and grid.width != grid.height:
            continue
        way = [
            grid.cell(grid.width - 1 - x if across else x, grid.height - 1 - y if down else y)
            for x, y in (grid.xy(cell)[:: -1 if swaps else 1] for cell in cells)
        ]
        if all({way[n] for n in grid.neighbours(c)} == {*grid.neighbours(way[c])} for c in cells):
            found.append(way)
    return [found[0], *found[:0:-1]]  # The most unlike come first.
