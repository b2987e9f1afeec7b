"""Times exact odds beside ms-toollib: `python -m tests.bench.odds FILE.jsonl...`.

Each line of a file has `rows`, of digits and ? for hidden, and `mines`.
"""

import json
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

from ms_toollib import cal_probability_onboard

from minesweeper import api
from tests.bench.figures import report, time_ms
from tests.boards import position_from

ROUNDS = 5
THEIR_HIDDEN = 10


def measure(path, *, alone):
    ours, theirs, exact = [], [], 0
    for case in map(json.loads, path.read_text().splitlines()):
        position = position_from(*case["rows"], mines=case["mines"])
        board = [[THEIR_HIDDEN if s == "?" else int(s) for s in row] for row in case["rows"]]
        rounds = [
            (
                time_ms(api.odds, position),
                0 if alone else time_ms(cal_probability_onboard, board, case["mines"]),
            )
            for _ in range(ROUNDS)
        ]
        for times, samples in zip((ours, theirs), zip(*rounds, strict=True), strict=True):
            times.append(median(samples))
        exact += api.odds(position).exact
    name = f"{path.name}, {exact} exact"
    if alone:
        report(name, ours, "the limit of a second", [1000])
    else:
        report(name, ours, "ms-toollib", theirs)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--alone", action="store_true", help="leave ms-toollib out")
    arguments = parser.parse_args()
    for path in arguments.files:
        measure(path, alone=arguments.alone)
