# Reads each number on its own.
import random

from minesweeper.api import Face, Flag


def move(position):
    for cell in range(position.grid.area):
        number = position.face(cell)
        hidden = position.around(cell, Face.HIDDEN)
        if number.is_open and hidden:
            flags = position.around(cell, Face.FLAG)
            mines = number - len(flags)
            if mines == 0:
                return hidden
            if mines == len(hidden):
                return [Flag(each) for each in hidden]
    return random.choice(position.hidden())


# Try next: Score it, and review a lost game.
# Was there a safe cell that it missed?
# Bot 3 finds many of those.
