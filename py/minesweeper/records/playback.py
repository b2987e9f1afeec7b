"""A record as steps that can be visited in any order."""

from dataclasses import dataclass

from minesweeper.records.record import Act, Entry, Origin, Record, apply
from minesweeper.rules.moves import Lost, Outcome, Unchanged, Won
from minesweeper.rules.position import Position

# Games are kept along the way, so that a jump never plays far. More would take too much memory.
_MOST_KEPT = 64


@dataclass(frozen=True, slots=True)
class Step:
    """An entry that changed the board."""

    entry: Entry
    outcome: Outcome
    index: int
    """Among the record's entries."""


class Playback:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.steps: list[Step] = []
        self._stride = max(16, len(record.entries) // _MOST_KEPT)
        game = record.new_game()
        self._kept = [game.copy()]
        for index, entry in enumerate(record.entries):
            outcome = apply(entry, game)
            if entry.act is Act.UNDO or not isinstance(outcome, Unchanged):
                self.steps.append(Step(entry, outcome, index))
                if len(self.steps) % self._stride == 0:
                    self._kept.append(game.copy())
        self._game, self._done = game, len(self.steps)

    def position_after(self, count: int) -> Position:
        """After so many steps: 0 is the untouched board."""
        if not count - self._stride <= self._done <= count:
            self._game = self._kept[count // self._stride].copy()
            self._done = count - count % self._stride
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
