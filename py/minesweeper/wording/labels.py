"""The text around the board."""

from minesweeper.play.facing import Facing
from minesweeper.records.record import Origin
from minesweeper.rules.board import Board
from minesweeper.wording.cells import amount, duration

ANY_SIZE = "any size"

OFFLINE_READY = "Ready to play offline."
UPDATE_READY = "A new version is ready for your next visit."


def controls(*, touch: bool, flag_mode: bool) -> str:
    first, second = ("Tap", "Hold") if touch else ("Click", "Right-click")
    if flag_mode:
        uses = f"{first} to flag. {second} to open."
    else:
        uses = f"{first} to open. {second} to flag."
    return f"{uses} {first} a number to open around it."


def board_name(facing: Facing, mines: int) -> str:
    return f"Minefield, {facing.columns} by {facing.rows}, {amount(mines, 'mine')}"


def unknown_preset(text: str, cause: ValueError) -> str:
    return f"This page asks for the board “{text[:40]}”, which does not exist: {cause}."


def board_size(board: Board) -> str:
    return f"{board.width}×{board.height}"


def board_summary(board: Board) -> str:
    return f"{board_size(board)} · {board.mines}"


def clock(elapsed_ms: int) -> str:
    minutes, seconds = divmod(elapsed_ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def result(
    *, won: bool, elapsed_ms: int, no_guess: bool, assisted: bool, origin: Origin
) -> tuple[str, str]:
    """The end panel's heading and the lines under it."""
    kinds = [origin.value] * (origin is not Origin.DEALT) + ["no-guess board"] * no_guess
    marks = ", ".join(kinds + ["assisted"] * assisted).capitalize()
    marks = marks and f"\n{marks}"
    if won:
        return "You won!", f"Cleared in {duration(elapsed_ms)}{marks}"
    return "You hit a mine", f"Lost after {duration(elapsed_ms)}{marks}"


def allowed_range(allowed: range) -> str:
    return f"Enter a whole number from {allowed[0]:,} to {allowed[-1]:,}."


def slider_value(key: str, value: int) -> str:
    return f"{value}%" if key == "volume" else f"{value / 1000:g} s"
