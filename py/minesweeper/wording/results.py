"""What the card says at once of a game's end."""

from minesweeper.rules import Board, Position
from minesweeper.wording import labels
from minesweeper.wording.catalogue import _, pgettext, phrase
from minesweeper.wording.cells import percent_text

won = phrase("You won!")
lost = phrase("You hit a mine")
no_guesses = phrase("No guesses")
with_help = phrase("With help")


def time(elapsed_ms: int) -> tuple[str, str]:
    return labels.fine_clock(elapsed_ms), pgettext("under a winning time", "your time")


def cleared(position: Position, board: Board) -> str:
    """Say how much of the safe ground is open, rounded down, so that a loss is never 100%."""
    share = 100 * position.open_mask().bit_count() // (board.grid.area - board.mines)
    return _("{share} cleared", share=percent_text(share))
