"""Opens and plays back the costliest kinds of game: `python -m tests.bench.records [MOVES]`.

Each is timed on 200×200 against the same moves on 20×20, so a ratio near 1 means that a move's
cost does not grow with the board.
"""

import sys
from itertools import chain, pairwise
from time import perf_counter

from minesweeper.formats.files import reading_with_assumptions
from minesweeper.records.links import packing_replay
from minesweeper.records.playback import Playback
from minesweeper.records.record import MAX_ENTRIES
from minesweeper.records.record_text import reading_record, writing_record
from minesweeper.records.summary import summarising
from tests.records.games import LONG_GAMES, long_game


def whole_journey(record):
    link = yield from packing_replay(record)
    opened, _ = yield from reading_with_assumptions(link.encode())
    yield from reading_record((yield from writing_record(opened)))
    yield from summarising(opened)
    yield from Playback.building(opened)


def slices_ms(record):
    times = [perf_counter() for _ in chain([None], whole_journey(record), [None])]
    return [1000 * (stop - start) for start, stop in pairwise(times)]


def main(moves=MAX_ENTRIES):
    for kind in LONG_GAMES:
        small, large = (slices_ms(long_game(kind, side, int(moves))) for side in (20, 200))
        ratio = sum(large) / sum(small)
        print(
            f"{kind:14}{sum(large):7.0f} ms  ratio {ratio:.2f}  longest slice {max(large):.0f} ms"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
