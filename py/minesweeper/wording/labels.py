"""The text around the board."""

from minesweeper.play.facing import Facing
from minesweeper.records.record import Origin
from minesweeper.rules.board import PRESETS, Board
from minesweeper.wording.catalogue import _, ngettext, number, phrase, series
from minesweeper.wording.cells import duration

any_size = phrase("any size")
offline_ready = phrase("Ready to play offline.")
update_ready = phrase("A new version is ready for your next visit.")

_PRESETS = {
    PRESETS["easy"]: phrase("Easy"),
    PRESETS["beginner"]: phrase("Beginner"),
    PRESETS["arcade"]: phrase("Arcade"),
    PRESETS["medium"]: phrase("Medium"),
    PRESETS["hard"]: phrase("Hard"),
    PRESETS["expert"]: phrase("Expert"),
}
_ORIGINS = {
    Origin.DAILY: phrase("Daily"),
    Origin.SHARED: phrase("Shared"),
    Origin.PRACTICE: phrase("Practice"),
}


def controls(*, touch: bool, flag_mode: bool) -> str:
    if touch and flag_mode:
        return _("Tap to flag. Hold to open. Tap a number to open around it.")
    if touch:
        return _("Tap to open. Hold to flag. Tap a number to open around it.")
    if flag_mode:
        return _("Click to flag. Right-click to open. Click a number to open around it.")
    return _("Click to open. Right-click to flag. Click a number to open around it.")


def board_name(facing: Facing, mines: int) -> str:
    return ngettext(
        "Minefield, {columns} by {rows}, {count} mine",
        "Minefield, {columns} by {rows}, {count} mines",
        mines,
        columns=facing.columns,
        rows=facing.rows,
    )


def board_size(board: Board) -> str:
    return f"{board.width}×{board.height}"


def board_summary(board: Board) -> str:
    return f"{board_size(board)} · {board.mines}"


def board_title(board: Board) -> str:
    return _PRESETS[board]() if board in _PRESETS else board_summary(board)


def clock(elapsed_ms: int) -> str:
    minutes, seconds = divmod(elapsed_ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def result(*, won: bool, elapsed_ms: int) -> tuple[str, str]:
    """The end's heading and the line under it."""
    if won:
        return _("You won!"), _("Cleared in {time}", time=duration(elapsed_ms))
    return _("You hit a mine"), _("Lost after {time}", time=duration(elapsed_ms))


def result_marks(origin: Origin, *, no_guess: bool, assisted: bool) -> str:
    marks = [_ORIGINS[origin]()] if origin in _ORIGINS else []
    return series(marks + [_("No-guess board")] * no_guess + [_("Assisted")] * assisted)


def allowed_range(allowed: range) -> str:
    least, most = number(allowed[0]), number(allowed[-1])
    return _("Enter a whole number from {least} to {most}.", least=least, most=most)


def slider_value(key: str, value: int) -> str:
    if key == "volume":
        return _("{percent}%", percent=value)
    return _("{seconds} s", seconds=f"{value / 1000:g}")
