"""The hidden cells that touch no number."""

from collections.abc import Iterator

from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position

_IS_OPEN = bytes(face <= Face.EIGHT for face in range(256))
_IS_HIDDEN = bytes(face == Face.HIDDEN for face in range(256))


def far_cells(position: Position) -> Iterator[Cell]:
    """Each row is one integer, with a byte for a cell: cell by cell, 200×200 would stall a page."""
    width, faces = position.grid.width, position.faces
    rows = [faces[start : start + width] for start in range(0, len(faces), width)]
    opened = (int.from_bytes(row.translate(_IS_OPEN)) for row in rows)
    beside = [0, *(row | row << 8 | row >> 8 for row in opened), 0]
    for y, row in enumerate(rows):
        near = beside[y] | beside[y + 1] | beside[y + 2]
        if far := int.from_bytes(row.translate(_IS_HIDDEN)) & ~near:
            yield from (y * width + x for x, is_far in enumerate(far.to_bytes(width)) if is_far)
