"""The rows and cells that are in the DOM, and what each cell last showed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import compress, count, groupby
from operator import ne
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import js

from minesweeper.app.view import NO_OVERLAY, Marks, Overlay
from minesweeper.browser.dom import SetAttributes
from minesweeper.play.facing import Facing
from minesweeper.rules import Cell, Face, Position
from minesweeper.wording.catalogue import series
from minesweeper.wording.cells import place, state, state_at
from minesweeper.wording.solving import odds_remark, odds_sign

if TYPE_CHECKING:
    from minesweeper.solver.answers import Odds

_FACE_NAMES = [
    str(face.value) if face.is_open else face.name.lower().replace("_", "-") for face in Face
]
_PARTS = ["cell open", *(f"cell open digit digit-{digit}" for digit in range(1, 9))]
_PARTS += [f"cell {name}" for name in _FACE_NAMES[len(_PARTS) : Face.SILENT]]
_PARTS += ["cell open silent"]
_LOOK_ATTRIBUTES = "data-face\tpart\tdata-extra\tdata-odds\tdata-count"
_HIDDEN, _HIT_MINE = int(Face.HIDDEN), int(Face.HIT_MINE)
_STRETCH = 128
_MOST_PICKED = 400
"""Once more cells than this have changed, it is quicker to look at all that are mounted."""


class Scene(NamedTuple):
    """All that decides how the cells look."""

    position: Position
    odds: Odds | None = None
    dims_finished: bool = False
    overlay: Overlay = NO_OVERLAY


_Look: TypeAlias = tuple[int, str, str, str, str]
"""A face, any `data-extra`, `data-odds` and `data-count`, and any state that an overlay speaks."""
_PLAIN_LOOKS = [(int(face), "", "", "", "") for face in Face]


class _Row:
    def __init__(self, facing: Facing, y: int) -> None:
        cells, (left, top) = facing.row(y), facing.row_start(y)
        first, last = sorted([cells[0], cells[-1]])
        self.cells, self.span = list(cells), slice(first, last + 1, abs(cells.step))
        self._columns_of_span = range(len(cells))[:: 1 if cells.step > 0 else -1]
        self.element = js.document.createElement("div")
        self.element.className = "row"
        self.element.setAttribute("role", "row")
        self.element.setAttribute("aria-rowindex", y + 1)
        self.element.style.cssText = f"left: {left}em; top: {top}em"
        self._child = self.element.children.item
        self._is_hit = False
        self.index = "0"
        """How many mounted rows follow it."""
        self.columns: Sequence[int] = ()
        self.indexes: dict[int, str] = {}
        """Each mounted column's index among the children, as text."""
        self.drawn: dict[int, _Look] = {}
        self.nodes: dict[int, js.Element] = {}
        """The elements that have been asked for. Most cells never need a proxy."""
        self.places: dict[int, str] = {}
        """How each cell's name ends, kept so that a flood need not word them all."""

    def node(self, x: int) -> js.Element:
        if x not in self.nodes:
            self.nodes[x] = self._child(self.columns.index(x))
        return self.nodes[x]

    def changed(self, before: bytes, after: bytes) -> Iterable[int]:
        """Return the mounted columns whose faces differ."""
        before, after = before[self.span], after[self.span]
        if before == after:
            return ()
        return filter(
            self.drawn.__contains__, compress(self._columns_of_span, map(ne, before, after))
        )

    def follow_hit(self, faces: bytes) -> None:
        """Mark the row if it has the fatal mine, whose ring reaches past it."""
        if self._is_hit != (_HIT_MINE in faces[self.span]):
            self._is_hit = not self._is_hit
            self.element.classList.toggle("hit", self._is_hit)

    def remove(self, x: int) -> None:
        self.node(x).remove()
        self.columns = [each for each in self.columns if each != x]
        del self.nodes[x], self.drawn[x], self.places[x]


