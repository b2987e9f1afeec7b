"""The text around the board."""

from minesweeper.play.facing import Facing
from minesweeper.records.record import Origin, Record
from minesweeper.rules.board import PRESETS, Board
from minesweeper.wording.catalogue import _, decimal, ngettext, number, phrase
from minesweeper.wording.cells import duration

any_size = phrase("any size")
no_date = phrase("No date")
start_again = phrase("Again")
next_game_only = phrase("That is for your next game. Choose a board to begin it.")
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
    """A sentence a line, where there is room."""
    if touch:
        uses = _("Tap to flag. Hold to open.") if flag_mode else _("Tap to open. Hold to flag.")
        lines = [uses, _("Tap a number to open around it."), _("“Cursor” brings up arrows.")]
    elif flag_mode:
        lines = [_("Click to flag. Right-click to open."), _("Click a number to open around it.")]
    else:
        lines = [_("Click to open. Right-click to flag."), _("Click a number to open around it.")]
    return "\n".join(lines)


def game_title(record: Record, *, fills_screen: bool) -> str:
    if record.challenge:
        return _("Race")
    if record.origin in _ORIGINS:
        return _ORIGINS[record.origin]()
    if fills_screen:
        return _("Fill")
    return _PRESETS[record.board]() if record.board in _PRESETS else board_size(record.board)


def page_title(title: str) -> str:
    return _("{title} · Minesweeper", title=title)


def board_name(facing: Facing, mines: int | None) -> str:
    if mines is None:
        return _("Minefield, {columns} by {rows}", columns=facing.columns, rows=facing.rows)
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
    return " · ".join(marks + [_("No-guess board")] * no_guess + [_("Assisted")] * assisted)


def allowed_range(field: str, allowed: range) -> str:
    limits = {"least": number(allowed[0]), "most": number(allowed[-1])}
    if field == "mines":
        return _("The mines must be a whole number from {least} to {most}.", **limits)
    if field == "width":
        return _("The width must be a whole number from {least} to {most}.", **limits)
    return _("The height must be a whole number from {least} to {most}.", **limits)


def slider_value(key: str, value: int) -> str:
    if key == "volume":
        return _("{percent}%", percent=value)
    return _("{seconds} s", seconds=decimal(value / 1000, 2))
