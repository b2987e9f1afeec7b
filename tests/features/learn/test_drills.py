from random import Random

import pytest

from minesweeper.coach.grades import Grade
from minesweeper.coach.replies import Remark
from minesweeper.coach.review import review
from minesweeper.features.learn.drills import Goal, find_drill
from minesweeper.features.learn.mistakes import disguise, find_mistakes, mistake_drill
from minesweeper.features.learn.progress import OWN_MISTAKES, Progress
from minesweeper.features.learn.words import PATTERNS, drill_reply
from minesweeper.jobs import finish
from minesweeper.rules.board import Board
from minesweeper.rules.grid import Grid
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from minesweeper.solver.answers import Technique
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.wording.pointing import ByMark
from tests.boards import layout_from, picture
from tests.coach.games import careless_game, played, sample


def remark(drill, move):
    return finish(drill.play(move)).remark


@pytest.mark.parametrize("technique", PATTERNS)
def test_a_drill_has_its_pattern_as_the_simplest_way_on(technique):
    positions = {finish(find_drill(technique, Random(seed))).position for seed in range(3)}
    assert [finish(find_hint(each, 0)).technique for each in positions] == [technique] * 3


def test_only_the_first_answer_is_scored():
    drill, progress = finish(find_drill(Technique.ONE_TWO_ONE, Random(1))), Progress()
    mine, remarks = drill.proof.mines[0], []
    for move in (Flag(drill.proof.clues[0]), Open(mine), Flag(mine), Flag(mine)):
        remarks.append(remark(drill, move))
        drill.keep_score(progress, "here", 900)
    assert remarks == [Remark.IDLE, Remark.OBJECTION, Remark.DONE, Remark.ALREADY_DONE]
    assert progress.drills == {"one_two_one": {"here": (1, 0, 0)}}


def test_a_missed_deduction_comes_back_turned_or_mirrored():
    lost = played(layout_from("..*.."), Open(0), Open(2))
    assert finish(find_mistakes(lost)) == [1]
    drills = [finish(mistake_drill(lost, "a:1", Random(n))) for n in range(30)]
    pictures = {picture(each.position) for each in drills}
    assert pictures == {"???10", "0 1 ? ? ?", "? ? ? 1 0", "01???"}


@pytest.mark.parametrize("mistake", ["a:0", "a:2", "a:-1", "a:x", "a"])
def test_a_stored_mistake_that_names_none_asks_nothing(mistake):
    lost = played(layout_from("..*.."), Open(0), Open(2))
    assert finish(mistake_drill(lost, mistake, Random(1))) is None


def test_a_blunder_is_not_retired_by_an_easy_flag_elsewhere():
    drill, progress = finish(mistake_drill(sample("proof-chain"), "a:1", Random(1))), Progress()
    progress.note_search("a", [1])
    easy = finish(find_hint(drill.position, 0)).mines[0]
    reply = finish(drill.play(Flag(easy)))
    drill.keep_score(progress, "here", 0)
    assert (drill.position.face(easy), progress.mistakes) == (Face.FLAG, ["a:1"])
    assert "not the move you missed" in drill_reply(drill, reply, ByMark(drill.position))
    assert (drill.proof.technique, reply.marks.clue) == (Technique.CHAIN, drill.proof.clues)
    assert remark(drill, Flag(drill.proof.mines[0])) is Remark.DONE
    drill.keep_score(progress, "here", 700)
    assert (progress.mistakes, progress.drills) == ([], {OWN_MISTAKES: {"here": (1, 1, 700)}})


def test_each_mistake_asks_for_and_shows_the_deduction_that_was_missed():
    goals = []
    for seed in range(8):
        playback = careless_game(Board(7, 7, 10), seed, most_moves=25)
        for move in finish(review(playback)).moments:
            if move.is_chord or move.judgement.best:
                continue
            drill = finish(mistake_drill(playback, f"a:{move.step}", Random(seed)))
            _, order = disguise(Grid(7, 7), Random(seed).randrange(1, 8))
            odds, shown = finish(find_odds(drill.position)), drill.show_way().marks
            goals.append(drill.goal)
            if move.judgement.grade is Grade.BLUNDER:
                assert order.index(move.cell) in shown.mine
                others = [*map(Open, odds.safe), *map(Flag, odds.mines.difference(shown.mine))]
                answer = Flag(order.index(move.cell))
            else:
                others, answer = map(Flag, odds.mines), Open(shown.safe[0])
            assert Remark.DONE not in [remark(drill, other) for other in others]
            assert remark(drill, answer) is Remark.DONE
    assert set(goals) == {Goal.THE_MINE, Goal.SAFE_CELL}


def test_the_newest_unsearched_games_come_first_and_so_do_their_mistakes():
    games, progress = [str(n) for n in range(60)], Progress(turns={"2:5": 0}, searched={"59"})
    assert progress.games_to_search(games) == [str(n) for n in range(58, 9, -1)]
    progress.note_search("58", [3, 4])
    assert progress.mistakes == ["58:3", "58:4", "2:5"]
    assert progress.games_to_search(games)[0] == "57"


def test_a_mistake_on_another_shape_makes_no_drill():
    playback = careless_game(Board.parse("hex-7x7x10"), 0, most_moves=25)
    assert Grade.NEEDLESS_GUESS in [m.judgement.grade for m in finish(review(playback)).moves]
    assert finish(find_mistakes(playback)) == []


def test_the_eight_disguises_differ_and_keep_neighbours():
    grid = Grid(3, 2)
    ways = [disguise(grid, way) for way in range(8)]
    assert len({(new, tuple(order)) for new, order in ways}) == 8
    for new, order in ways:
        for cell, source in enumerate(order):
            assert {order[n] for n in new.neighbours(cell)} == set(grid.neighbours(source))