class CellNodes:
    def __init__(
        self,
        element: js.Element,
        facing: Facing,
        set_attributes: SetAttributes,
        *,
        has_parts: bool,
        is_puzzle: bool,
    ) -> None:
        """Empty `element`. With `has_parts`, cells get parts for a host's styles, at a cost."""
        self._facing, self._has_parts = facing, has_parts
        self._element = element
        self._rows: dict[int, _Row] = {}
        self._scene: Scene | None = None
        self._set_attributes = set_attributes
        self._unnamed: list[tuple[Scene, _Row, list[int]]] = []
        self._states = [series([state(face), ""]) for face in Face]
        """How the name of a cell with each face begins."""
        if is_puzzle:
            self._states[Face.BLANK] = series(["0", ""])
        element.replaceChildren()

    def get(self, cell: Cell) -> js.Element | None:
        x, y = self._facing.xy(cell)
        row = self._rows.get(y)
        return row.node(x) if row and x in row.drawn else None

    def drop(self, cell: Cell) -> None:
        """Take out a mounted cell, for the next `mount` to make anew."""
        self.name_cells()
        x, y = self._facing.xy(cell)
        self._rows[y].remove(x)

    def mount(self, scene: Scene, columns: range, rows: range, cursor: Cell) -> None:
        """Have exactly these cells and the cursor's in the DOM, in reading order.

        No node that stays is moved, which would drop its focus.
        """
        self.name_cells()
        wanted: dict[int, Sequence[int]] = dict.fromkeys(rows, columns)
        x, y = self._facing.xy(cursor)
        if x not in wanted.get(y, ()):
            wanted[y] = sorted([*wanted.get(y, ()), x])
        for y in self._rows.keys() - wanted:
            self._rows.pop(y).element.remove()
        following = None
        for index, y in enumerate(sorted(wanted, reverse=True)):
            if y not in self._rows:
                self._rows[y] = _Row(self._facing, y)
                self._element.insertBefore(self._rows[y].element, following)
            following, self._rows[y].index = self._rows[y].element, str(index)
            if self._rows[y].columns != wanted[y]:
                self._mount_row(scene, self._rows[y], wanted[y])

    def paint(self, scene: Scene) -> None:
        """Draw by difference: one path serves a move, a new game, an undo and a replay.

        The cells keep their old names until `name_cells`.
        """
        last, self._scene = self._scene, scene
        if scene is last:
            return
        if not last or last.odds is not scene.odds or _ways(last) != _ways(scene):
            stale = self._mounted(None)
        elif any(_ways(scene)) or last.position.questions != scene.position.questions:
            stale = self._mounted(_stale_cells(last, scene))
        elif (before := last.position.faces) != (after := scene.position.faces):
            stale = [(row, xs) for row in self._rows.values() if (xs := row.changed(before, after))]
        else:
            return
        self.name_cells()
        lines: list[str] = []
        for row, columns in stale:
            lines += self._repaint(scene, row, columns)
            row.follow_hit(scene.position.faces)
        self._write(_LOOK_ATTRIBUTES, lines)

    def name_cells(self) -> None:
        """Give the cells that were painted the names that a screen reader speaks."""
        unnamed, self._unnamed = self._unnamed, []
        lines = [
            f"{row.index}\t{row.indexes[x]}\t{self._name(scene, row, x)}"
            for scene, row, columns in unnamed
            for x in columns
        ]
        self._write("aria-label", lines)

    def _write(self, attributes: str, lines: list[str]) -> None:
        if lines:
            self._set_attributes(self._element, "\n".join([attributes, *lines]))

    def _name(self, scene: Scene, row: _Row, x: int) -> str:
        cell, (face, extra, chance, _, spoken) = row.cells[x], row.drawn[x]
        if not (extra or chance or spoken):
            return self._states[face] + row.places[x]
        remark = odds_remark(scene.odds, cell) if chance and scene.odds else ""
        parts = spoken or state_at(scene.position, cell), remark, row.places[x]
        return series([*filter(None, parts)])

    def _mounted(self, cells: set[Cell] | None) -> list[tuple[_Row, Iterable[int]]]:
        """Return the rows and columns of those cells that are mounted, or with None of all."""
        if cells is None:
            return [(row, row.drawn) for row in self._rows.values()]
        rows, places = self._rows, map(self._facing.xy, cells)
        return [(rows[y], [x]) for x, y in places if y in rows and x in rows[y].drawn]

    def _mount_row(self, scene: Scene, row: _Row, wanted: Sequence[int]) -> None:
        """Give a row these cells. New ones go in as runs of HTML, which is far faster."""
        for x in set(row.columns).difference(wanted):
            row.remove(x)
        following = None
        runs = [(is_old, list(xs)) for is_old, xs in groupby(wanted, row.drawn.__contains__)]
        for is_old, xs in reversed(runs):
            if is_old:
                following = xs[0]
                continue
            markup = "".join(self._markup(scene, row, x, row.cells[x]) for x in xs)
            if following is None:
                row.element.insertAdjacentHTML("beforeend", markup)
            else:
                row.node(following).insertAdjacentHTML("beforebegin", markup)
        row.columns = wanted
        row.indexes = dict(zip(wanted, map(str, count()), strict=False))
        row.follow_hit(scene.position.faces)

    def _markup(self, scene: Scene, row: _Row, x: int, cell: Cell) -> str:
        """Return a cell's HTML, all our own text. `tabindex` lets a screen reader focus it."""
        face, extra, chance, figure, _ = row.drawn[x] = _look(scene, cell)
        row.places[x] = place(self._facing, cell)
        kind = "cell odd" if sum(self._facing.xy(cell)) % 2 else "cell"
        return (
            f'<div role="gridcell" class="{kind}" tabindex="-1" aria-colindex="{x + 1}" '
            f'data-face="{_FACE_NAMES[face]}" aria-label="{self._name(scene, row, x)}"'
            + (f' part="{_PARTS[face]}"' if self._has_parts else "")
            + _details(extra, chance, figure)
            + "></div>"
        )

    def _repaint(self, scene: Scene, row: _Row, columns: Iterable[int]) -> list[str]:
        """Note these cells' new looks, and return their lines for `setAttributes`."""
        cells, position, faces = row.cells, scene.position, scene.position.faces
        describe = scene.overlay.describe
        is_plain = not (scene.odds or scene.dims_finished or position.questions or describe)
        drawn, has_parts, lines, painted = row.drawn, self._has_parts, [], []
        for x in columns:
            last = drawn[x]
            look = _PLAIN_LOOKS[faces[cells[x]]] if is_plain else _look(scene, cells[x])
            if look is not last and look != last:
                drawn[x] = face, extra, chance, figure, _ = look
                line = f"{row.index}\t{row.indexes[x]}\t{_FACE_NAMES[face]}"
                if has_parts or extra != last[1] or chance != last[2] or figure != last[3]:
                    line += f"\t{_PARTS[face] if has_parts else ''}\t{extra}\t{chance}\t{figure}"
                lines.append(line)
                painted.append(x)
        self._unnamed.append((scene, row, painted))
        return lines


