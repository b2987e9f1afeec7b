"""`minesweeper selfplay`."""

import json
import os
import secrets
import signal
from argparse import ArgumentParser, Namespace
from functools import partial
from multiprocessing import Pool

from minesweeper.cli.options import add_board, add_json, whole_number
from minesweeper.cli.progress import ProgressBar
from minesweeper.solver.selfplay import Start, wilson_interval, wins_game

_CELLS_PER_TASK = 5000


def configure(parser: ArgumentParser) -> None:
    add_board(parser)
    parser.add_argument("--games", type=whole_number(1, 10**9), default=1000, metavar="N")
    parser.add_argument(
        "--start",
        choices=[start.value for start in Start],
        default=Start.OPENING.value,
        help="opening: the 3x3 at 3,3 is clear (default); safe: only the corner is",
    )
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    board, games = arguments.board, arguments.games
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    play = partial(wins_game, board, Start(arguments.start), seed)
    bar, wins = ProgressBar(games, "games"), 0
    with Pool(min(games, _cores()), _leave_interrupts_to_the_parent) as pool:
        results = pool.imap_unordered(play, range(games), 1 + _CELLS_PER_TASK // board.grid.area)
        for done, won in enumerate(results, 1):
            wins += won
            bar.show(done, f"{wins / done:.1%} won")
    bar.clear()
    low, high = wilson_interval(wins, games)
    if arguments.json:
        setting = {"board": str(board), "start": arguments.start, "seed": seed}
        print(json.dumps({"games": games, "wins": wins, "interval": [low, high], **setting}))
    else:
        print(
            f"Won {wins:,} of {games:,} games on {board} with seed {seed}: {wins / games:.2%} "
            f"(95% interval {low:.2%} to {high:.2%})"
        )
    return 0


def _cores() -> int:
    # A container may be allowed fewer than the machine has.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
