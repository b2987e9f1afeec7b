"""The labels around the board: titles, the clock, the controls and the result."""

from minesweeper.play.facing import Facing
from minesweeper.records import Origin, Record
from minesweeper.records.week import DayLevel
from minesweeper.rules import PRESETS, Board, Shape
from minesweeper.wording.catalogue import _, decimal, ngettext, number, phrase, phrase_about, series
from minesweeper.wording.cells import percent_text, seconds

and_shapes = phrase("and shapes")
no_date = phrase("No date")
start_again = phrase("Again")
next_game_only = phrase("That’s for your next game. Pick a board to start it.")
offline_ready = phrase("Ready to play offline.")
update_ready = phrase("A new version is ready for your next visit.")
page_title = phrase_about("{title} · Minesweeper")

_PRESETS = {
    PRESETS["easy"]: phrase("Easy"),
    PRESETS["beginner"]: phrase("Beginner"),
    PRESETS["arcade"]: phrase("Arcade"),
    PRESETS["medium"]: phrase("Medium"),
    PRESETS["hard"]: phrase("Hard"),
    PRESETS["expert"]: phrase("Expert"),
}
_SHAPES = {
    Shape.HEX: phrase("Hexagons"),
    Shape.WRAP: phrase("Wrapped"),
    Shape.KNIGHT: phrase("Knight"),
}
_COUNTED = {
    Shape.HEX: phrase("A number counts the mines in the six cells around it."),
    Shape.WRAP: phrase("The edges are joined: left to right, and top to bottom."),
    Shape.KNIGHT: phrase("A number counts the mines a knight’s move away."),
}
_SPOKEN_SHAPES = {
    Shape.HEX: phrase("hexagons, with the even rows half a cell to the right"),
    Shape.WRAP: phrase("with opposite edges joined"),
    Shape.KNIGHT: phrase("numbers count a knight’s move away"),
}
_ORIGINS = {
    Origin.DAILY: phrase("Daily"),
    Origin.SHARED: phrase("Shared"),
    Origin.PRACTICE: phrase("Practice"),
}
_DAY_LEVELS = {
    DayLevel.GENTLE: phrase("Gentle Monday"),
    DayLevel.LIGHT: phrase("Light Tuesday"),
    DayLevel.STEADY: phrase("Steady Wednesday"),
    DayLevel.TRICKY: phrase("Tricky Thursday"),
    DayLevel.TOUGH: phrase("Tough Friday"),
    DayLevel.DEEP: phrase("Deep Saturday"),
    DayLevel.DEEPEST: phrase("Deepest Sunday"),
}


def day_level(level: DayLevel) -> str:
    return _DAY_LEVELS[level]()


def shape_name(shape: Shape) -> str:
    """Return the name of a shape. Squares go without saying."""
    return _SHAPES[shape]() if shape in _SHAPES else ""


def what_numbers_count(shape: Shape) -> str:
    """Say how this shape differs from squares. For squares, say nothing."""
    return _COUNTED[shape]() if shape in _COUNTED else ""


def controls(*, touch: bool, flag_mode: bool, shape: Shape = Shape.SQUARE) -> str:
    """Say how to open and flag, then on a second line how to use a number, or the shape's rule."""
    if touch:
        uses = _("Tap to flag. Hold to open.") if flag_mode else _("Tap to open. Hold to flag.")
        lines = [uses, _("Tap a number to open around it.")]
    elif flag_mode:
        lines = [_("Click to flag. Right-click to open."), _("Click a number to open around it.")]
    else:
        lines = [_("Click to open. Right-click to flag."), _("Click a number to open around it.")]
    return "\n".join([lines[0], what_numbers_count(shape) or lines[1]])


def game_title(record: Record, *, fills_screen: bool) -> str:
    board = record.board
    if shape := shape_name(board.shape):
        return shape
    if record.challenge:
        return _("Race")
    if record.origin in _ORIGINS:
        return _ORIGINS[record.origin]()
    if fills_screen:
        return _("Fill")
    return _PRESETS[board]() if board in _PRESETS else f"{board.width}×{board.height}"


def board_name(facing: Facing, mines: int | None) -> str:
    name, shape = _name_by_size(facing, mines), facing.grid.shape
    return series([name, _SPOKEN_SHAPES[shape]()]) if shape in _SPOKEN_SHAPES else name


def _name_by_size(facing: Facing, mines: int | None) -> str:
    sides = {"columns": facing.columns, "rows": facing.rows}
    if mines is None:
        return _("Minefield, {columns} by {rows}", **sides)
    return ngettext(
        "Minefield, {columns} by {rows}, {count} mine",
        "Minefield, {columns} by {rows}, {count} mines",
        mines,
        **sides,
    )


def board_summary(board: Board) -> str:
    return f"{board.width}×{board.height} · {board.mines}"


def board_title(board: Board) -> str:
    if shape := shape_name(board.shape):
        return f"{shape} {board_summary(board)}"
    return _PRESETS[board]() if board in _PRESETS else board_summary(board)


def clock(elapsed_ms: int) -> str:
    return f"{elapsed_ms // 60_000}:{elapsed_ms // 1000 % 60:02}"


def fine_clock(elapsed_ms: int) -> str:
    """Return a winning time, to the tenth of a second, rounded down as the clock is."""
    return clock(elapsed_ms) + decimal(elapsed_ms // 100 % 10 / 10, 1).removeprefix("0")


def allowed_range(field: str, allowed: range) -> str:
    limits = {"least": number(allowed[0]), "most": number(allowed[-1])}
    if field == "mines":
        return _("Pick a number of mines from {least} to {most}.", **limits)
    if field == "width":
        return _("Pick a width from {least} to {most}.", **limits)
    return _("Pick a height from {least} to {most}.", **limits)


def key_name(key: str) -> str:
    """Return the name of one of `Settings.keys`."""
    label = key.partition(":")[2]
    return _("Space") if label == " " else label.upper() if len(label.upper()) == 1 else label


def slider_value(key: str, value: int) -> str:
    return percent_text(value) if key == "volume" else seconds(value, 2)
