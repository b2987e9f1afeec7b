"""A record as steps that can be visited in any order."""

from bisect import bisect_right
from operator import itemgetter

from minesweeper.jobs import BATCH, Job
from minesweeper.records.record import Origin, Record, Step, apply, is_step
from minesweeper.rules import Game, Lost, Opened, Position, Won

# The game is kept each time that this many steps and opened cells have gone by, so that a jump
# never plays further. The longest game on the largest board then keeps about 20 MB.
_WORK_BETWEEN_KEPT = 1000
PACE_MS = 200
"""The time between a program's moves, which have none worth keeping. A replay needs a pace."""


class Playback:
    """A game's steps, and the position after each. `Playback.building` makes one."""

    def __init__(self, record: Record, steps: list[Step], kept: list[tuple[int, Game]]) -> None:
        self.record, self.steps, self._kept = record, steps, kept
        self._done, self.end = kept[-1]
        self._game = self.end.copy()

    @classmethod
    def building(cls, record: Record) -> Job["Playback"]:
        """Play the record once, and return its playback."""
        game = record.new_game()
        steps, kept, work = list[Step](), [(0, game.copy())], 0
        for index, entry in enumerate(record.entries):
            if index % BATCH == 0:
                yield index / len(record.entries)
            outcome = apply(entry, game)
            if is_step(entry, outcome):
                steps.append(Step(entry, outcome, index))
                work += len(outcome.cells) if type(outcome) is Opened else 1
            if work >= _WORK_BETWEEN_KEPT:
                kept.append((len(steps), game.copy()))
                work = 0
        return cls(record, steps, [*kept, (len(steps), game)])

    @property
    def has_own_times(self) -> bool:
        """False for a program's game, whose moves were only given a pace."""
        entries = enumerate(self.record.entries)
        is_imported = self.record.origin is Origin.IMPORTED
        return not (is_imported and all(entry.at_ms == n * PACE_MS for n, entry in entries))

    def position_after(self, count: int) -> Position:
        """Return the position after `count` steps. After 0 it is the untouched board."""
        kept_at, game = self._kept[bisect_right(self._kept, count, key=itemgetter(0)) - 1]
        if not kept_at <= self._done <= count:
            self._game, self._done = game.copy(), kept_at
        for step in self.steps[self._done : count]:
            apply(step.entry, self._game)
        self._done = count
        return self._game.position

    def time_after(self, count: int) -> int:
        return self.steps[count - 1].entry.at_ms if count else 0

    def practice_after(self, count: int) -> Record:
        """Return a practice game that goes on after `count` steps, or from just before the end."""
        while count and isinstance(self.steps[count - 1].outcome, Won | Lost):
            count -= 1
        practice = self.record.unplayed(Origin.PRACTICE)
        practice.entries = self.record.entries[: self.steps[count - 1].index + 1] if count else []
        practice.clock_ms = self.time_after(count)
        return practice
