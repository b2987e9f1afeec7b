import pytest

from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.features.learn.pictures import OF_LESSONS, OF_MISTAKES, OF_PATTERNS
from minesweeper.jobs import finish
from minesweeper.solver.answers import Technique
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds
from tests.boards import position_from

MINES = {OF_LESSONS["mine-count"]: 4, OF_PATTERNS[Technique.MINE_COUNT]: 1}
PICTURES = {**OF_LESSONS, **OF_PATTERNS, "mistakes": OF_MISTAKES}


def unsolved(picture):
    rows = (row.translate(str.maketrans("✓FX", "???")) for row in picture.rows)
    return position_from(*rows, mines=MINES.get(picture))


def having(picture, symbols):
    return {cell for cell, symbol in enumerate("".join(picture.rows)) if symbol in symbols}


def ringed(picture):
    return [picture.rows[y][x] for x, y in picture.rings]


@pytest.mark.parametrize("picture", PICTURES.values(), ids=map(str, PICTURES))
def test_a_picture_marks_only_what_its_numbers_prove(picture):
    odds = finish(find_odds(unsolved(picture)))
    assert having(picture, "✓") <= odds.safe
    assert having(picture, "FX") <= odds.mines


@pytest.mark.parametrize("name", BOARDS)
def test_a_lessons_picture_rings_the_numbers_that_the_lesson_rings(name):
    lesson = Lesson(name)
    assert ringed(OF_LESSONS[name]) == [str(lesson.position.faces[cell]) for cell in lesson.ringed]


@pytest.mark.parametrize("technique", Technique)
def test_a_patterns_picture_shows_that_pattern(technique):
    picture = OF_PATTERNS[technique]
    spelled = "_".join({"1": "ONE", "2": "TWO"}[digit] for digit in ringed(picture))
    simplest = finish(find_hint(unsolved(picture), 0)).technique
    assert technique.name in (spelled, simplest.name)
