"""What a speed player sees in a replay: the hand, where the time went, and the wasted clicks."""

from bisect import bisect_left, bisect_right
from itertools import islice
from operator import attrgetter

from minesweeper.app import Command, Item, Lists, Watching
from minesweeper.features.speed import words
from minesweeper.features.speed.spending import rests, spending
from minesweeper.features.speed.view import Hand
from minesweeper.jobs import Job
from minesweeper.play.facing import Facing
from minesweeper.records.figures import Run

_TAIL_MS = 1500
_MOST_POINTS = 120
_MOST_WASTED = 50


def hand_of(run: Run, replay: Watching, now_ms: int, facing: Facing) -> Hand:
    """Return the pointer's latest path and wasted clicks at this moment of a replay."""
    trail, clicks = run.trail, run.clicks
    first, stop = (bisect_right(trail.times, at_ms) for at_ms in (now_ms - _TAIL_MS, now_ms))
    points = range(stop - 1, max(-1, first - 2), -1 - (stop - first) // _MOST_POINTS)[::-1]
    tail = [(trail.xs[n] / trail.cell_size, trail.ys[n] / trail.cell_size) for n in points]
    if facing.is_turned:
        tail = [(facing.columns - y, x) for x, y in tail]
    # A replay that stands shows the clicks that were wasted before its next move.
    key, since, until = attrgetter("step"), replay.step, replay.step
    if replay.is_playing:
        key, since, until = attrgetter("at_ms"), now_ms - _TAIL_MS, now_ms
    first, stop = bisect_left(clicks, since, key=key), bisect_right(clicks, until, key=key)
    recent = clicks[max(first, stop - _MOST_WASTED) : stop]
    cells = sorted({each.cell for each in recent if each.is_wasted and each.cell is not None})
    return Hand(tuple(tail), tuple(map(facing.centre, cells)))


def reviewing(run: Run, go_to: Command[str], facing: Facing) -> Job[tuple[Lists, Lists]]:
    """Return the review's lists of where the time went and of the wasted clicks."""

    def item(texts: tuple[str, str], step: int) -> Item:
        return Item(*texts, go_to, str(step))

    time_ms, shares = run.end.time_ms, (yield from spending(run))
    times = [item(words.spent(kind, share, time_ms), share.step) for kind, share in shares.items()]
    if (still := rests(run)).count:
        times.append(item(words.rested(still, time_ms), still.step))
    count = shares[None].count if None in shares else 0
    yield None
    listed = islice(filter(attrgetter("is_wasted"), run.clicks), _MOST_WASTED)
    clicks = tuple(item(words.wasted(click, facing), click.step) for click in listed)
    title = words.wasted_title(count, len(clicks), run.end.clicks)
    above = ((words.time_title(), tuple(times)),) if time_ms and times else ()
    return above, ((title, clicks),)
