"""Times endless puzzles beside no-guess deals of Expert: `python -m tests.bench.puzzles 40`.

Each starts as the page's first does, with nothing remembered of earlier ones.
"""

from argparse import ArgumentParser
from itertools import product
from random import Random
from time import process_time

from minesweeper.jobs import finish
from minesweeper.puzzles.making import endless_board, make
from minesweeper.puzzles.puzzle import DEPTHS
from minesweeper.rules import PRESETS, Logic, Shape
from minesweeper.solver import steps
from minesweeper.solver.no_guess import deal_no_guess
from tests.bench.figures import report


def cold_ms(job):
    steps._forced.cache_clear()
    steps._tally.cache_clear()
    start = process_time()
    finish(job)
    return 1000 * (process_time() - start)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--depths", type=int, nargs="+", choices=DEPTHS, default=DEPTHS)
    arguments = parser.parse_args()
    seeds, expert = range(arguments.count), PRESETS["expert"]
    deals = [cold_ms(deal_no_guess(expert, 0, Logic.ANY, Random(seed))) for seed in seeds]
    for depth, shape in product(arguments.depths, Shape):
        board = endless_board(shape, depth)
        times = [cold_ms(make(board, depth, Random(seed))) for seed in seeds]
        report(f"depth {depth} on {board}", times, "a no-guess Expert", deals)
