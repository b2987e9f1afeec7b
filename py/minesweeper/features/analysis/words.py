"""The messages of the solver's page."""

from minesweeper.coach.analysis import Finding
from minesweeper.rules import Cell, Position
from minesweeper.solver.answers import Odds
from minesweeper.wording import hints
from minesweeper.wording.analysis import edge_question, nothing_is_safe, odds_need_count
from minesweeper.wording.catalogue import _, ngettext, phrase, phrase_about, sentences
from minesweeper.wording.cells import chance
from minesweeper.wording.pointing import ByMark, ByPlace

example = phrase("This is an example. Paste a position of your own, or paint one.")
mines_are_a_number = phrase("Give the number of mines on the whole board, or leave it empty.")
count_makes_it_whole = phrase("With a mine count, this is taken as the whole board.")
undone = phrase("Undone.")
nothing_to_undo = phrase("There is nothing to undo.")
title = phrase("Solver")
sides_are_numbers = phrase_about("The width and the height are from 1 to {most}.")


def analysis(found: Finding, point: ByPlace) -> str:
    """Say what the solver found, of the cell asked about or else of the safe cells.

    The text refers to `found.marks`.
    """
    position, odds, more = point.position, found.odds, found.if_it_ends
    if found.contradiction or odds is None:
        cause = found.contradiction and hints.contradiction(found.contradiction, point)
        return _("No layout fits: {cause}.", cause=cause)
    reason = hints.explain(found.answer, point) if found.answer else ""
    # One question at a time: the count can wait until the edges are settled.
    count = "" if edge_question(position, more) else odds_need_count(position, odds, more)
    if found.asked in more.safe:
        return _("That cell is safe only if the board ends here.")
    if found.asked in more.mines:
        return _("That cell has to be a mine only if the board ends here.")
    if found.asked is not None:
        return sentences(reason or _unproven(position, odds, found.asked), count)
    if odds.safe:
        return sentences(_safe_cells(odds, point), reason, count)
    if position.mines is None:
        return sentences(nothing_is_safe(position, odds, more), reason)
    return reason or _("Every safe cell is open.")


def _safe_cells(odds: Odds, point: ByPlace) -> str:
    if isinstance(point, ByMark):
        return ngettext(
            "{count} cell is safe, shown in green.",
            "{count} cells are safe, shown in green.",
            len(odds.safe),
        )
    return ngettext("{count} cell is safe.", "{count} cells are safe.", len(odds.safe))


def _unproven(position: Position, odds: Odds, cell: Cell) -> str:
    if position.mines is None:
        return _("The numbers alone show nothing about that cell.")
    risk = chance(odds.chances[cell] or 0)
    if odds.exact:
        return _("Nothing proves that cell. Its chance of a mine is {risk}.", risk=risk)
    return _("No proof was found. That cell's chance of a mine is about {risk}.", risk=risk)
