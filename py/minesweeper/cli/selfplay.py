"""The command `minesweeper selfplay`."""

import json
import os
import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from minesweeper.bots.deals import Deals, Start
from minesweeper.bots.errors import BotError
from minesweeper.bots.referee import Referee
from minesweeper.bots.score import Tally
from minesweeper.bots.script import Bot, load
from minesweeper.cli.options import BAD_INPUT, add_board, whole_number
from minesweeper.cli.terminal import complain, inert, progress_bar
from minesweeper.cli.workers import on_all_cores
from minesweeper.wording.bots import report

_CELLS_PER_TASK = 5000
_DIED = "its process died in mid-game. It may have run out of memory, or crashed in a package."


class _BotFile(NamedTuple):
    name: str
    source: str


def configure(parser: ArgumentParser) -> None:
    add_board(parser)
    parser.add_argument("--games", type=whole_number(1, 10**9), default=1000, metavar="N")
    starts = [start.value for start in Start]
    about = "opening: the 3x3 at 3,3 is clear (default); safe: only the corner is"
    parser.add_argument("--start", choices=starts, default=Start.OPENING.value, help=about)
    about = "run this file, and play its move(position) beside the adviser"
    parser.add_argument("--bot", type=_read_bot, action="append", metavar="FILE.py", help=about)


def run(arguments: Namespace) -> int:
    bot, *others = arguments.bot or [None]
    if others:
        complain("--bot: give it only once")
        return BAD_INPUT
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    deals = Deals(arguments.board, seed, Start(arguments.start))
    play = partial(_play_both, bot, deals)
    tally, games, per_task = Tally(), arguments.games, 1 + _CELLS_PER_TASK // deals.board.grid.area
    try:
        with progress_bar(games, "games") as bar, on_all_cores(play, games, per_task) as results:
            for result in results:
                tally.add(*result)
                bar.set_postfix_str(f"{tally.wins / tally.games:.1%} won", refresh=False)
                bar.update()
    except BotError as error:
        print(inert(f"minesweeper: {bot.name}, seed {seed}: {report(error)}"), file=sys.stderr)
        return 1
    except BrokenProcessPool:
        complain(f"{bot.name if bot else 'the adviser'}, seed {seed}: {_DIED}")
        return 1
    print((_as_json if arguments.json else _as_text)(tally, deals, has_bot=bool(bot)))
    return 0


def _read_bot(name: str) -> _BotFile:
    """Read a bot's file once, so that every process plays the same bot even if it changes."""
    try:
        return _BotFile(name, decode_source(Path(name).read_bytes()))
    except OSError as error:
        raise ArgumentTypeError(f"cannot read {name}: {error.strerror}") from None
    except (SyntaxError, UnicodeError):
        raise ArgumentTypeError(f"{name} is not Python source in UTF-8") from None


def _play_both(file: _BotFile | None, deals: Deals, index: int) -> tuple[bool, bool]:
    """Return whether the bot wins a deal, and whether the adviser does. Run it in a child process.

    With no `file`, the adviser plays for the bot.
    """
    adviser_wins = deals.adviser_wins(index)
    return Referee(_loaded(file), deals, index).play_out() if file else adviser_wins, adviser_wins


@cache
def _loaded(file: _BotFile) -> Bot:
    # Standard output is for the result, also against a library that writes to it from C.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.append(str(Path(file.name).resolve().parent))
    return load(file.source, file.name)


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
