"""What the menu says of the puzzles."""

from minesweeper.wording.catalogue import _


def progress(*, solved: int, total: int) -> str:
    return _("{solved} of {total}", solved=solved, total=total)
