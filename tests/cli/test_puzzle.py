import json

import pytest

from minesweeper import api
from minesweeper.cli.main import main
from minesweeper.jobs import finish
from minesweeper.puzzles.links import reading_puzzle
from minesweeper.rules import Shape
from tests.puzzles.grader import rounds


@pytest.fixture
def run(capsys):
    def run(options):
        try:
            status = main(["puzzle", *options.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("shape", Shape)
def test_each_line_of_json_is_a_puzzle_of_that_depth_and_the_api_makes_the_same(run, shape):
    status, out, _ = run(f"6x5x10 --depth 2 --shape {shape} --seed 7 --count 3 --json")
    puzzles = list(map(json.loads, out.splitlines()))
    assert (status, len({puzzle["link"] for puzzle in puzzles})) == (0, 3)
    for puzzle in puzzles:
        sizes = rounds(*(puzzle[key] for key in ("shape", "rows", "given", "silent")))
        assert (puzzle["shape"], puzzle["depth"], max(sizes), all(sizes)) == (shape, 2, 2, True)
        assert (len(puzzle["rows"]), "".join(puzzle["rows"]).count("*")) == (5, 10)
    first = api.new_puzzle("6x5x10", 2, shape=shape.value, seed=7)
    assert finish(reading_puzzle(puzzles[0]["link"])) == first
    assert api.link(first, "https://a.example/#old") == "https://a.example/" + puzzles[0]["link"]


def test_the_plain_form_has_the_start_beside_the_solution(run):
    assert run("6x6x13 --depth 3 --shape hex --seed 1")[1].splitlines()[:3] == [
        "Depth 3 on hex-6x6x13: the start, and the solution",
        "? ? ? ? 0 ?      - * * 1 0 -",
        " ? ? ? ? ? ?      - 4 2 1 3 *",
    ]


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("expert --depth 2", 2, "width and height must be from 4 to 12"),
        ("3x3x2 --depth 1", 2, "from 4 to 12"),
        ("6x999999999x2 --depth 1", 2, "from 4 to 12"),
        ("hex-6x6x13 --depth 1 --shape wrap", 2, "both hex and wrap"),
        ("6x6x13 --depth 6", 2, "from 1 to 5"),
        ("6x6x13", 2, "--depth"),
        ("6x6x13 --depth 2 --shape round", 2, "--shape"),
        ("4x4x9 --depth 2", 2, "mines must be from 1 to 7"),
        ("4x4x1 --depth 5", 1, "found no 4x4x1 puzzle of depth 5; try a board like 7x7x19"),
    ],
)
def test_what_cannot_be_made_gets_one_line(run, options, status, cause):
    found, out, err = run(options)
    assert (found, out, cause in err, err.count("\n")) == (status, "", True, 1)


def test_the_api_advises_on_a_puzzle_and_words_its_refusals():
    puzzle, opened = api.new_puzzle("5x5x9", 3, seed=1), set()
    while opened != puzzle.to_open:
        position = puzzle.position(opened)
        assert api.explain(position)
        cell = api.best_move(position)
        assert cell in api.odds(position).safe - opened
        opened.add(cell)
    with pytest.raises(ValueError, match="from 4 to 12"):
        api.new_puzzle("expert", 2)
    with pytest.raises(ValueError, match="from 4 to 12"):
        api.new_puzzle("3x3x2", 2)
    with pytest.raises(ValueError, match="both hex and wrap"):
        api.new_puzzle("hex-6x6x13", 2, shape="wrap")
