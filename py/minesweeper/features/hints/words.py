"""The messages of hints, odds, the adviser and training."""

from minesweeper.coach.checks import Objection
from minesweeper.wording.catalogue import _, phrase, sentences
from minesweeper.wording.coaching import nudge
from minesweeper.wording.pointing import ByPlace

stop_watching = phrase("Stop")
hint_why = phrase("Why?")
hint_play = phrase("Play it")
first_move = phrase(
    "The first cell is always safe. Start anywhere; away from the edges opens the most."
)
first_classic_move = phrase(
    "The first cell is always safe, but it may be a number. Start anywhere."
)
odds_on = phrase(
    "Cells by a number show their chance of a mine, in percent: ✓ is safe and ! is a mine."
)
odds_off = phrase("Odds off.")
odds_not_exact = phrase("Too tangled to count: ✓ and ! are proven, but the chances are not exact.")
watch_on = phrase("The adviser is playing; press Escape to stop it.")
not_the_daily = phrase("The adviser does not play your first try at the daily board.")
watch_off = phrase("The adviser has stopped; the game is yours.")


def held_back(against: Objection, point: ByPlace) -> str:
    """Say why training held a move back. The text refers to `rings_of(against.evidence)`."""
    return sentences(_("Held back."), nudge(against, point))
