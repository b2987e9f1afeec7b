"""What the menu says of the puzzles."""

from minesweeper.wording.catalogue import phrase

progress = phrase("{solved} of {total}")
