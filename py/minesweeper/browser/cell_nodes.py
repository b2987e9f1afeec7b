"""The rows and cells that are in the DOM, and what each cell last showed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import js

from minesweeper.browser.dom import Element
from minesweeper.play.facing import Facing
from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import Odds
from minesweeper.wording.cells import cell_name
from minesweeper.wording.help import odds_label

_FACE_NAMES = [
    str(face.value) if face.is_open else face.name.lower().replace("_", "-") for face in Face
]
_HIDDEN = int(Face.HIDDEN)


@dataclass(frozen=True, slots=True)
class Scene:
    """All that decides how the cells look."""

    position: Position
    odds: Odds | None = None
    dims_finished: bool = False


class CellNodes:
    def __init__(self, element: Element, facing: Facing) -> None:
        self._facing = facing
        self._element = element
        self._rows: dict[int, Element] = {}
        self._cells: dict[int, dict[int, Element]] = {}
        self._columns: dict[int, Sequence[int]] = {}
        self._drawn: dict[int, dict[int, tuple[int, str, str]]] = {}
        self._scene: Scene | None = None
        self._new_rows: set[int] = set()
        self._template = _create("gridcell", "cell")
        self._template.tabIndex = -1  # So that a screen reader's own cursor can bring ours along.
        element.replaceChildren()

    def get(self, cell: Cell) -> Element | None:
        x, y = self._facing.xy(cell)
        return self._cells.get(y, {}).get(x)

    def drop(self, cell: Cell) -> None:
        """Take out a mounted cell, for the next `mount` to make anew."""
        x, y = self._facing.xy(cell)
        self._cells[y].pop(x).remove()
        del self._drawn[y][x], self._columns[y]

    def mount(self, columns: range, rows: range, cursor: Cell) -> None:
        """Have exactly these cells and the cursor's in the DOM, in reading order."""
        wanted: dict[int, Sequence[int]] = dict.fromkeys(rows, columns)
        x, y = self._facing.xy(cursor)
        if x not in wanted.get(y, ()):
            wanted[y] = sorted([*wanted.get(y, ()), x])
        _reconcile(self._element, self._rows, sorted(wanted), _create_row)
        self._cells = {y: self._cells.get(y, {}) for y in wanted}
        self._drawn = {y: self._drawn.get(y, {}) for y in wanted}
        for y, xs in wanted.items():
            if self._columns.get(y) != xs:
                self._new_rows.add(y)
                for x in _reconcile(self._rows[y], self._cells[y], xs, self._create_cell):
                    self._drawn[y].pop(x, None)
        self._columns = wanted

    def paint(self, scene: Scene) -> None:
        """Draw by difference: one path serves a move, a new game and a scroll."""
        for y in self._cells.keys() & (self._rows_that_differ(scene) | self._new_rows):
            self._paint_row(y, scene)
        self._scene, self._new_rows = scene, set()

    def _rows_that_differ(self, scene: Scene) -> set[int]:
        last = self._scene
        if not last or last.odds is not scene.odds or last.dims_finished != scene.dims_finished:
            return set(self._cells)
        old, new, facing = last.position, scene.position, self._facing
        rows = {facing.xy(cell)[1] for cell in old.questions ^ new.questions}
        if old.faces != new.faces:
            # A number's look can depend on the rows beside it, mounted or not.
            reach = (-1, 0, 1) if scene.dims_finished else (0,)
            for y in {y + dy for y in self._cells for dy in reach if 0 <= y + dy < facing.rows}:
                if facing.faces(old, y) != facing.faces(new, y):
                    rows.update(y + dy for dy in reach)
        return rows

    def _paint_row(self, y: int, scene: Scene) -> None:
        position, odds, cells, drawn = (
            scene.position,
            scene.odds,
            self._facing.row(y),
            self._drawn[y],
        )
        for x, node in self._cells[y].items():
            cell = cells[x]
            face, extra, chance, remark = position.faces[cell], "", "", ""
            if face >= _HIDDEN:
                extra = "question" if cell in position.questions else ""
                if odds:
                    chance, remark = odds_label(odds, cell)
            elif face and scene.dims_finished and not position.has_work(cell):
                extra = "finished"
            last = drawn.get(x, (-1, "", ""))
            if last != (face, extra, chance):
                drawn[x] = face, extra, chance
                node.setAttribute("data-face", _FACE_NAMES[face])
                node.setAttribute("aria-label", cell_name(position, self._facing, cell, remark))
                if extra != last[1]:
                    _set_or_remove(node, "data-extra", extra)
                if chance != last[2]:
                    _set_or_remove(node, "data-odds", chance)

    def _create_cell(self, x: int) -> Element:
        node = self._template.cloneNode()
        node.setAttribute("aria-colindex", x + 1)
        node.style.left = f"{x}em"
        return node


def _set_or_remove(node: Element, name: str, value: str) -> None:
    if value:
        node.setAttribute(name, value)
    else:
        node.removeAttribute(name)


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
