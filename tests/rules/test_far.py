from random import Random

from minesweeper.rules.far import far_cells
from minesweeper.rules.grid import Grid
from minesweeper.rules.position import Face, Position


def test_far_cells_are_the_hidden_ones_with_no_open_neighbour():
    random, found = Random(1), 0
    for _ in range(200):
        grid = Grid(random.randint(1, 9), random.randint(1, 9))
        faces = random.choices([0, 8, Face.HIDDEN, Face.FLAG], [1, 1, 12, 2], k=grid.area)
        position = Position(grid, None, bytes(faces))
        expected = [
            cell
            for cell in position.hidden()
            if not any(position.face(other).is_open for other in grid.neighbours(cell))
        ]
        assert list(far_cells(position)) == expected
        found += len(expected)
    assert found > 500
