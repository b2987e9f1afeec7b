"""What the speed tools add to the Share sheet."""

from minesweeper.app.sheets import Share
from minesweeper.features.speed import SAVE_REPLAY


def offers(view):
    return [(SAVE_REPLAY, ".evf")] if isinstance(view.sheet, Share) else []
