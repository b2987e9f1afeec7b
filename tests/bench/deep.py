"""Times deep deals beside those of any logic: `python -m tests.bench.deep 100`.

Each starts as the page's first does: from its marked cell, with nothing remembered of earlier ones.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from time import process_time

from minesweeper.jobs import finish
from minesweeper.records.record import Level, undealt
from minesweeper.rules import PRESETS, Logic
from minesweeper.solver import steps
from minesweeper.solver.depth import rounds_of
from minesweeper.solver.no_guess import deal_no_guess
from tests.bench.figures import report


def measure(name, count):
    board = PRESETS[name]
    first = undealt(board, Level.DEEP).start
    times, rounds = ({Logic.DEEP: [], Logic.ANY: []} for _ in range(2))
    for seed in range(count):
        for logic in times:
            steps._forced.cache_clear()
            steps._tally.cache_clear()
            start = process_time()
            layout = finish(deal_no_guess(board, first, logic, Random(seed))).layout
            times[logic].append(1000 * (process_time() - start))
            rounds[logic].append(finish(rounds_of(layout, first)))
    report(f"deep {name}", times[Logic.DEEP], "any logic", times[Logic.ANY])
    for logic, boards in rounds.items():
        depths = dict(sorted(Counter(each.depth for each in boards).items()))
        deep = dict(sorted(Counter(each.deep for each in boards).items()))
        print(f"  {logic.value}: boards by depth {depths}, and by deep rounds {deep}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    count = parser.parse_args().count
    for name in PRESETS:
        measure(name, count)
