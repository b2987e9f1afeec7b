"""A grader that tries every set of clues on every way to lay mines. It shares no code with ours."""

from itertools import combinations

from tests.rules.shapes import touching


def fits(clues):
    """Tell whether mines can be laid so that each of these (cells, mines) is right."""
    if not all(0 <= mines <= len(cells) for cells, mines in clues):
        return False
    clues = [clue for clue in clues if clue[0]]
    if len(clues) < 2:
        return True
    cell = min(min(clues, key=lambda clue: len(clue[0]))[0])
    return any(fits(supposing(clues, cell, is_mine)) for is_mine in (0, 1))


def supposing(clues, cell, is_mine):
    return [(cells - {cell}, mines - (is_mine and cell in cells)) for cells, mines in clues]


def proven_by(clues):
    cells = set().union(*(cells for cells, _ in clues))
    return {cell for cell in cells if not all(fits(supposing(clues, cell, m)) for m in (0, 1))}


def clues_of(grid, mines, numbers, unknown):
    """The count of mines, and each of these numbers that touches an unknown cell."""
    reaches = {frozenset(unknown), *(touching(grid)[cell] & unknown for cell in numbers)}
    return [(cells, len(cells & mines)) for cells in reaches if cells]


def hang_together(clues):
    reached = set(clues[0][0])
    for _ in clues:
        reached.update(*(cells for cells, _ in clues if cells & reached))
    return all(cells <= reached for cells, _ in clues)


def smallest_round(clues, targets):
    """The smallest size that proves any of `targets` and those that it proves, or 0 and none."""
    for size in range(1, len(clues) + 1):
        sets = filter(hang_together, combinations(clues, size))
        if proven := targets & set().union(*map(proven_by, sets)):
            return size, proven
        if size == 2 and not targets & proven_by(clues):
            break
    return 0, set()


def naive_rounds(layout, given, silent=()):
    """The size of each round. The last is 0 if a guess is needed."""
    grid, mines = layout.grid, layout.mines
    everything = set(range(grid.area))
    unknown, sizes = everything - set(given), []
    while unknown - mines and 0 not in sizes:
        numbers = everything - unknown - mines - set(silent)
        size, proven = smallest_round(clues_of(grid, mines, numbers, unknown), unknown)
        sizes.append(size)
        unknown -= proven
    return sizes
