"""`minesweeper solve`."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import dataclass, replace

from minesweeper.cli.options import add_json, whole_number
from minesweeper.cli.pictures import picture_facts
from minesweeper.cli.reading import for_each_file, read_any
from minesweeper.cli.terminal import wait_for
from minesweeper.pictures.reading import PictureReading
from minesweeper.play.facing import Facing
from minesweeper.records.crop import Crop
from minesweeper.records.position_text import as_position
from minesweeper.records.posted.reading import PositionTextError
from minesweeper.records.record import Origin, Record
from minesweeper.rules.board import SIDES
from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position
from minesweeper.solver.adviser import best_guess
from minesweeper.solver.answers import ContradictionError, Odds
from minesweeper.solver.hints import way_to_a_safe_cell
from minesweeper.solver.left_out import odds_without
from minesweeper.solver.odds import examine, odds_of
from minesweeper.solver.survey import Survey
from minesweeper.wording import analysis, hints, pictures, posted
from minesweeper.wording.catalogue import ngettext, sentences
from minesweeper.wording.cells import percent, place
from minesweeper.wording.pointing import ByPlace


@dataclass(frozen=True, slots=True)
class _Solution:
    position: Position
    odds: Odds
    best: Cell | None
    reason: str
    assumed: str = ""
    picture: PictureReading | None = None


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a position, screenshot, board, replay, link or folder; - is standard input",
    )
    parser.add_argument(
        "--mines",
        type=whole_number(0, SIDES[-1] ** 2),
        metavar="N",
        help="if the text or picture has no count",
    )
    add_json(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    def report(name: str) -> str:
        found = read_any(name, arguments.mines)
        if isinstance(found, PictureReading):
            solution = _solve(found.position(arguments.mines), found)
            assumed = sentences(pictures.assumed(found), pictures.left_out(found))
        else:
            content, assumptions = found
            solution = _solve(wait_for(as_position(content, arguments.mines), "played"))
            is_board = isinstance(content, Record) and content.origin is not Origin.IMPORTED
            assumed = sentences(posted.assumed(assumptions), posted.whole_board() * is_board)
            if isinstance(content, Crop):
                assumed = sentences(assumed, posted.crop(content))
        solution = replace(solution, assumed=assumed)
        return _as_json(name, solution) if arguments.json else _as_text(name, solution)

    return for_each_file(arguments.files, report)


def _solve(position: Position, picture: PictureReading | None = None) -> _Solution:
    try:
        result = wait_for(examine(position), "counted")
    except ContradictionError as error:
        raise PositionTextError(hints.contradiction(error, ByPlace(position))) from None
    odds = odds_of(result)
    if picture:
        odds = picture.odds_of_closed(odds)
    elif isinstance(position, Crop):
        odds = odds_without(odds, position.left_out)
    return _Solution(position, odds, *_advice(position, result, odds), picture=picture)


def _advice(position: Position, result: Survey, odds: Odds) -> tuple[Cell | None, str]:
    if odds.safe:
        steps = wait_for(way_to_a_safe_cell(position, odds), "explained")
        reason = " ".join(hints.explain(step, ByPlace(position)) for step in steps)
        best = next(cell for cell in steps[-1].safe if cell in odds.safe)
        return best, sentences(reason, analysis.odds_need_count(position, odds))
    if position.mines is None:
        return None, analysis.nothing_is_safe(position, odds)
    if guess := wait_for(best_guess(result), "weighed"):
        return guess.cell, hints.explain(guess, ByPlace(position))
    return None, "Every safe cell is open."


def _as_json(name: str, solution: _Solution) -> str:
    grid, odds = solution.position.grid, solution.odds
    return json.dumps(
        {
            "file": name,
            "p": grid.rows(odds.chances),
            "exact": odds.exact,
            "best": None if solution.best is None else grid.xy(solution.best),
            "reason": solution.reason,
            "safe": [grid.xy(cell) for cell in sorted(odds.safe)],
            "mines": [grid.xy(cell) for cell in sorted(odds.mines)],
            "assumed": solution.assumed or None,
            **(picture_facts(solution.picture) if solution.picture else {}),
        }
    )


def _as_text(name: str, solution: _Solution) -> str:
    position, odds, grid = solution.position, solution.odds, solution.position.grid
    labels = [_label(solution, cell) for cell in range(grid.area)]
    mines, legend = "no mine count", "? not certain"
    if position.mines is not None:
        mines = ngettext("{count} mine", "{count} mines", position.mines)
        legend = "% chance of a mine"
    lines = [
        f"{name}: {grid.width}x{grid.height}, {mines}",
        *filter(None, [solution.assumed]),
        "     " + "".join(f"{x + 1:^4}" for x in range(grid.width)),
        "    +" + "-" * 4 * grid.width,
        *(f"{y:3} |{''.join(row)}" for y, row in enumerate(grid.rows(labels), 1)),
        f"S safe ({len(odds.safe)}), * mine ({len(odds.mines)}), {legend}, > best move",
    ]
    if not odds.exact and position.mines is not None:
        lines.append("Too tangled to count: S and * are proven, but the percentages are not exact.")
    if solution.best is not None:
        lines.append(f"Best move: open {place(Facing(grid), solution.best)}.")
    return "".join(line.rstrip() + "\n" for line in [*lines, solution.reason])


def _label(solution: _Solution, cell: Cell) -> str:
    odds, chance = solution.odds, solution.odds.chances[cell]
    face = (solution.picture or solution.position).faces[cell]
    if Face(face).is_open:
        text = str(face or ".")
    elif cell in odds.safe or cell in odds.mines:
        text = "S" if cell in odds.safe else "*"
    else:
        text = "?" if chance is None else f"{percent(chance)}%"
    return f"{'>' if cell == solution.best else ' '}{text:3}"
