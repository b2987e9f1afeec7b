"""The page prints only advice that holds."""

import re
from itertools import product
from random import Random
from statistics import mean

import pytest

from minesweeper.rules.board import DEFAULT_BOARD
from minesweeper.rules.game import Game
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Open
from minesweeper.site.build import find_sources

PAGE = (find_sources() / "index.html").read_text("utf-8")
CELL = re.compile(r'class="cell( safe)?" data-face="(\w+)"')
PATTERNS = re.findall(r'"diagram pattern".*\n(.*)\n(.*)', PAGE)


def test_the_page_has_its_diagrams():
    numbers = ["".join(face for _, face in CELL.findall(row)) for _, row in PATTERNS]
    assert numbers == ["1", "121", "122", "1221"]


@pytest.mark.parametrize(("wall_row", "number_row"), PATTERNS[1:], ids=["121", "122", "1221"])
def test_a_diagram_marks_exactly_what_its_numbers_prove(wall_row, number_row):
    drawn = ["safe" if safe else face for safe, face in CELL.findall(wall_row)]
    numbers = [int(face) for _, face in CELL.findall(number_row)]
    fitting = [
        wall
        for wall in product((0, 1), repeat=len(drawn))
        if all(sum(wall[x : x + 3]) == number for x, number in enumerate(numbers))
    ]
    verdicts = {(0,): "safe", (1,): "flag", (0, 1): "hidden"}
    assert drawn == [verdicts[tuple(sorted(set(cell)))] for cell in zip(*fitting, strict=True)]


def test_the_figures_for_a_corner_and_a_centre_start():
    stated = re.search(r"it opens about (\d+) cells, the centre about (\d+)", PAGE).groups()
    random = Random(1)

    def opened(first):
        game = Game(deal(DEFAULT_BOARD, first, random))
        game.play(Open(first))
        return sum(face <= 8 for face in game.position.faces)

    measured = [mean(opened(c) for _ in range(3000)) for c in (0, DEFAULT_BOARD.grid.centre)]
    assert measured == pytest.approx([int(figure) for figure in stated], abs=2)
