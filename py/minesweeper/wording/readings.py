"""What the player can ask to hear: the cells around the cursor, its row, and the game."""

from itertools import groupby

from minesweeper.play.facing import Facing
from minesweeper.play.round import Round, Stage
from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position
from minesweeper.wording.cells import amount, duration, place, size, state_at
from minesweeper.wording.speech import mines_left

_SHORTEST_RUN = 3
_STAGES = {
    Stage.FRESH: "Not started",
    Stage.RUNNING: "Playing",
    Stage.PAUSED: "Paused",
    Stage.WON: "Won",
    Stage.LOST: "Lost",
    Stage.EXHIBIT: "On show",
}


def around(position: Position, facing: Facing, cell: Cell) -> str:
    """The counts come first, as they are often all that is needed."""
    x, y = facing.xy(cell)

    def at(dx: int, dy: int) -> str:
        other = facing.cell(x + dx, y + dy)
        return "edge" if other is None else state_at(position, other)

    def line(dy: int) -> str:
        return ", ".join(at(dx, dy) for dx in (-1, 0, 1)) if 0 <= y + dy < facing.rows else "edge"

    hidden, flagged = (len(position.around(cell, face)) for face in (Face.HIDDEN, Face.FLAG))
    return (
        f"{at(0, 0).capitalize()}, touching {hidden or 'no'} hidden and {flagged or 'no'} flagged. "
        f"Above: {line(-1)}. Left: {at(-1, 0)}. Right: {at(1, 0)}. Below: {line(1)}."
    )


def row(position: Position, facing: Facing, cell: Cell) -> str:
    """A run ends with its column, not its length: "3 hidden" would sound like a 3."""
    y = facing.xy(cell)[1]
    parts: list[str] = []
    column = 0
    for name, run in groupby(state_at(position, each) for each in facing.row(y)):
        length = len(list(run))
        column += length
        parts += [f"{name} to column {column}"] if length >= _SHORTEST_RUN else [name] * length
    return f"Row {y + 1}: {', '.join(parts)}."


def game(current: Round, facing: Facing, elapsed_ms: int | None) -> str:
    position = current.position
    facts = [mines_left(position), f"{amount(position.faces.count(Face.HIDDEN), 'cell')} hidden"]
    if elapsed_ms and current.stage is not Stage.FRESH:
        facts.append(duration(elapsed_ms))
    return (
        f"{_STAGES[current.stage]}: {', '.join(facts)}. "
        f"The board is {size(facing)}, and the cursor is at {place(facing, current.cursor)}."
    )
