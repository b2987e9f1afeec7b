"""The command `minesweeper solve`."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import dataclass, replace

from minesweeper.cli.inspect import picture_facts
from minesweeper.cli.options import whole_number
from minesweeper.cli.reading import FILE_HELP, for_each_file, read
from minesweeper.cli.terminal import wait_for
from minesweeper.formats.posted.reading import PositionTextError
from minesweeper.formats.texts import as_position
from minesweeper.jobs import finish
from minesweeper.pictures.reading import PictureReading
from minesweeper.play.facing import Facing
from minesweeper.records.crop import Crop, as_crop, as_told
from minesweeper.records.parts import Side
from minesweeper.records.record import Origin, Record
from minesweeper.rules.board import SIDES
from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position
from minesweeper.solver.adviser import best_guess
from minesweeper.solver.answers import ContradictionError, Odds, Proof
from minesweeper.solver.edges import NOTHING_MORE, IfItEnds, Ring, if_it_ends
from minesweeper.solver.hints import way_to_a_safe_cell
from minesweeper.solver.odds import examine, weigh
from minesweeper.wording import analysis, hints, posted
from minesweeper.wording.catalogue import ngettext, sentences
from minesweeper.wording.cells import percent, place
from minesweeper.wording.pointing import ByPlace


@dataclass(frozen=True, slots=True)
class _Solution:
    position: Position
    odds: Odds
    best: Cell | None
    reason: str
    if_it_ends: IfItEnds = NOTHING_MORE
    assumed: str = ""
    picture: PictureReading | None = None


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=FILE_HELP)
    parser.add_argument(
        "--mines",
        type=whole_number(0, SIDES[-1] ** 2),
        metavar="N",
        help="if the text or picture has no count",
    )
    edges = parser.add_mutually_exclusive_group()
    edges.add_argument(
        "--whole",
        dest="cut",
        action="store_const",
        const=(),
        help="the text or picture shows the whole board",
    )
    edges.add_argument(
        "--cut",
        type=_sides,
        metavar="SIDES",
        help="the board goes on past these sides and ends at the others, as in right,bottom",
    )


def _sides(text: str) -> list[Side]:
    try:
        return [Side(name.strip()) for name in text.split(",")]
    except ValueError:
        raise ArgumentTypeError(f"give some of {','.join(Side)}") from None


def run(arguments: Namespace) -> int:
    def report(name: str) -> str:
        content, assumed, picture = read(name, arguments.mines)
        position = wait_for(as_position(content, None if picture else arguments.mines), "played")
        if isinstance(content, Record) and content.origin is not Origin.IMPORTED:
            assumed = sentences(assumed, posted.whole_board())
        position = as_told(position, arguments.cut, arguments.mines)
        assumed = sentences(assumed, posted.sides(position))
        solution = replace(_solve(position), assumed=assumed, picture=picture)
        return _as_json(name, solution) if arguments.json else _as_text(name, solution)

    return for_each_file(arguments.files, report)


def _solve(position: Position) -> _Solution:
    try:
        return _solve_part(position) if isinstance(position, Crop) else _solve_whole(position)
    except ContradictionError as error:
        raise PositionTextError(hints.contradiction(error, ByPlace(position))) from None


def _solve_whole(position: Position) -> _Solution:
    result = wait_for(examine(position), "counted")
    odds = finish(weigh(result))
    if odds.safe or position.mines is None:
        return _by_proof(position, odds, _steps(position, odds), NOTHING_MORE)
    if guess := wait_for(best_guess(result), "weighed"):
        return _Solution(position, odds, guess.cell, hints.explain(guess, ByPlace(position)))
    return _Solution(position, odds, None, "Every safe cell is open.")


def _solve_part(crop: Crop) -> _Solution:
    ring = Ring(crop)
    ringed = wait_for(ring.odds(), "counted")
    odds, steps = ring.seen_odds(ringed), _steps(ring.position, ringed)
    more = wait_for(if_it_ends(crop, odds), "counted")
    return _by_proof(crop, odds, [ring.seen_proof(step) for step in steps], more)


def _steps(position: Position, odds: Odds) -> list[Proof]:
    return wait_for(way_to_a_safe_cell(position, odds), "explained") if odds.safe else []


def _by_proof(position: Position, odds: Odds, steps: list[Proof], more: IfItEnds) -> _Solution:
    if not steps:
        return _Solution(position, odds, None, analysis.nothing_is_safe(position, odds, more), more)
    reasons = [hints.explain(step, ByPlace(position)) for step in steps]
    reason = sentences(*reasons, analysis.odds_need_count(position, odds, more))
    return _Solution(position, odds, steps[-1].safe[0], reason, more)


def _as_json(name: str, solution: _Solution) -> str:
    grid, odds = solution.position.grid, solution.odds
    crop, more, picture = as_crop(solution.position), solution.if_it_ends, solution.picture

    def proven(found: Odds | IfItEnds) -> dict[str, object]:
        named = {"safe": found.safe, "mines": found.mines}
        return {key: [grid.xy(cell) for cell in sorted(cells)] for key, cells in named.items()}

    best = None if solution.best is None else grid.xy(solution.best)
    facts = {"file": name, "p": grid.rows(odds.chances), "exact": odds.exact, "best": best}
    facts |= {"reason": solution.reason} | proven(odds)
    if picture:
        facts |= picture_facts(picture) | {"partial": bool(crop.cut)}
    facts |= {"cut": sorted(crop.cut), "unsure": sorted(crop.unsure), "if_whole": proven(more)}
    return json.dumps(facts | {"assumed": solution.assumed or None})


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
    lines.append(solution.reason)
    if question := analysis.edge_question(position, solution.if_it_ends):
        option = f"--cut {','.join(sorted(cut))}" if (cut := as_crop(position).cut) else "--whole"
        lines.append(analysis.only_if_it_ends(solution.if_it_ends, ByPlace(position)))
        lines.append(f"{question} If so, add {option}.")
    return "".join(line.rstrip() + "\n" for line in lines)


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
