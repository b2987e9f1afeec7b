"""The reader of the grid in a text, in whatever notation."""

import unicodedata
from contextlib import suppress
from itertools import filterfalse
from math import inf
from typing import NamedTuple

from minesweeper.formats.posted.cutting import Cutting, Table, cuttings, wide_gap
from minesweeper.formats.posted.evidence import Evidence
from minesweeper.formats.posted.header import Header, checked_size
from minesweeper.formats.posted.labels import with_letters_hidden, without_doubtful_labels
from minesweeper.formats.posted.lines import plain_lines
from minesweeper.formats.posted.meanings import MOST_SYMBOLS, Fit, bare_mine, best_fits, plain_fit
from minesweeper.formats.posted.passages import Passage, find_passage
from minesweeper.formats.posted.prose import Remarks, remarks_in
from minesweeper.formats.posted.reading import (
    ROW_NUMBER,
    Assumption,
    CountOnLine,
    Meaning,
    PositionTextError,
    Reading,
    Role,
    RowNumbers,
    TwoReadingsError,
    error_at,
)
from minesweeper.formats.posted.rows import Rows, count_in_figures, pick_rows
from minesweeper.formats.posted.sides import framed_sides, without_dotted_ends, without_dotted_lines
from minesweeper.formats.posted.symbols import DIGITS, EMPTY, PLAIN, habit_of, is_known, shown
from minesweeper.jobs import Job, mapping
from minesweeper.records import Cause, board_record
from minesweeper.records.bitmap import checked_layout
from minesweeper.records.crop import Side, cells_along, cropped
from minesweeper.rules import SIDES, Face, Grid, Position

_RULE_SYMBOLS = frozenset(" -_~")
_FEWEST_OF_A_STRANGE_LETTER = 3


class _Post(NamedTuple):
    rows: Rows
    header: Header | None
    remarks: Remarks
    mines: int | None
    """The mine count that the header or the caller gave."""
    cut: frozenset[Side]
    framed: frozenset[Side]


def reading_grid(text: str, mines: int | None = None) -> Job[Reading]:
    """Read a text's grid. `mines` stands in for a header's count, and must agree with it."""
    passage = yield from find_passage((yield from plain_lines(text)))
    if not passage.header and (lettered := (yield from with_letters_hidden(passage.lines))):
        with suppress(PositionTextError):
            post = yield from _post_of(passage._replace(lines=lettered[0]), mines)
            evidence, fits = yield from _best_attempt(post)
            if not (yield from evidence.broken_in_a_part(fits[0].blanks)):
                content, assumed = yield from _with_or_without_labels(post)
                return Reading(content, (lettered[1], *assumed))
    return (yield from _with_or_without_labels((yield from _post_of(passage, mines))))


def _with_or_without_labels(post: _Post) -> Job[Reading]:
    """Read the rows. If their first column fits both as cells and as row numbers, ask."""
    rows = post.rows
    is_settled = post.header or rows.are_labelled or rows.columns
    if not is_settled and (lines := without_doubtful_labels(rows.lines)):
        labelled = post._replace(rows=rows._replace(lines=lines, are_labelled=True))
        as_cells = yield from _possible_readings(post)
        is_whole_board = any(not isinstance(each.content, Position) for each in as_cells)
        if not is_whole_board and (found := (yield from _possible_readings(labelled))):
            content, assumed = found[0]
            as_labels = Reading(content, (RowNumbers(len(lines)), *assumed))
            if not as_cells and len(found) == 1:
                return as_labels
            if as_cells:
                raise TwoReadingsError(Cause.LABELS_OR_CELLS, ROW_NUMBER, as_labels, as_cells[0])
            post = labelled
    evidence, fits = yield from _best_attempt(post)
    readings = yield from mapping(lambda fit: _reading(post, evidence, fit), fits)
    if len(readings) > 1:
        symbol = max(fits[0].blanks ^ fits[1].blanks)
        raise TwoReadingsError(Cause.TWO_MEANINGS, symbol, *readings)
    return readings[0]


def _possible_readings(post: _Post) -> Job[list[Reading]]:
    """Return the readings that break no number."""
    with suppress(PositionTextError):
        evidence, fits = yield from _best_attempt(post)
        return [_reading(post, evidence, fit) for fit in fits if fit.is_possible]
    return []


def _post_of(passage: Passage, mines: int | None) -> Job[_Post]:
    header = passage.header
    if header and header.mines is not None:
        mines = _agreed(CountOnLine(header.line, header.mines), mines)
    # Under a header, dots are cells.
    lines, cut = (passage.lines, set()) if header else without_dotted_lines(passage.lines)
    rows = yield from pick_rows(passage._replace(lines=lines))
    bare, ends = (rows.lines, set()) if header else without_dotted_ends(rows.lines)
    framed = framed_sides(lines, bare, are_labelled=rows.are_labelled) if bare else set()
    remarks = yield from remarks_in(passage.words)
    rows, cut = rows._replace(lines=bare), cut | ends
    post = _Post(rows, header, remarks, None if cut else mines, frozenset(cut), frozenset(framed))
    _check_height(post)
    return post


