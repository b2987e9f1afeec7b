"""The rows and cells that are in the DOM, and what each cell last showed."""

from collections.abc import Callable, Sequence

import js

from minesweeper.browser.dom import Element
from minesweeper.rules.grid import Cell, Grid
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import Odds
from minesweeper.wording.cells import cell_name
from minesweeper.wording.help import odds_label

_FACE_NAMES = [
    str(face.value) if face.is_open else face.name.lower().replace("_", "-") for face in Face
]


class CellNodes:
    def __init__(self, element: Element, grid: Grid) -> None:
        self.grid = grid
        self._element = element
        self._rows: dict[int, Element] = {}
        self._cells: dict[int, dict[int, Element]] = {}
        self._columns: dict[int, Sequence[int]] = {}
        self._drawn: dict[int, dict[int, object]] = {}
        self._template = _create("gridcell", "cell")
        element.replaceChildren()

    def get(self, cell: Cell) -> Element | None:
        x, y = self.grid.xy(cell)
        return self._cells.get(y, {}).get(x)

    def mount(self, columns: range, rows: range, cursor: Cell) -> None:
        """Have exactly these cells and the cursor's in the DOM, in reading order."""
        wanted: dict[int, Sequence[int]] = dict.fromkeys(rows, columns)
        x, y = self.grid.xy(cursor)
        if x not in wanted.get(y, ()):
            wanted[y] = sorted([*wanted.get(y, ()), x])
        _reconcile(self._element, self._rows, sorted(wanted), _create_row)
        self._cells = {y: self._cells.get(y, {}) for y in wanted}
        self._drawn = {y: self._drawn.get(y, {}) for y in wanted}
        for y, xs in wanted.items():
            if self._columns.get(y) != xs:
                for x in _reconcile(self._rows[y], self._cells[y], xs, self._create_cell):
                    self._drawn[y].pop(x, None)
        self._columns = wanted

    def paint(self, position: Position, odds: Odds | None) -> None:
        """Draw by difference: one path serves a move, a new game and a scroll."""
        faces = position.faces
        for y, nodes in self._cells.items():
            start, drawn = y * self.grid.width, self._drawn[y]
            for x, node in nodes.items():
                cell = start + x
                label = odds_label(odds, cell) if odds and faces[cell] >= Face.HIDDEN else None
                look = (faces[cell], label) if label else faces[cell]
                if drawn.get(x) != look:
                    if label or isinstance(drawn.get(x), tuple):
                        node.setAttribute("data-odds", label[0] if label else "")
                    drawn[x] = look
                    self._paint_cell(node, cell, position.face(cell), label[1] if label else "")

    def _paint_cell(self, node: Element, cell: Cell, face: Face, remark: str) -> None:
        node.setAttribute("data-face", _FACE_NAMES[face])
        node.setAttribute("aria-label", cell_name(self.grid, cell, face, remark))

    def _create_cell(self, x: int) -> Element:
        node = self._template.cloneNode()
        node.setAttribute("aria-colindex", x + 1)
        node.style.left = f"{x}em"
        return node


def _create(role: str, class_name: str) -> Element:
    node = js.document.createElement("div")
    node.setAttribute("role", role)
    node.className = class_name
    return node


def _create_row(y: int) -> Element:
    node = _create("row", "row")
    node.setAttribute("aria-rowindex", y + 1)
    node.style.top = f"{y}em"
    return node


def _reconcile(
    parent: Element,
    children: dict[int, Element],
    wanted: Sequence[int],
    create: Callable[[int], Element],
) -> set[int]:
    """Add and remove children, never moving one, which would drop its focus. Return the removed."""
    removed = children.keys() - wanted
    for key in removed:
        children.pop(key).remove()
    following = None
    for key in reversed(wanted):
        if key not in children:
            children[key] = create(key)
            parent.insertBefore(children[key], following)
        following = children[key]
    return removed
