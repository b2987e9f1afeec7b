"""Metasweeper's `.board` text, which holds a layout, what the player sees of it, or both."""

import re

from minesweeper.formats.posted.header import checked_size
from minesweeper.formats.posted.lines import FENCE, Line, plain_lines
from minesweeper.formats.posted.reading import PositionTextError, error_at
from minesweeper.formats.posted.symbols import shown
from minesweeper.jobs import Job
from minesweeper.records import Cause, Record, board_record
from minesweeper.records.bitmap import checked_layout
from minesweeper.rules import Face, Grid, Position

SECTION = re.compile(r"\[(real|view)\]", re.IGNORECASE)
_FIELD = re.compile(r"\W*(rows|columns|mines) ?: ?(\d{1,9})\W*", re.IGNORECASE)
_NUMBERS = {str(number): Face(number) for number in range(9)}
# The player could not see the mines that a loss shows, nor that a flag was wrong.
_COVERED = dict.fromkeys("U?X@⬜❓💥💣", Face.HIDDEN) | dict.fromkeys("F#🚩❌", Face.FLAG)
_FACES = {"real": _NUMBERS | dict.fromkeys("*💣", Face.MINE), "view": _NUMBERS | _COVERED}


def reading_board_text(text: str) -> Job[Record | Position]:
    """Return the player's view, or the layout if there is one and nothing is open in the view."""
    fields: dict[str, tuple[int, int]] = {}
    sections: dict[str, list[Line]] = {}
    section: list[Line] = []
    for line in (yield from plain_lines(text)):
        yield None
        if found := SECTION.fullmatch(line.text.strip(' \t,;"')):
            if (name := found[1].lower()) in sections:
                raise error_at(line.number, Cause.ROWS_APART, other=sections[name][0].number)
            section = sections[name] = [line]
        elif not sections and (found := _FIELD.fullmatch(line.text)):
            fields[found[1].lower()] = line.number, int(found[2])
        elif line.text.startswith(FENCE):
            section = []
        elif line.symbols:
            section.append(line)
    for key in ("rows", "columns", "mines"):
        if key not in fields or not sections:
            raise PositionTextError(Cause.NOT_A_NUMBER, key=key)
    mines, (at, width), (_, height) = fields["mines"][1], fields["columns"], fields["rows"]
    grid = checked_size(width, height, at)
    faces = {}
    for name, lines in sections.items():
        faces[name] = yield from _faces(lines, _FACES[name], grid, fields)
    if "view" in faces:
        view = Position(grid, mines, faces["view"])
        if view.has_open_cell or "real" not in faces:
            return view
    placed = Position(grid, mines, faces["real"]).showing(Face.MINE)
    if len(placed) != mines:
        raise PositionTextError(Cause.WRONG_MINE_COUNT, stated=mines, found=len(placed))
    return board_record(checked_layout(grid, placed))


def _faces(
    lines: list[Line], faces: dict[str, Face], grid: Grid, fields: dict[str, tuple[int, int]]
) -> Job[bytes]:
    rows, width, found = lines[1 : grid.height + 1], grid.width, bytearray()
    # Words may follow, but no further row.
    rows += [line for line in lines[len(rows) + 1 :][:1] if faces.keys() >= set(line.symbols)]
    for row in rows:
        yield None
        symbols = [symbol.upper() for symbol in row.symbols]
        if strange := next((symbol for symbol in symbols if symbol not in faces), None):
            raise error_at(row.number, Cause.NOT_A_CELL, symbol=shown(strange))
        if (cells := len(symbols)) != width:
            other = fields["columns"][0]
            raise error_at(row.number, Cause.WRONG_WIDTH, cells=cells, other=other, width=width)
        found += bytes(faces[symbol] for symbol in symbols)
    if len(rows) != grid.height:
        last, other = lines[len(rows)].number, fields["rows"][0]
        raise error_at(last, Cause.WRONG_HEIGHT, rows=len(rows), other=other, height=grid.height)
    return bytes(found)
