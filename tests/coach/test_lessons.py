import re
from random import Random

import pytest

from minesweeper.coach.checks import Fault, object_to
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.coach.replies import Remark
from minesweeper.features.learn.words import LESSONS, lesson_headline, lesson_reply
from minesweeper.jobs import finish
from minesweeper.play.intent import in_flag_mode
from minesweeper.rules.moves import Chord, Flag, Open, Question
from minesweeper.rules.position import Face
from minesweeper.solver.answers import Technique
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.wording.pointing import ByMark
from tests.boards import picture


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
            lesson.play(Open(7) if name == "chording" else move)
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


def said(lesson, reply, *, touch=True, flag_mode=False):
    return lesson_reply(
        lesson, reply, ByMark(lesson.position), touch=touch, flag_mode=flag_mode, flag_key="F"
    )


@pytest.mark.parametrize("move", [Flag(6), Question(6), Open(6)])
def test_a_proven_flag_stays_on(move):
    lesson = Lesson("chording")
    assert lesson_headline(lesson, lesson.play(move)) == "Keep that flag"
    assert lesson.play(Open(2)).remark is Remark.USE_A_CHORD
    assert lesson.play(Open(7)).remark is Remark.DONE


@pytest.mark.parametrize("name", BOARDS)
def test_only_a_move_that_opens_or_flags_a_cell_is_called_right(name):
    random = Random(1)
    for _ in range(3):
        lesson = Lesson(name)
        for _ in range(30):
            before = lesson.position
            move = random.choice([Open, Flag, Chord, Question])(random.randrange(before.grid.area))
            reply = lesson.play(move)
            is_progress = lesson.position.faces.count(Face.HIDDEN) < before.faces.count(Face.HIDDEN)
            assert is_progress or lesson.position == before
            is_praised = lesson_headline(lesson, reply) == "That’s right"
            assert lesson.is_done or is_praised == is_progress
            assert said(lesson, reply)


@pytest.mark.parametrize("flag_mode", [False, True])
@pytest.mark.parametrize("touch", [False, True])
def test_doing_just_what_the_first_lesson_says_finishes_it(touch, flag_mode):
    lesson = Lesson("basics")
    reply = lesson.introduce()
    assert "corners too" in said(lesson, reply)
    assert len(lesson.position.around(*reply.marks.clue, Face.HIDDEN)) == 1
    for _ in range(4):
        gesture = said(lesson, reply, touch=touch, flag_mode=flag_mode).split(". ")[-1]
        assert gesture.startswith(("Tap", "Hold") if touch else ("Click", "Right-click"))
        kind = Open if gesture.startswith(("Tap", "Click")) else Flag
        move = kind(*reply.marks.mine, *reply.marks.safe)
        reply = lesson.play(in_flag_mode(move, lesson.position) if flag_mode else move)
        assert reply.outcome
    assert reply.remark is Remark.DONE


@pytest.mark.parametrize("name", sorted(BOARDS.keys() - {"basics"}))
def test_a_task_asks_for_flags_exactly_if_it_wants_them_and_uses_no_jargon(name):
    lesson = Lesson(name)
    task = said(lesson, lesson.introduce())
    assert ("Hold to flag" in task) == bool(re.search("[Ff]lag (the|both)", task))
    assert ("Hold to flag" in task) == bool(lesson.mines)
    assert not re.search("[Ss]ettle|wall|frees", task + LESSONS[name].moral())
