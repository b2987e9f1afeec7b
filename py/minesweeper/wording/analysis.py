"""What the solver says of a position."""

from minesweeper.coach.analysis import Finding
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import Odds
from minesweeper.wording import hints
from minesweeper.wording.catalogue import _, ngettext, phrase, sentences
from minesweeper.wording.cells import chance
from minesweeper.wording.pointing import ByMark, ByPlace

example = phrase("This is an example. Paste a position of your own, or paint one.")
mines_are_a_number = phrase("Give the number of mines on the whole board, or leave it empty.")
part_takes_no_count = phrase("This is only part of a board, so a mine count cannot be used.")
undone = phrase("Undone.")
nothing_to_undo = phrase("There is nothing to undo.")


def sides_are_numbers(most: int) -> str:
    return _("The width and the height are from 1 to {most}.", most=most)


def analysis(found: Finding, point: ByPlace) -> str:
    """It goes with `found.marks`. Unless a cell was asked about, the safe cells come first."""
    position, odds = point.position, found.odds
    if found.contradiction or odds is None:
        cause = found.contradiction and hints.contradiction(found.contradiction, point)
        return _("No layout fits: {cause}.", cause=cause)
    reason = hints.explain(found.answer, point) if found.answer else ""
    if found.asked is not None:
        return sentences(
            reason or _unproven(position, odds, odds.chances[found.asked]),
            odds_need_count(position, odds),
        )
    if odds.safe:
        return sentences(_safe_cells(odds, point), reason, odds_need_count(position, odds))
    if position.mines is None:
        return sentences(nothing_is_safe(position, odds), reason)
    return reason or _("Every safe cell is open.")


def nothing_is_safe(position: Position, odds: Odds) -> str:
    """For a position without a mine count."""
    if not odds_need_count(position, odds):
        return _("Every safe cell is open.")
    return _("The numbers alone show no safe cell. Exact odds and a guess need the mine count.")


def odds_need_count(position: Position, odds: Odds) -> str:
    hidden = position.faces.count(Face.HIDDEN) + position.faces.count(Face.FLAG)
    if position.mines is not None or hidden == len(odds.safe) + len(odds.mines):
        return ""
    return _("Exact odds need the mine count.")


def _safe_cells(odds: Odds, point: ByPlace) -> str:
    if isinstance(point, ByMark):
        return ngettext(
            "{count} cell is safe, shown in green.",
            "{count} cells are safe, shown in green.",
            len(odds.safe),
        )
    return ngettext("{count} cell is safe.", "{count} cells are safe.", len(odds.safe))


def _unproven(position: Position, odds: Odds, risk: float | None) -> str:
    if position.mines is None:
        return _("The numbers alone show nothing about that cell.")
    if odds.exact:
        return _(
            "Nothing proves that cell. Its chance of a mine is {risk}.", risk=chance(risk or 0)
        )
    return _(
        "No proof was found. That cell's chance of a mine is about {risk}.", risk=chance(risk or 0)
    )
