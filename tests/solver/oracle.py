"""Slow and plain answers, sharing no code with the solver, and positions to ask them about."""

from functools import cache
from itertools import combinations
from random import Random

from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.position import Face, Position
from tests.rules.shapes import touching


def hidden_cells(position):
    return [cell for cell, face in enumerate(position.faces) if face > Face.EIGHT]


def number(grid, mines, cell):
    return len(mines & touching(grid)[cell])


def all_layouts(position):
    near = touching(position.grid)
    layouts = list(map(frozenset, combinations(hidden_cells(position), position.mines)))
    for cell, face in enumerate(position.faces):
        if face <= Face.EIGHT:
            layouts = [mines for mines in layouts if len(mines & near[cell]) == face]
    return layouts


def can_satisfy(position, clues, given, *, count_mines=False):
    """Whether mines can be laid to meet these numbers, `given` that some cells are 1 or 0."""
    hidden = set(hidden_cells(position))
    around = {clue: hidden & touching(position.grid)[clue] for clue in clues}
    cells = list(dict.fromkeys(c for clue in clues for c in around[clue] if c not in given))
    elsewhere = len(hidden - given.keys()) - len(cells)

    def search(laid, rest, changed):
        for clue in changed:
            mines = sum([laid.get(cell, 0) for cell in around[clue]])
            if not mines <= position.faces[clue] <= mines + len(around[clue].difference(laid)):
                return False
        if rest:
            beside = [clue for clue in around if rest[0] in around[clue]]
            return any(search(laid | {rest[0]: mine}, rest[1:], beside) for mine in (0, 1))
        return not count_mines or 0 <= position.mines - sum(laid.values()) <= elsewhere

    return search(given, cells, around)


def most_wins(grid, layouts, closed, first=None):
    """How many of the layouts the best strategy wins, if it must start by opening `first`."""
    if len(layouts) == 1 and first is None:
        return 1

    def after(cell):
        by_number = {}
        for mines in layouts:
            if cell not in mines:
                by_number.setdefault(number(grid, mines, cell), []).append(mines)
        return sum(most_wins(grid, part, closed - {cell}) for part in by_number.values())

    if first is not None:
        return after(first)
    free = closed.difference(*layouts)
    return after(min(free)) if free else max(map(after, closed))


def scattered(grid, mines, opened, random):
    """A position with numbers strewn at random, and the mines that it was made from."""
    cells = random.sample(range(grid.area), mines + opened)
    layout = Layout(grid, frozenset(cells[:mines]))
    faces, numbers = bytearray([Face.HIDDEN]) * grid.area, layout.numbers()
    for cell in cells[mines:]:
        faces[cell] = numbers[cell]
    return Position(grid, mines, bytes(faces)), layout.mines


@cache
def small_position(seed, most_hidden=12):
    random = Random(seed)
    grid = Grid(random.randint(1, 6), random.randint(2, 5))
    hidden = random.randint(1, min(grid.area, most_hidden))
    return scattered(grid, random.randint(0, min(hidden, 6)), grid.area - hidden, random)[0]
