"""The text of the solver's features: the hint button, odds, watching and no-guess dealing."""

from typing import TYPE_CHECKING

from minesweeper.rules.grid import Cell
from minesweeper.wording.cells import percent

if TYPE_CHECKING:
    from minesweeper.solver.answers import Odds

HINT = "Hint"
HINT_WHY = "Hint: why?"
HINT_PLAY = "Hint: play it"
FIRST_MOVE = "The first cell is always safe. Start anywhere; away from the edges opens the most."
START_AT_THE_MARK = "Start at the marked cell, where the cursor is now: it is safe."
LAST_GAME_WAITS = " Your last game is waiting in the menu."
NOT_IN_A_GAME = "Hints are for a game that is being played."
THINKING = "Working it out…"
SOLVER_FAILED = "The solver could not run. Check your connection, then try again."

ODDS_ON = "Each hidden cell shows its chance of a mine, in percent: ✓ is safe and ! is a mine."
ODDS_OFF = "Odds off."
ODDS_NOT_EXACT = "Too tangled to count: ✓ and ! are proven, but the chances are not exact."

WATCH_ON = "The adviser is playing; press Escape to stop it."
WATCH_OFF = "The adviser has stopped; the game is yours."

DEALING = "Finding a board that needs no guess…"
STILL_DEALING = "Still finding a board; press Escape to cancel."
REPAIRED = "This board needs no guess. Some mines were moved to make it so."
NO_BOARD = "No such board was found that needs no guess. Use fewer mines, or switch No guess off."
CANCELLED = "Cancelled."


def odds_label(odds: "Odds", cell: Cell) -> tuple[str, str]:
    """What a hidden cell shows, and what is said of it."""
    if cell in odds.safe:
        return "safe", "safe"
    if cell in odds.mines:
        return "mine", "certainly a mine"
    risk = percent(odds.chances[cell] or 0)
    return (f"{risk}", f"{risk}% risk") if odds.exact else (f"~{risk}", f"about {risk}% risk")