def _open_sides(post: _Post, grid: Grid) -> frozenset[Side]:
    """Return the sides that no frame or size shows to be real. A count in words comes later."""
    if post.header or post.mines is not None:
        return frozenset()
    if post.remarks.is_called_a_part(grid):
        return frozenset(Side)
    if (post.rows.figures or post.remarks.states_size()) and not post.cut:
        return frozenset()
    # People draw a box round a part too, and say so in words of their own.
    return frozenset(Side) if post.remarks.unclear else frozenset(Side) - post.framed


def _check_height(post: _Post) -> None:
    lines, header = post.rows.lines, post.header
    if header and len(lines) != (height := header.grid.height):
        last = [header.line, *(line.number for line in lines)][min(len(lines), height + 1)]
        raise error_at(last, Cause.WRONG_HEIGHT, rows=len(lines), other=header.line, height=height)
    if not header and len(lines) < 2:
        # One line alone is a position only in the symbols of `.mine` text.
        symbols = set(lines[0].symbols if lines else ())
        is_position = post.mines is not None or (symbols & DIGITS and symbols - DIGITS - {"."})
        if not (symbols and is_position and symbols <= DIGITS | PLAIN.keys()):
            raise PositionTextError(Cause.NO_ROWS)
    if len(lines) > SIDES[-1]:
        checked_size(len(lines[0].symbols), len(lines), lines[0].number)


def _best_attempt(post: _Post) -> Job[tuple[Evidence, list[Fit]]]:
    """Return the first cutting that the numbers allow, or else one for the solver to fault."""
    rows, header, failed = post.rows, post.header, None
    width = header.grid.width if header else rows.columns.width if rows.columns else None
    found = yield from cuttings(rows, width)
    for cutting in found:
        if any(len(row) != (width or len(cutting.table[0])) for row in cutting.table):
            continue
        evidence, fits = yield from _attempt(post, cutting)
        best = fits[0]
        spaces_are_blanks = best.blanks == {EMPTY} and "0" not in evidence.cells
        if cutting.is_tentative and not (spaces_are_blanks and best.is_possible and best.floods):
            continue
        if width is None and EMPTY not in best.roles and wide_gap(rows.lines):
            raise error_at(rows.lines[0].number, Cause.SIDE_BY_SIDE)
        _check_no_rule_is_a_row(post, cutting.table, best)
        if best.is_possible:
            return evidence, fits
        # Spaces that break a number are more likely a row that was cut short.
        if EMPTY not in best.roles or (cutting is found[0] and not cutting.is_tentative):
            failed = failed or (evidence, fits)
    if failed:
        evidence, fits = failed
        for symbol in filterfalse(is_known, evidence.symbols):
            raise _not_a_cell(post, evidence, symbol)
        return evidence, fits
    table = next(each.table for each in found if not any(EMPTY in row for row in each.table))
    other = header.line if header else rows.columns_line or rows.lines[0].number
    width = width or len(table[0])
    y = next((y for y, row in enumerate(table) if len(row) != width), 0)
    line, cells = rows.lines[y].number, len(table[y])
    raise error_at(line, Cause.WRONG_WIDTH, cells=cells, other=other, width=width)


def _attempt(post: _Post, cutting: Cutting) -> Job[tuple[Evidence, list[Fit]]]:
    table = cutting.table
    grid = checked_size(len(table[0]), len(table), post.rows.lines[0].number)
    evidence = Evidence(grid, [symbol for row in table for symbol in row], _open_sides(post, grid))
    yield None
    _check_symbols(post, evidence)
    given = post.remarks.legend
    mine = None if given.keys() & evidence.cells.keys() else bare_mine(evidence)
    if mine and post.mines in (None, len(evidence.cells[mine])):
        return evidence, [Fit(0, {mine: Role.MINE}, is_possible=True, floods=True)]
    if cutting.is_tentative:
        given = given | {EMPTY: Role.BLANK}
    plain = yield from plain_fit(evidence, given, post.mines)
    fits = [plain] if plain else (yield from best_fits(evidence, given, post.mines))
    covered = [symbol for symbol, role in fits[0].roles.items() if role is not Role.BLANK]
    could_be_mines = covered and all(habit_of(symbol).mine <= 1 for symbol in covered)
    is_counted = post.mines in (None, len(evidence.having(covered)))
    if could_be_mines and is_counted and not (plain and post.mines is not None):
        yield None
        if evidence.are_all_the_mines(covered):
            roles = {**fits[0].roles, **dict.fromkeys(covered, Role.MINE)}
            fits = [fits[0]._replace(roles=roles)]
    return evidence, fits


