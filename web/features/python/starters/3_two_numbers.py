# Compares two numbers that share cells.
import random

from minesweeper.api import Face, Flag


def clues(position):
    """Sets of cells, and the mines in each."""
    for cell in range(position.grid.area):
        number = position.face(cell)
        hidden = position.around(cell, Face.HIDDEN)
        if number.is_open and hidden:
            flags = position.around(cell, Face.FLAG)
            yield set(hidden), number - len(flags)


def move(position):
    # Against an empty clue, a number is read alone.
    known = [(set(), 0), *clues(position)]
    for a, in_a in known:
        for b, in_b in known:
            # If b's extra mines fill its own cells,
            # the shared cells hold all of a's.
            if a != b and in_b - in_a == len(b - a):
                flags = [Flag(c) for c in sorted(b - a)]
                return flags + sorted(a - b)
    return random.choice(position.hidden())


# Try next: its guesses are still blind. Keep
# away from numbers that need many mines.
# Then see bot 4.
