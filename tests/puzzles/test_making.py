import json
import pickle
from pathlib import Path
from random import Random
from time import monotonic

import pytest

from minesweeper.jobs import finish
from minesweeper.puzzles import making
from minesweeper.puzzles.links import puzzle_link
from minesweeper.puzzles.making import MakePuzzle, endless_board, make
from minesweeper.puzzles.puzzle import DEPTHS
from minesweeper.rules import Board, Shape
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.messages import Done, Failed, Request
from minesweeper.solver.service import Service
from tests.puzzles.grader import depth_of, rounds, rounds_of_puzzle
from tests.solver.naive import naive_rounds

SHARED = Path(__file__).parents[3] / "shared" / "puzzles.jsonl"


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize("depth", DEPTHS)
def test_an_endless_puzzle_can_be_finished_at_its_depth_and_not_below(shape, depth):
    board = endless_board(shape, depth)
    for seed in (1, 2, 3) if depth <= 3 else (1,):
        puzzle = finish(make(board, depth, Random(seed)))
        assert (puzzle.board, puzzle.depth, depth_of(puzzle)) == (board, depth, depth)


def test_the_grader_agrees_with_trying_every_set_of_clues():
    for seed in range(6):
        puzzle = finish(make(Board(4, 5, 7), 3, Random(seed)))
        assert rounds_of_puzzle(puzzle) == naive_rounds(puzzle.layout, puzzle.given, puzzle.silent)
    assert rounds("square", ["*.", ".."], [(1, 1)], []) == [0]


@pytest.mark.skipif(not SHARED.is_file(), reason="no ../shared/puzzles.jsonl")
def test_the_grader_finds_the_stated_rounds_of_the_shared_puzzles():
    for puzzle in map(json.loads, SHARED.read_text().splitlines()):
        sizes = rounds(*(puzzle[key] for key in ("shape", "rows", "given", "silent")))
        assert [size for size in sizes if size != 1] == puzzle["rounds"]


def test_a_seed_gives_the_same_puzzle_in_every_python_and_asks_only_for_floats():
    class OnlyFloats:
        random = Random(1).random

    puzzle = finish(make(Board(6, 6, 13, shape=Shape.HEX), 3, OnlyFloats))
    assert puzzle_link(puzzle) == "#puzzle=AQEGBmAWzICwCAABAACGABADAKSS-sw"


def test_making_pauses_often():
    assert sum(1 for _ in make(Board(8, 8, 24), 3, Random(1))) > 100


@pytest.mark.parametrize(
    ("board", "depth", "cause"),
    [(Board(13, 6, 20), 2, "puzzle size"), *((Board(6, 6, 9), d, "1 to 5") for d in (0, 6, 2.0))],
)
def test_a_request_past_the_limits_is_refused_at_once(board, depth, cause):
    with pytest.raises(ValueError, match=cause):
        next(make(board, depth, Random(1)))


def test_the_worker_makes_a_puzzle_or_says_that_it_found_none(monkeypatch):
    monkeypatch.setattr(making, "MOST_DRAFTS", 10)
    service, replies = Service(monotonic, Random(1)), {}
    for ticket, question in enumerate(
        [MakePuzzle(Board(5, 5, 9), 2), MakePuzzle(Board(4, 4, 1), 5)]
    ):
        service.receive(pickle.loads(pickle.dumps(Request(ticket, question))))
    while service.is_busy:
        replies |= {type(reply): pickle.loads(pickle.dumps(reply)) for reply in service.work()}
    assert (replies[Done].ticket, depth_of(replies[Done].result)) == (0, 2)
    assert isinstance(replies[Failed].error, NoBoardError)