def _check_symbols(post: _Post, evidence: Evidence) -> None:
    """Refuse a symbol that looks like a slip: a rare letter, or any strange one in `.mine` text."""
    is_mine_text = post.header and evidence.cells.keys() & {"H", "h"}
    by_rarity = sorted(evidence.symbols, key=lambda s: (is_known(s), len(evidence.cells[s])))
    for symbol in by_rarity:
        category = unicodedata.category(symbol[0])
        if category == "Cs":
            raise PositionTextError(Cause.NOT_TEXT)
        is_rare = len(evidence.cells[symbol]) < _FEWEST_OF_A_STRANGE_LETTER and not is_known(symbol)
        is_slip = symbol.isalnum() and len(symbol) == 1 and (is_rare or is_mine_text)
        is_said = symbol in PLAIN or symbol in post.remarks.legend
        if len(by_rarity) > MOST_SYMBOLS + len(PLAIN.keys() & by_rarity) // 2 or (
            not is_said and (is_slip or category[0] in "CM")
        ):
            raise _not_a_cell(post, evidence, symbol)


def _not_a_cell(post: _Post, evidence: Evidence, symbol: str) -> PositionTextError:
    line = post.rows.lines[evidence.cells[symbol][0] // evidence.grid.width]
    return error_at(line.number, Cause.NOT_A_CELL, symbol=shown(symbol))


def _check_no_rule_is_a_row(post: _Post, table: Table, fit: Fit) -> None:
    """Refuse dashes that fill whole rows and are nowhere else, as they may be a border."""
    if post.header or post.rows.are_labelled or Role.MINE in fit.roles.values():
        return
    for symbol in _RULE_SYMBOLS.intersection(fit.roles).difference(post.remarks.legend):
        places = [y for y, row in enumerate(table) if symbol in row]
        others = [each for each in fit.roles if each != symbol and habit_of(each).hidden < inf]
        is_only_hidden = Role.HIDDEN not in map(fit.roles.get, others)
        is_plain = fit.floods if symbol in fit.blanks else is_only_hidden
        if not is_plain and all(set(table[y]) == {symbol} for y in places):
            raise error_at(post.rows.lines[places[0]].number, Cause.ROW_OR_RULE)


def _reading(post: _Post, evidence: Evidence, fit: Fit) -> Reading:
    grid, roles, mines = evidence.grid, fit.roles, post.mines
    assumed: list[Assumption] = [
        Meaning(symbol, role)
        for symbol, role in sorted(roles.items(), key=lambda each: each[1].value)
        if role is not PLAIN.get(symbol) or _could_be_a_frame(symbol, evidence, fit)
    ]
    figure = count_in_figures(post.rows.figures, grid)
    if placed := evidence.having(symbol for symbol in roles if roles[symbol] is Role.MINE):
        if figure and figure.mines not in (len(placed), grid.width, grid.height):
            raise PositionTextError(Cause.WRONG_MINE_COUNT, stated=figure.mines, found=len(placed))
        return Reading(board_record(checked_layout(grid, list(placed))), tuple(assumed))
    faces = bytearray(grid.area)
    for symbol, cells in evidence.cells.items():
        face = Face[roles[symbol].name] if symbol in roles else int(symbol)
        for cell in cells:
            faces[cell] = face
    if figure:
        assumed += [figure] if mines is None else []
        mines = _agreed(figure, mines)
    elif mines is None and (said := post.remarks.mine_count(grid, faces.count(Face.FLAG))):
        is_part = post.cut or post.remarks.parts or fit.goes_on or not post.remarks.states_count()
        room = faces.count(Face.HIDDEN) + faces.count(Face.FLAG)
        if not isinstance(said, CountOnLine):
            assumed.append(said)
        elif not evidence.open_sides or (said.mines <= room and not is_part):
            assumed.append(said)
            mines = said.mines
    has_margins = _has_margins(post, evidence, fit.blanks)
    position = Position(grid, mines, bytes(faces))
    part = cropped(position, post.cut, unsure=evidence.open_sides, has_margins=has_margins)
    return Reading(part, tuple(assumed))


def _has_margins(post: _Post, evidence: Evidence, blanks: frozenset[str]) -> bool:
    """Tell whether the blanks down a side may be an indent, or dots for "it goes on"."""
    spaces, dots = evidence.having(blanks & {EMPTY}), evidence.having(blanks & set(".·"))
    for side, inward in ((Side.LEFT, 1), (Side.RIGHT, -1)):
        column = cells_along(evidence.grid, [side])
        is_a_run = side in post.cut or {cell + inward for cell in column} <= dots
        if column <= spaces or (column <= dots and is_a_run):
            return True
    return False


def _could_be_a_frame(symbol: str, evidence: Evidence, fit: Fit) -> bool:
    """Return whether `symbol` is a `#` that keeps to the edges, while another is hidden too."""
    if symbol != "#" or list(fit.roles.values()).count(Role.HIDDEN) < 2:
        return False
    return all(len(evidence.grid.neighbours(cell)) < 8 for cell in evidence.cells[symbol])


def _agreed(stated: CountOnLine, given: int | None) -> int:
    if given not in (None, stated.mines):
        raise error_at(stated.line, Cause.TWO_MINE_COUNTS, stated=stated.mines, given=given)
    return stated.mines
