"""Records the pointer's path. A move does no work for it, but for packing the last few points."""

from minesweeper.app import App
from minesweeper.jobs import finish
from minesweeper.play.round import Round, Stage
from minesweeper.play.touch import Point
from minesweeper.records.trail import Trail, reading_trail


class Tracer:
    """Gives a game's record the pointer's path for as long as its clock runs."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._game: Round | None = None
        """The game whose clock is running."""
        self._trail = Trail()
        self._spot: Point = -1, -1

    def note(self, spot: Point) -> None:
        """Take the pointer's place, in cells from the top left of the board as it is shown."""
        self._spot = spot
        if self._game and not self._app.sheet:
            self._add(self._game)

    def keep_up(self) -> None:
        """Start or stop tracing with the clock. The record gets its path in time to be saved."""
        game = self._app.game
        is_traced = game.stage is Stage.RUNNING and self._app.settings.speed_tools
        if self._game and not (is_traced and game is self._game):
            self._app.set_path(self._game, self._trail.text())
            self._game = None
        if is_traced and not self._game:
            self._game, self._trail = game, finish(reading_trail(game.record))
            if self._app.facing.at(self._spot) == game.cursor:
                self._add(game)  # It was the pointer that began the game.

    def _add(self, game: Round) -> None:
        facing, size = self._app.facing, self._trail.cell_size
        x, y = (int(size * n // 1) for n in self._spot)
        if facing.at(self._spot) is not None:
            x = min(x, facing.columns * size - 1)  # A path has no room for a last half hexagon.
            place = (y, facing.columns * size - 1 - x) if facing.is_turned else (x, y)
            self._trail.add(game.clock.elapsed_ms(self._app.now_ms()), *place)
