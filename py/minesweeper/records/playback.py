"""A record as steps that can be visited in any order."""

from bisect import bisect_right
from dataclasses import dataclass
from operator import itemgetter

from minesweeper.jobs import Job, finish
from minesweeper.records.record import Act, Entry, Origin, Record, apply
from minesweeper.records.slices import batches
from minesweeper.rules.game import Game
from minesweeper.rules.moves import Lost, Opened, Outcome, Unchanged, Won
from minesweeper.rules.position import Position

# The game is kept each time that this many steps and opened cells have gone by, so that a jump
# never plays further. The longest game on the largest board then keeps about 20 MB.
_WORK_BETWEEN_KEPT = 1000


@dataclass(frozen=True, slots=True)
class Step:
    """An entry that changed the board."""

    entry: Entry
    outcome: Outcome
    index: int
    """Among the record's entries."""


class Playback:
    def __init__(self, record: Record, *, at_once: bool = True) -> None:
        self.record = record
        self.steps: list[Step] = []
        self._game, self._done = record.new_game(), 0
        self._kept: list[tuple[int, Game]] = [(0, self._game.copy())]
        if at_once:
            finish(self._finding_steps())

    @classmethod
    def building(cls, record: Record) -> Job["Playback"]:
        playback = cls(record, at_once=False)
        yield from playback._finding_steps()
        return playback

    def _finding_steps(self) -> Job[None]:
        index = work = 0
        for done, entries in batches(self.record.entries):
            yield done
            for entry in entries:
                outcome = apply(entry, self._game)
                if entry.act is Act.UNDO or not isinstance(outcome, Unchanged):
                    self.steps.append(Step(entry, outcome, index))
                    work += len(outcome.cells) if isinstance(outcome, Opened) else 1
                    if work >= _WORK_BETWEEN_KEPT or isinstance(outcome, Won):
                        self._kept.append((len(self.steps), self._game.copy()))
                        work = 0
                index += 1
        self._done = len(self.steps)

    def position_after(self, count: int) -> Position:
        """After so many steps: 0 is the untouched board."""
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
        """A game that goes on from there, or from the last step before it was over."""
        while count and isinstance(self.steps[count - 1].outcome, Won | Lost):
            count -= 1
        practice = self.record.unplayed(Origin.PRACTICE)
        practice.entries = self.record.entries[: self.steps[count - 1].index + 1] if count else []
        practice.clock_ms = self.time_after(count)
        return practice
