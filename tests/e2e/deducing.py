"""Works out mines and safe cells from a board as the page shows it."""

from dataclasses import dataclass


def around(cell):
    x, y = cell
    return [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def shown_mines(board, hexadecimal, columns):
    """Return a saved layout's mines as (x, y) on a screen that shows so many `columns`."""
    width, height, _ = map(int, board.split("x"))
    bits = "".join(f"{int(digit, 16):04b}" for digit in hexadecimal)
    mines = [(n % width, n // width) for n, bit in enumerate(bits) if bit == "1"]
    return frozenset(mines if columns == width else ((height - 1 - y, x) for x, y in mines))


def deduce(cells):
    """The safe cells and the mines that single numbers prove."""
    closed = {cell for cell, state in cells.items() if state in ("hidden", "flagged")}
    clues = [(int(n), closed.intersection(around(c))) for c, n in cells.items() if n.isdigit()]
    safe, mines, known = set(), set(), -1
    while known != len(safe | mines):
        known = len(safe | mines)
        for number, near in clues:
            if len(near - safe) == number:
                mines |= near - safe
            if len(near & mines) == number:
                safe |= near - mines
    return safe, mines


@dataclass
class Spot:
    """A 1, its mine, and its other hidden neighbours."""

    one: tuple
    mine: tuple
    safe: list


def spots(cells):
    mines = deduce(cells)[1]
    for one in sorted(cell for cell, state in cells.items() if state == "1"):
        hidden = {cell for cell in around(one) if cells.get(cell) == "hidden"}
        if hidden & mines and len(hidden - mines) >= 2:
            yield Spot(one, *(hidden & mines), sorted(hidden - mines))
