"""The command `minesweeper puzzle`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from random import Random

from minesweeper.cli.options import BAD_INPUT, add_shaped_board, whole_number
from minesweeper.cli.terminal import complain, progress_bar
from minesweeper.formats.boards import layout_rows
from minesweeper.jobs import finish
from minesweeper.puzzles.links import puzzle_link
from minesweeper.puzzles.making import make
from minesweeper.puzzles.puzzle import DEPTHS, Puzzle, puzzle_board
from minesweeper.rules import Shape
from minesweeper.wording.errors import explain


def configure(parser: ArgumentParser) -> None:
    add_shaped_board(parser, "6x6x13")
    about = f"the most clues that a step takes, from {DEPTHS[0]} to {DEPTHS[-1]}"
    depth = whole_number(DEPTHS[0], DEPTHS[-1])
    parser.add_argument("--depth", type=depth, required=True, metavar="N", help=about)
    parser.add_argument("--count", type=whole_number(1, 10**9), default=1, metavar="N")


def run(arguments: Namespace) -> int:
    try:
        board, random = puzzle_board(arguments.board, arguments.shape), Random(arguments.seed)
    except ValueError as error:
        complain(explain(error))
        return BAD_INPUT
    with progress_bar(arguments.count, "puzzles") as bar:
        for _ in range(arguments.count):
            puzzle = finish(make(board, arguments.depth, random))
            if sys.stderr.isatty():
                bar.clear()
            print((_as_json if arguments.json else _as_text)(puzzle), flush=True)
            bar.update()
    return 0


def _as_json(puzzle: Puzzle) -> str:
    grid = puzzle.grid
    given, silent = ([*map(grid.xy, sorted(cells))] for cells in (puzzle.given, puzzle.silent))
    fields = {"shape": grid.shape, "rows": layout_rows(puzzle.layout), "given": given}
    return json.dumps(
        fields | {"silent": silent, "depth": puzzle.depth, "link": puzzle_link(puzzle)}
    )


def _as_text(puzzle: Puzzle) -> str:
    """Return the puzzle as it starts, beside its solution."""
    solved = str(puzzle.position(puzzle.to_open)).replace("?", "*")
    rows = zip(str(puzzle.position()).splitlines(), solved.splitlines(), strict=True)
    lean = " " if puzzle.grid.shape is Shape.HEX else ""
    lines = [f"{lean * (y % 2)}{start}      {end}" for y, (start, end) in enumerate(rows)]
    head = f"Depth {puzzle.depth} on {puzzle.board}: the start, and the solution"
    return "\n".join([head, *lines, puzzle_link(puzzle), ""])
