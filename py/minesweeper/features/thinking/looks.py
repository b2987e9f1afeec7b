"""What the tools make of a cell, for the eye and for the ear."""

from minesweeper.app.view import Marks
from minesweeper.features.thinking import words
from minesweeper.features.thinking.supposing import Breaks, Supposition
from minesweeper.rules import Cell, Face, Position


def pencil_marks(supposed: Supposition, breaks: Breaks) -> Marks:
    marks = {
        "if-safe": supposed.safe,
        "if-mine": supposed.mines,
        "crowded": breaks.crowded,
        "cramped": breaks.cramped,
    }
    return {name: cells for name, cells in marks.items() if cells}


def pencilled(position: Position, marks: Marks, cell: Cell) -> tuple[str, str]:
    """Describe a cell for `Overlay`, with its number as it is."""
    return "", _by_pencil(marks, cell, str(position.faces[cell]))


def counted_down(position: Position, marks: Marks, cell: Cell) -> tuple[str, str]:
    """Describe a cell for `Overlay`, with its number less the flags around it."""
    number = position.faces[cell]
    flags = len(position.around(cell, Face.FLAG)) if Face.ONE <= number <= Face.EIGHT else 0
    if not flags:
        return pencilled(position, marks, cell)
    state = words.counted(number, number - flags)
    return str(number - flags).replace("-", "−"), _by_pencil(marks, cell, state) or state


def _by_pencil(marks: Marks, cell: Cell, number: str) -> str:
    for name, state in words.PENCILLED.items():
        if cell in marks.get(name, ()):
            return state()
    for name, broken in words.BROKEN.items():
        if cell in marks.get(name, ()):
            return broken(number)
    return ""
