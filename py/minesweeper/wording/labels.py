"""The text around the board."""

from minesweeper.rules.board import Board
from minesweeper.wording.cells import amount, duration

MOUSE_CONTROLS = "Click to open. Right-click to flag. Click a number to open around it."
TOUCH_CONTROLS = "Tap to open. Hold to flag. Tap a number to open around it."

ANY_SIZE = "any size"

OFFLINE_READY = "Ready to play offline."
UPDATE_READY = "A new version is ready for your next visit."


def board_name(board: Board) -> str:
    return f"Minefield, {board.width} by {board.height}, {amount(board.mines, 'mine')}"


def board_size(board: Board) -> str:
    return f"{board.width}×{board.height}"


def board_summary(board: Board) -> str:
    return f"{board_size(board)} · {board.mines}"


def preset_name(name: str, board: Board) -> str:
    return f"{name.title()}, {board_size(board)}, {amount(board.mines, 'mine')}"


def clock(elapsed_ms: int) -> str:
    minutes, seconds = divmod(elapsed_ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def result(*, won: bool, elapsed_ms: int, no_guess: bool, assisted: bool) -> tuple[str, str]:
    """The end panel's heading and the lines under it."""
    marks = ", ".join(["no-guess board"] * no_guess + ["assisted"] * assisted).capitalize()
    marks = marks and f"\n{marks}"
    if won:
        return "You won!", f"Cleared in {duration(elapsed_ms)}{marks}"
    return "You hit a mine", f"Lost after {duration(elapsed_ms)}{marks}"


def allowed_range(allowed: range) -> str:
    return f"Enter a whole number from {allowed[0]:,} to {allowed[-1]:,}."
