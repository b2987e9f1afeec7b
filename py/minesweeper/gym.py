"""A Gymnasium environment. Importing this registers it; it needs the `gym` extra."""

from typing import Any

import gymnasium
import numpy as np

from minesweeper.api import Face, Open, Status, new_game

ID = "Minesweeper-v0"


class MinesweeperEnv(gymnasium.Env):
    """An environment in which an action opens a cell. A win earns 1, a loss −1, and all else 0.

    An episode is truncated after as many open cells in a row as the board has cells.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, board: str = "beginner", render_mode: str | None = None) -> None:
        self.game = new_game(board)
        self.render_mode, self._board = render_mode, board
        self._idle_steps = 0
        grid = self.game.position.grid
        self.action_space = gymnasium.spaces.Discrete(grid.area)
        shape = grid.height, grid.width
        self.observation_space = gymnasium.spaces.Box(0, int(max(Face)), shape, np.uint8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self.game = new_game(self._board, seed=int(self.np_random.integers(2**63)))
        self._idle_steps = 0
        return self._faces(), self._info()

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        before = self.game.position
        self.game.play(Open(int(action)))
        self._idle_steps = self._idle_steps + 1 if self.game.position == before else 0
        status = self.game.status
        reward = {Status.WON: 1.0, Status.LOST: -1.0}.get(status, 0.0)
        is_over = status is not Status.PLAYING
        is_stuck = not is_over and self._idle_steps >= before.grid.area
        return self._faces(), reward, is_over, is_stuck, self._info()

    def render(self) -> str | None:
        return str(self.game) if self.render_mode == "ansi" else None

    def action_masks(self) -> Any:
        """Return which actions open a hidden cell. Maskable agents look for this name."""
        return self._faces().ravel() == Face.HIDDEN

    def _faces(self) -> Any:
        faces = np.frombuffer(self.game.position.faces, np.uint8)
        return faces.reshape(self.observation_space.shape).copy()

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8)}


gymnasium.register(ID, entry_point=f"{__name__}:MinesweeperEnv")
