"""`minesweeper selfplay`."""

import json
import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from minesweeper.bots.deals import Deals, Start
from minesweeper.bots.errors import BotError
from minesweeper.bots.score import Tally
from minesweeper.cli.bot import play_both, read_bot
from minesweeper.cli.options import OnlyOnce, add_board, add_json, whole_number
from minesweeper.cli.progress import ProgressBar
from minesweeper.cli.terminal import complain, inert
from minesweeper.cli.workers import on_all_cores
from minesweeper.wording.bots import report

_CELLS_PER_TASK = 5000
_DIED = "its process died in mid-game. It may have run out of memory, or crashed in a package."


def configure(parser: ArgumentParser) -> None:
    add_board(parser)
    parser.add_argument("--games", type=whole_number(1, 10**9), default=1000, metavar="N")
    parser.add_argument(
        "--start",
        choices=[start.value for start in Start],
        default=Start.OPENING.value,
        help="opening: the 3x3 at 3,3 is clear (default); safe: only the corner is",
    )
    parser.add_argument(
        "--bot",
        type=read_bot,
        action=OnlyOnce,
        metavar="FILE.py",
        help="run this file, and play its move(position) beside the adviser",
    )
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    deals, bot = Deals(arguments.board, seed, Start(arguments.start)), arguments.bot
    play = partial(play_both, bot, deals) if bot else partial(_play_adviser, deals)
    try:
        tally = _play_all(play, arguments.games, 1 + _CELLS_PER_TASK // deals.board.grid.area)
    except BotError as error:
        print(inert(f"minesweeper: {bot.name}, seed {seed}: {report(error)}"), file=sys.stderr)
        return 1
    except BrokenProcessPool:
        complain(f"{bot.name if bot else 'the adviser'}, seed {seed}: {_DIED}")
        return 1
    print((_as_json if arguments.json else _as_text)(tally, deals, has_bot=bool(bot)))
    return 0


def _play_adviser(deals: Deals, index: int) -> tuple[bool, bool]:
    won = deals.adviser_wins(index)
    return won, won


def _play_all(play: Callable[[int], tuple[bool, bool]], games: int, per_task: int) -> Tally:
    bar, tally = ProgressBar(games, "games"), Tally()
    try:
        with on_all_cores(play, games, per_task) as results:
            for result in results:
                tally.add(*result)
                bar.show(tally.games, f"{tally.wins / tally.games:.1%} won")
    finally:
        bar.clear()
    return tally


def _as_json(tally: Tally, deals: Deals, *, has_bot: bool) -> str:
    result: dict[str, object] = {"games": tally.games, "wins": tally.wins}
    result |= {"interval": tally.interval, "board": str(deals.board)}
    result |= {"start": deals.start.value, "seed": deals.seed}
    if has_bot:
        result |= {"adviser_wins": tally.adviser_wins, "difference": tally.difference}
        result |= {"difference_interval": tally.difference_interval}
    return json.dumps(result)


def _as_text(tally: Tally, deals: Deals, *, has_bot: bool) -> str:
    games, wins, (low, high) = tally.games, tally.wins, tally.interval
    text = (
        f"Won {wins:,} of {games:,} games on {deals.board} with seed {deals.seed}: "
        f"{wins / games:.2%} (95% interval {low:.2%} to {high:.2%})"
    )
    if has_bot:
        low, high = tally.difference_interval
        text += (
            f"\nThe adviser won {tally.adviser_wins:,} of the same. Paired difference: "
            f"{100 * tally.difference:+.2f} points "
            f"(95% interval {100 * low:+.2f} to {100 * high:+.2f})"
        )
    return text
