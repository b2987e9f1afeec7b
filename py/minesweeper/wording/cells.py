"""Names for cells, amounts and times."""

from minesweeper.rules.grid import Cell, Grid
from minesweeper.rules.position import Face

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


def place(grid: Grid, cell: Cell) -> str:
    x, y = grid.xy(cell)
    return f"row {y + 1}, column {x + 1}"


def cell_name(grid: Grid, cell: Cell, face: Face, remark: str = "") -> str:
    """The state comes first, so that a listener can move on as soon as it is heard."""
    return f"{state(face)}, {remark and remark + ', '}{place(grid, cell)}"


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