def picture_of(scene: Scene, marks: Marks, cell: Cell) -> str:
    """Return the HTML of a copy of a cell, with no name or role."""
    face, extra, chance, figure, _ = _look(scene, cell)
    classes = " ".join(name for name, cells in marks.items() if cell in cells)
    details = _details(extra, chance, figure)
    return f'<i class="cell {classes}" data-face="{_FACE_NAMES[face]}"{details}></i>'


def _details(extra: str, chance: str, figure: str) -> str:
    return (
        (extra and f' data-extra="{extra}"')
        + (chance and f' data-odds="{chance}"')
        + (figure and f' data-count="{figure}"')
    )


def _ways(scene: Scene) -> tuple[object, ...]:
    """Return the ways in which a cell's look depends on more than its own face."""
    return scene.dims_finished, scene.overlay.describe


def _stale_cells(last: Scene, scene: Scene) -> set[Cell] | None:
    """Return the cells whose look may have changed, or None if they are many."""
    old, new = last.position, scene.position
    changed: list[Cell] = []
    for start in range(0, len(new.faces), _STRETCH) if old.faces != new.faces else ():
        before, after = old.faces[start : start + _STRETCH], new.faces[start : start + _STRETCH]
        if before != after:
            changed += [start + n for n, face in enumerate(after) if face != before[n]]
        if len(changed) > _MOST_PICKED:
            return None
    stale = {*changed, *(old.questions ^ new.questions)}.union(*map(new.grid.neighbours, changed))
    for name in {*last.overlay.marks, *scene.overlay.marks}:
        had, has = (each.overlay.marks.get(name, frozenset()) for each in (last, scene))
        stale |= had ^ has
    return stale


def _look(scene: Scene, cell: Cell) -> _Look:
    position, (marks, describe) = scene.position, scene.overlay
    face = position.faces[cell]
    figure, spoken = describe(position, marks, cell) if describe else ("", "")
    if face >= _HIDDEN:
        chance = odds_sign(scene.odds, position, cell) if scene.odds else ""
        return face, "question" if cell in position.questions else "", chance, figure, spoken
    is_finished = (
        scene.dims_finished and position.shows_number(cell) and not position.has_work(cell)
    )
    return face, "finished" if is_finished else "", "", figure, spoken
