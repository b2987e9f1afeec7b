"""An account of where a game's time went."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

from minesweeper.jobs import Job, batches
from minesweeper.records.clicks import Kind
from minesweeper.records.figures import Run

SHORTEST_REST_MS = 200


@dataclass(slots=True)
class Share:
    """A total of waits, with the longest of them."""

    count: int = 0
    total_ms: int = 0
    longest_ms: int = -1
    step: int = 0
    """The step of the playback at which the longest wait comes."""

    def add(self, wait_ms: int, step: int) -> None:
        self.count += 1
        self.total_ms += wait_ms
        if wait_ms > self.longest_ms:
            self.longest_ms, self.step = wait_ms, step


def spending(run: Run) -> Job[dict[Kind | None, Share]]:
    """Return the waits before clicks, by the kind of click. Wasted clicks are under None."""
    shares: dict[Kind | None, Share] = {kind: Share() for kind in [*Kind, None]}
    last_ms = 0
    for done, clicks in batches(run.clicks):
        yield done
        for click in clicks:
            wait_ms, last_ms = max(0, click.at_ms - last_ms), max(last_ms, click.at_ms)
            shares[None if click.is_wasted else click.kind].add(wait_ms, click.step)
    return {kind: share for kind, share in shares.items() if share.count}


def rests(run: Run) -> Share:
    """Return the total of the times for which the pointer stood still on the board."""
    share = Share()
    if run.clicks and len(run.trail.times) > 1:
        for since_ms, until_ms in pairwise([*run.trail.times, run.end.time_ms]):
            if until_ms - since_ms >= SHORTEST_REST_MS:
                after = bisect_left(run.clicks, since_ms + 1, key=attrgetter("at_ms"))
                share.add(until_ms - since_ms, run.clicks[min(after, len(run.clicks) - 1)].step)
    return share
