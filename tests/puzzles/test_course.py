import hashlib
from itertools import pairwise
from pathlib import Path

import pytest

from minesweeper.puzzles import course_book
from minesweeper.puzzles.course import CHAPTER_LENGTH, Chapter, course_puzzle
from minesweeper.puzzles.links import puzzle_code
from tests.puzzles.grader import depth_of, rounds_of_puzzle
from tools.course import Candidate, lines_of, opening
from tools.puzzle_score import rounds_played

COURSE = {each: [course_puzzle(each, n) for n in range(CHAPTER_LENGTH)] for each in Chapter}
EVERY = [puzzle for puzzles in COURSE.values() for puzzle in puzzles]


def test_the_course_never_changes():
    text = " ".join(f"{puzzle.depth}{puzzle_code(puzzle)}" for puzzle in EVERY)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "5ea94b25ab20ee47"


def test_the_tool_makes_the_first_chapter_again():
    assert lines_of(Chapter.SINGLES) in Path(course_book.__file__).read_text("utf-8")


@pytest.mark.parametrize("chapter", Chapter)
def test_each_puzzle_can_be_finished_at_its_depth_and_not_below(chapter):
    assert list(map(depth_of, COURSE[chapter])) == [puzzle.depth for puzzle in COURSE[chapter]]


@pytest.mark.parametrize(
    ("chapter", "shape", "depths"),
    [
        (Chapter.SINGLES, "square", {1}),
        (Chapter.PAIRS, "square", {2}),
        (Chapter.COUNT, "square", {2, 3}),
        (Chapter.CHAINS, "square", {3}),
        (Chapter.HEX, "hex", {1, 2, 3}),
        (Chapter.WRAP, "wrap", {1, 2, 3}),
        (Chapter.KNIGHT, "knight", {1, 2, 3}),
        (Chapter.DEEP, "square", {4, 5}),
    ],
)
def test_a_chapter_opens_with_its_idea_on_a_tiny_board_and_climbs(chapter, shape, depths):
    puzzles = COURSE[chapter]
    assert {puzzle.grid.shape for puzzle in puzzles} == {shape}
    assert {puzzle.depth for puzzle in puzzles} == depths
    assert (puzzles[0].grid.area, rounds_of_puzzle(puzzles[0])[0]) == (16, min(depths))
    climb = [(puzzle.depth, puzzle.grid.area) for puzzle in puzzles]
    assert climb == sorted(climb)


def test_the_first_two_chapters_need_no_count_and_the_third_cannot_do_without():
    for chapter, depth in ((Chapter.SINGLES, 1), (Chapter.PAIRS, 2), (Chapter.COUNT, None)):
        assert {depth_of(puzzle, uses_count=False) for puzzle in COURSE[chapter]} == {depth}


@pytest.mark.parametrize("chapter", [Chapter.SINGLES, Chapter.PAIRS])
def test_silent_cells_come_in_gently(chapter):
    silent = [len(puzzle.silent) for puzzle in COURSE[chapter]]
    assert (silent[:9], silent[-1] > 4) == ([0] * 7 + [1] * 2, True)


def openings(chapter):
    played = [Candidate(each, rounds_played(each, uses_count=False)) for each in COURSE[chapter]]
    return [{opening(each.puzzle, step) for step in each.first_steps} for each in played]


@pytest.mark.parametrize("chapter", [Chapter.SINGLES, Chapter.PAIRS])
def test_neighbours_do_not_open_alike(chapter):
    assert all(one.isdisjoint(other) for one, other in pairwise(openings(chapter)))


def test_the_later_first_steps_give_no_zero_to_start_from():
    starts = [puzzle.position().faces for puzzle in COURSE[Chapter.SINGLES]]
    assert [n for n, faces in enumerate(starts, 1) if 0 in faces] == [2, 6]


def test_pairs_start_side_by_side_and_only_then_take_flags_and_diagonals():
    names = ["1-1", "1-2", "2-2", "1-3", "2-3", "1-1'", "1/2"]
    assert openings(Chapter.PAIRS)[:7] == [{name} for name in names]


def test_there_are_160_layouts_of_up_to_eight_cells_a_side():
    assert len({puzzle.layout for puzzle in EVERY}) == 160
    assert {side for p in EVERY for side in (p.grid.width, p.grid.height)} == {4, 5, 6, 7, 8}
