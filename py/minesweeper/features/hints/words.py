"""The messages of hints, odds, the adviser and training."""

from minesweeper.coach.checks import Objection
from minesweeper.wording.catalogue import _, phrase, sentences
from minesweeper.wording.coaching import nudge
from minesweeper.wording.pointing import ByPlace

stop_watching = phrase("Stop")
first_move = phrase("Your first cell is always safe. Start away from the edges to open the most.")
first_wrapped_move = phrase("Your first cell is always safe. Start anywhere.")
first_classic_move = phrase(
    "Your first cell is always safe, but it may be a number. Start anywhere."
)
odds_on = phrase("Cells near a number show their risk in percent. ✓ is safe, and ! is a mine.")
fair_odds_on = phrase("✓ is safe, and ! is a mine. A Fair game leaves nothing to chance.")
guess_freely = phrase("You have to guess, so any cell that doesn’t have to be a mine is safe.")
odds_off = phrase("Odds off.")
odds_not_exact = phrase(
    "The board is so tangled that these are estimates. You can still trust ✓ and !."
)
watch_on = phrase("The adviser is playing. Press Escape to stop it.")
not_the_daily = phrase("The adviser won’t play your first try at the daily board.")
watch_off = phrase("The adviser has stopped. Your turn.")


def held_back(against: Objection, point: ByPlace) -> str:
    """Say why training held a move back. The text refers to `rings_of(against.evidence)`."""
    return sentences(_("Not so fast."), nudge(against, point))
