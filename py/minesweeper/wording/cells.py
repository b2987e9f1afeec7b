"""Names for cells, amounts and times."""

from minesweeper.play.facing import Facing
from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position

_STATES = {
    Face.BLANK: "blank",
    Face.HIDDEN: "hidden",
    Face.FLAG: "flagged",
    Face.MINE: "mine",
    Face.HIT_MINE: "mine, exploded",
    Face.FLAGGED_MINE: "mine, flagged",
    Face.WRONG_FLAG: "wrong flag",
}


def state(face: Face) -> str:
    return _STATES.get(face) or str(face.value)


def state_at(position: Position, cell: Cell) -> str:
    return "question mark" if cell in position.questions else state(position.face(cell))


def place(facing: Facing, cell: Cell) -> str:
    x, y = facing.xy(cell)
    return f"row {y + 1}, column {x + 1}"


def size(facing: Facing) -> str:
    return f"{amount(facing.columns, 'column')} by {amount(facing.rows, 'row')}"


def cell_name(position: Position, facing: Facing, cell: Cell, remark: str = "") -> str:
    """The state comes first, so that a listener can move on as soon as it is heard."""
    return f"{state_at(position, cell)}, {remark and remark + ', '}{place(facing, cell)}"


def amount(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(elapsed_ms: int) -> str:
    """Rounded down, to agree with the clock."""
    minutes, rest_ms = divmod(elapsed_ms, 60_000)
    if minutes:
        return f"{amount(minutes, 'minute')} {amount(rest_ms // 1000, 'second')}"
    return f"{rest_ms // 1000}.{rest_ms % 1000 // 10:02} seconds"


def percent(fraction: float) -> int:
    """Of something uncertain, so never 0 or 100."""
    return min(99, max(1, round(100 * fraction)))


def chance(fraction: float) -> str:
    return "under 1%" if fraction < 0.005 else f"{percent(fraction)}%"
