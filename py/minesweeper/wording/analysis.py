"""What the solver says of a position."""

from minesweeper.coach.analysis import Finding
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import Odds
from minesweeper.wording import hints
from minesweeper.wording.catalogue import _, ngettext, sentences
from minesweeper.wording.cells import chance
from minesweeper.wording.pointing import ByPlace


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
        count = ngettext("{count} cell is safe.", "{count} cells are safe.", len(odds.safe))
        return sentences(count, reason, odds_need_count(position, odds))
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
