"""Makes endless puzzles: shallow ones when they are asked for, and deep ones ahead."""

from contextlib import suppress

from minesweeper.app import App, Ends, GiveUp
from minesweeper.app.solving import solve
from minesweeper.features.puzzles import words
from minesweeper.features.puzzles.attempt import Attempt
from minesweeper.features.puzzles.pace import Pace
from minesweeper.puzzles.links import from_code, puzzle_code
from minesweeper.puzzles.making import MakePuzzle, endless_board, make
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.records import UnreadableError
from minesweeper.solver.answers import NoBoardError

_DEEPEST_AT_ONCE = 3


class Supply:
    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.ports.store
        self._making = ""
        """The key of the puzzle that the worker is making ahead."""

    def prepare(self, pace: Pace) -> None:
        """Have a deep puzzle made for this pace, or else for the one after a clean solve."""
        for each in (pace, pace.after(Attempt())):
            if each.depth > _DEEPEST_AT_ONCE and not self._store.read(_key(each)):
                if self._making != _key(each):
                    self._app.start(self._make_ahead(each), Ends.NEVER)
                return

    async def take(self, pace: Pace) -> Puzzle:
        """Return a new puzzle of this shape and depth."""
        app, board = self._app, endless_board(pace.shape, pace.depth)
        with app.waiting(words.making()), suppress(NoBoardError):
            if pace.depth <= _DEEPEST_AT_ONCE:  # Sooner than the worker could start.
                return await app.think(make(board, pace.depth, app.ports.random))
            if self._making == _key(pace):
                await app.activities.ended(self._make_ahead)
            code = self._store.read(_key(pace))
            self._store.remove(_key(pace))
            with suppress(UnreadableError):
                return from_code(code, pace.depth)
            return await solve(app, MakePuzzle(board, pace.depth))
        raise GiveUp(words.not_made())

    async def _make_ahead(self, pace: Pace) -> None:
        self._making = _key(pace)
        try:
            with suppress(NoBoardError):
                errand = MakePuzzle(endless_board(pace.shape, pace.depth), pace.depth)
                self._store.write(_key(pace), puzzle_code(await solve(self._app, errand)))
        finally:
            self._making = ""


def _key(pace: Pace) -> str:
    return f"puzzle-ahead.{pace.shape}.{pace.depth}"
