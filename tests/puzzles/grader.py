"""Grades a puzzle from its plain description. It imports nothing of the game.

To prove a cell, it supposes the opposite and bends the other mines to fit the clues chosen so far.
If that works, any proof must also take one of the clues that the bent layout breaks.
"""

from itertools import product


def touch(shape, width, height, first, second):
    across, down = abs(first[0] - second[0]), abs(first[1] - second[1])
    if shape == "knight":
        return across * down == 2
    if shape == "hex":
        half_cells = abs(2 * first[0] + first[1] % 2 - 2 * second[0] - second[1] % 2)
        return (half_cells, down) in ((2, 0), (1, 1))
    if shape == "wrap":
        across, down = min(across, width - across), min(down, height - down)
    return max(across, down) == 1


def bent(clues, mines, fixed):
    """Mines that fit `clues`, and differ from `mines` only outside `fixed`. None if none do."""
    broken = [(cells, need) for cells, need in clues if len(cells & mines) != need]
    if not broken:
        return mines
    cells, need = min(broken, key=lambda clue: len(clue[0] - fixed))
    surplus = len(cells & mines) - need
    movable = (cells & mines if surplus > 0 else cells - mines) - fixed
    if len(movable) < abs(surplus):
        return None
    alike = {}
    for cell in sorted(movable):
        alike.setdefault(tuple(cell in others for others, _ in clues), []).append(cell)
    for _, group in sorted(alike.items(), key=lambda item: sum(item[0])):
        if (found := bent(clues, mines ^ {group[0]}, fixed | {group[0]})) is not None:
            return found
        fixed = fixed.union(group)
    return None


def is_proven(cell, mines, chosen, others, room):
    """Tell whether `chosen`, with at most `room` of `others`, leaves this cell no choice."""
    layout = bent(chosen, mines ^ {cell}, frozenset([cell]))
    if layout is None or not room:
        return layout is None
    for clue in [(cells, need) for cells, need in others if len(cells & layout) != need]:
        others = [other for other in others if other != clue]
        if is_proven(cell, mines, [*chosen, clue], others, room - 1):
            return True
    return False


def rounds(shape, rows, given, silent, uses_count=True):
    """The size of each round. The last is 0 if a guess is needed."""
    width, height = len(rows[0]), len(rows)
    board = frozenset(product(range(width), range(height)))
    mines = frozenset((x, y) for x, y in board if rows[y][x] == "*")
    given, silent = (frozenset(map(tuple, cells)) for cells in (given, silent))
    assert mines.isdisjoint(given | silent)
    near = {a: frozenset(b for b in board if touch(shape, width, height, a, b)) for a in board}
    unknown, sizes = board - given, []
    while unknown - mines:
        reaches = {near[cell] & unknown for cell in board - unknown - mines - silent}
        reaches |= {unknown} if uses_count else set()
        clues = [(cells, len(cells & mines)) for cells in reaches if cells]
        size, suspects = 1, unknown
        while not (proven := {c for c in suspects if is_proven(c, mines, [], clues, size)}):
            size += 1
            if size == 3:
                suspects = {cell for cell in unknown if is_proven(cell, mines, clues, [], 0)}
            if not suspects:
                return [*sizes, 0]
        sizes.append(size)
        unknown -= proven
    return sizes


def rounds_of_puzzle(puzzle, uses_count=True):
    width, height = puzzle.grid.width, puzzle.grid.height
    signs = "".join(".*"[cell in puzzle.layout.mines] for cell in range(width * height))
    rows = [signs[start : start + width] for start in range(0, len(signs), width)]
    given, silent = ([(c % width, c // width) for c in cs] for cs in (puzzle.given, puzzle.silent))
    return rounds(puzzle.grid.shape.value, rows, given, silent, uses_count)


def depth_of(puzzle, uses_count=True):
    """The puzzle's depth, or None if it needs a guess."""
    sizes = rounds_of_puzzle(puzzle, uses_count)
    return max(sizes) if all(sizes) else None
