"""One puzzle as the player has it, kept in step with what is stored."""

from minesweeper.app import App
from minesweeper.features.puzzles.attempt import Attempt, among
from minesweeper.features.puzzles.course import stops
from minesweeper.features.puzzles.progress import Progress, Source
from minesweeper.features.puzzles.turning import turned
from minesweeper.puzzles.links import puzzle_code
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.rules import Face, Position


class Sitting:
    def __init__(self, app: App, source: Source, puzzle: Puzzle) -> None:
        self._progress, self.source, self.puzzle = app.the(Progress), source, puzzle
        self.code = puzzle_code(puzzle)
        self.stop = stops()[self.code] if source is Source.COURSE else None
        self._key, self._tries = source.key(self.code), -1
        self._show(self._progress.get(Attempt, self._key))

    def catch_up(self) -> bool:
        """Take in what another tab or a backup has done, and say whether the board has changed."""
        before = self.position
        self._show(self.attempt.merged(self._progress.get(Attempt, self._key)))
        return self.position != before

    def change(self, attempt: Attempt) -> None:
        self._show(self._progress.change(self._key, attempt))

    def _show(self, attempt: Attempt) -> None:
        if attempt.tries != self._tries:
            # A page's own words may point at the cells of the puzzle that it poses.
            self._lying = turned(self.puzzle, 0 if self.source is Source.POSED else attempt.tries)
            self._tries = attempt.tries
        puzzle = self._lying
        opened = among(puzzle.to_open, attempt.opened)
        self.attempt, is_clear = attempt, len(opened) == len(puzzle.to_open)
        if is_clear and not attempt.is_solved:  # By this move, or by two devices between them.
            best = max(attempt.best, attempt.medal)
            self.change(attempt._replace(is_solved=True, best=best, flags=0, stance=""))
            return
        if attempt.is_solved:
            opened, flags = list(puzzle.to_open), list(puzzle.layout.mines)
        else:
            flags = among(range(puzzle.grid.area), attempt.flags)
        self.position = puzzle.position(opened, flags)

    @property
    def start(self) -> Position:
        """The position with which this try began."""
        return self._lying.position()

    @property
    def shows_a_dot(self) -> bool:
        return Face.SILENT in self.position.faces
