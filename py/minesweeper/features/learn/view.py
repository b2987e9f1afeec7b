"""What the list of lessons and drills shows."""

from typing import NamedTuple

from minesweeper.app.sheets import Item


class LearnPanel(NamedTuple):
    lessons: tuple[Item, ...]
    drills: tuple[Item, ...]
