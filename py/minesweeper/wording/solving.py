"""The messages about the solver's work on a game: no-guess dealing and the odds on cells."""

from typing import TYPE_CHECKING

from minesweeper.rules import Cell, Face, Position
from minesweeper.wording.catalogue import _, phrase
from minesweeper.wording.cells import percent

if TYPE_CHECKING:
    from minesweeper.solver.answers import Odds

start_at_the_mark = phrase("Start at the marked cell. It’s safe.")
not_in_a_game = phrase("That only works during a game.")
hint_why = phrase("Why?")
hint_play = phrase("Play it")
thinking = phrase("Working it out…")


dealing = phrase("Finding a board that needs no guess…")
dealing_deep = phrase("Making a deep board…")
still_dealing = phrase("Still looking for a board. Press Escape to cancel.")
repaired = phrase("This board needs no guess, though some mines had to move.")
no_board = phrase("Couldn’t find a no-guess board like that. Try fewer mines, or allow guessing.")
no_deep_board = phrase(
    "Couldn’t make a deep board like that. Try a bigger one, with mines in about a fifth of it."
)
cancelled = phrase("Cancelled.")


def far_odds(odds: "Odds", position: Position) -> str:
    """Say the chance of a mine that is shared by all the cells that touch no number."""
    far = (
        cell for cell in position.far_cells() if cell not in odds.safe and cell not in odds.mines
    )
    if (cell := next(far, None)) is None or not _has_chance(odds, position, cell):
        return ""
    return _("Away from the numbers: {risk}.", risk=odds_remark(odds, cell))


def odds_sign(odds: "Odds", position: Position, cell: Cell) -> str:
    """Return the sign for a hidden cell's odds. A sign that begins with `far` is not drawn."""
    if cell in odds.safe:
        return "safe"
    if cell in odds.mines:
        return "mine"
    if not _has_chance(odds, position, cell):
        return ""
    is_near = any(position.faces[cell + step] <= Face.EIGHT for step in position.grid.steps[cell])
    far = "" if is_near else "far "
    return f"{far}{'' if odds.exact else '~'}{percent(odds.chances[cell] or 0)}"


def odds_remark(odds: "Odds", cell: Cell) -> str:
    """Return a hidden cell's odds in words, for its spoken name."""
    if cell in odds.safe:
        return _("safe")
    if cell in odds.mines:
        return _("must be a mine")
    risk = percent(odds.chances[cell] or 0)
    if odds.exact:
        return _("{percent}% risk", percent=risk)
    return _("about {percent}% risk", percent=risk)


def _has_chance(odds: "Odds", position: Position, cell: Cell) -> bool:
    return position.mines is not None and odds.chances[cell] is not None
