from pathlib import Path
from random import Random

import pytest

from minesweeper.coach.checks import Fault, object_to
from minesweeper.coach.drills import disguise, find_drill, find_mistakes, mistake_drill
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.coach.progress import Progress, read_progress
from minesweeper.jobs import finish
from minesweeper.play.round import Round
from minesweeper.records.errors import UnreadableError
from minesweeper.records.playback import Playback
from minesweeper.records.record import board_record
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from minesweeper.solver.answers import Technique
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.wording.lessons import LESSONS, PATTERNS, drill_table
from tests.boards import layout_from, picture


def fault(move, position):
    objection = finish(object_to(move, position))
    return objection and objection.fault


@pytest.mark.parametrize("name", BOARDS)
def test_a_lesson_shows_its_picture_and_takes_exactly_the_proven_moves(name):
    lesson = Lesson(name)
    position, odds = lesson.position, finish(find_odds(lesson.position))
    drawn = BOARDS[name].translate(str.maketrans("*o", "?."))
    assert picture(position).translate(str.maketrans("012345678", "." * 9)) == drawn
    assert odds.mines >= set(position.showing(Face.FLAG))
    for cell in position.showing(Face.HIDDEN) if name != "guessing" else ():
        assert (fault(Flag(cell), position) is None) == (cell in odds.mines)
        assert (fault(Open(cell), position) is None) == (cell in odds.safe)
    assert (lesson.is_done, name in LESSONS) == (False, True)


@pytest.mark.parametrize("name", sorted(BOARDS.keys() - {"guessing"}))
def test_its_own_hints_finish_a_lesson_by_proven_moves(name):
    lesson = Lesson(name)
    for _ in range(10):
        if lesson.is_done:
            break
        proof = lesson.way_on()
        assert set(proof.clues) <= set(lesson.ringed) or not lesson.ringed
        for move in [*map(Flag, proof.mines), *map(Open, proof.safe)]:
            assert fault(move, lesson.position) is None
            lesson.play(move)
    assert lesson.is_done


@pytest.mark.parametrize("name", ["1-1", "1-2", "1-2-1", "1-2-2", "1-2-2-1"])
def test_a_pattern_lesson_rings_its_pattern_and_needs_more_than_one_number(name):
    lesson = Lesson(name)
    assert "-".join(str(lesson.position.faces[cell]) for cell in lesson.ringed) == name
    assert finish(find_hint(lesson.position, 0)).technique is not Technique.ONE_NUMBER


def test_the_last_lessons_need_the_count_and_a_guess():
    assert finish(find_hint(Lesson("mine-count").position, 0)).technique is Technique.MINE_COUNT
    position = Lesson("guessing").position
    faults = [fault(move, position) for move in (Open(0), Open(5), Flag(5))]
    assert faults == [None, Fault.WEAKER_GUESS, Fault.UNPROVEN]


@pytest.mark.parametrize("technique", PATTERNS)
def test_a_drill_has_its_pattern_as_the_simplest_way_on(technique):
    positions = {finish(find_drill(technique, Random(seed))) for seed in range(3)}
    assert [finish(find_hint(each, 0)).technique for each in positions] == [technique] * 3


def test_a_missed_deduction_comes_back_turned_or_mirrored():
    lost = Round(board_record(layout_from("..*..")))
    for cell in (0, 2):
        lost.play(Open(cell), 0)
    assert finish(find_mistakes(Playback(lost.record))) == [1]
    drills = {finish(mistake_drill(Playback(lost.record), 1, Random(n)))[0] for n in range(30)}
    assert {picture(each) for each in drills} == {"???10", "0 1 ? ? ?", "? ? ? 1 0", "01???"}


def test_the_eight_disguises_differ_and_keep_neighbours():
    grid = Grid(3, 2)
    ways = [disguise(grid, way) for way in range(8)]
    assert len({(new, tuple(order)) for new, order in ways}) == 8
    for new, order in ways:
        for cell, source in enumerate(order):
            assert {order[n] for n in new.neighbours(cell)} == set(grid.neighbours(source))


def test_progress_is_stored_merged_and_keeps_an_unsolved_mistake():
    progress = Progress(["1-1"], mistakes=["a:1", "b:2", "c:3"], searched=["a", "b", "c"])
    progress.count_try("chain", right=True, time_ms=900)
    progress.count_try("chain", right=False, time_ms=5000)
    earlier = read_progress(progress.text)
    progress.settle_mistake("a:1", solved=False)
    progress.settle_mistake("b:2", solved=True)
    progress.merge(earlier)
    assert progress == Progress(["1-1"], {"chain": [2, 1, 900]}, ["c:3", "a:1"], ["a", "b", "c"])
    with pytest.raises(UnreadableError):
        read_progress('{"version": 1, "drills": []}')


def test_stored_progress_of_version_1_opens_whole():
    progress = read_progress((Path(__file__).parents[1] / "samples/progress-1.json").read_text())
    assert [LESSONS[name].title for name in progress.lessons] == ["How to play", "The mine count"]
    rows = drill_table(progress).rows
    assert [row[1] for row in rows] == list("12345678")
    assert rows[3] == ["1-2-1", "4", "25%", "0.9 s"]
    assert (progress.mistakes, progress.searched) == (["3478067239cee8f3:2"], ["3478067239cee8f3"])
