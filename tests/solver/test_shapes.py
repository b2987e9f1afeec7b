"""A grid that says only which cells touch gets true play, odds, hints, deals and speech."""

import re
from collections import defaultdict
from itertools import combinations, product
from math import comb
from random import Random

import pytest

from minesweeper.coach.grades import Grade
from minesweeper.jobs import finish
from minesweeper.play.facing import Facing
from minesweeper.rules.board import Logic
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Chord, Lost, Open, Unchanged
from minesweeper.rules.position import Position
from minesweeper.rules.shapes import KnightGrid, WrappedGrid
from minesweeper.solver import survey
from minesweeper.solver.answers import Guess, Proof, Technique
from minesweeper.solver.facts import Facts
from minesweeper.solver.hints import find_hint
from minesweeper.solver.no_guess import deal_no_guess
from minesweeper.solver.odds import examine, find_odds, weigh
from minesweeper.solver.twins import unknown_twins
from minesweeper.wording import hints, readings, speech
from minesweeper.wording.cells import state_at
from minesweeper.wording.pointing import ByPlace
from tests.boards import SYMBOLS
from tests.coach.games import judge
from tests.rules.shapes import OTHER_SHAPES, board_on, touching
from tests.solver.oracle import all_layouts, can_satisfy, hidden_cells, most_wins, scattered


@pytest.fixture(scope="module", params=OTHER_SHAPES)
def shape(request):
    return request.param


@pytest.fixture(scope="module")
def positions(shape):
    """Some for each kind of hint, with all the layouts that fit."""
    random, by_kind = Random(1), defaultdict(list)
    for _ in range(150):
        grid = shape(*random.choice([(4, 3), (5, 3), (4, 4), (5, 4)]))
        position, mines = scattered(grid, random.randint(3, 6), random.randint(4, 6), random)
        while True:
            odds = finish(find_odds(position))
            if comb(len(hidden_cells(position)), len(mines)) < 1500 and (
                odds.safe or odds.layouts <= 8
            ):
                hint = finish(find_hint(position.with_flags(odds.mines), 0))
                by_kind[getattr(hint, "technique", type(hint))].append(position)
            if not odds.safe:
                break
            faces = bytearray(position.faces)
            for cell in odds.safe:
                faces[cell] = len(touching(grid)[cell] & mines)
            position = Position(grid, len(mines), bytes(faces))
    return [(each, all_layouts(each)) for kind in by_kind.values() for each in kind[:12]]


def test_a_flood_and_a_number_reach_across_a_joined_edge():
    game = Game(Layout(WrappedGrid(6, 3), frozenset([1])))
    game.play(Open(4))
    assert str(game) == "1 ? 1 0 0 0\n1 ? 1 0 0 0\n1 ? 1 0 0 0"


def test_a_chord_opens_the_cells_that_touch_or_says_how_many_flags_do(shape):
    random, grid, outcomes = Random(1), shape(5, 5), set()
    for _ in range(40):
        cell, *others = random.sample(range(grid.area), grid.area)
        near, mines = touching(grid)[cell], frozenset(others[:10])
        wrong = random.sample(sorted(near), random.randint(0, 2))
        flags = (near & mines).symmetric_difference(wrong)
        game = Game(Layout(grid, mines), flags)
        game.play(Open(cell))
        if not near & mines or near <= flags:
            continue
        outcome = game.play(Chord(cell))
        outcomes.add(type(outcome))
        if len(near & flags) != len(near & mines):
            said = speech.after_move(Chord(cell), outcome, game.position, Facing(grid), 0)
            assert outcome == Unchanged()
            verb = "reaches" if shape is KnightGrid else "touches"
            assert f"this {len(near & mines)} {verb} {len(near & flags)} flag" in said
        elif hit := near & mines - flags:
            assert outcome == Lost(tuple(sorted(hit)))
        else:
            assert outcome.cells[: len(near - flags)] == tuple(sorted(near - flags))
    assert len(outcomes) == 3


def test_odds_are_those_of_brute_force(positions):
    for position, layouts in positions:
        odds = finish(find_odds(position))
        assert odds.layouts == len(layouts)
        for cell in hidden_cells(position):
            assert odds.chances[cell] == sum(cell in each for each in layouts) / len(layouts)


def test_a_hint_is_forced_and_its_words_are_true(positions):
    techniques = set()
    for position, layouts in positions:
        known = frozenset.intersection(*layouts)
        proof = finish(find_hint(position := position.with_flags(known), 0))
        assert isinstance(proof, Proof) == bool(set(hidden_cells(position)).difference(*layouts))
        if not isinstance(proof, Proof):
            continue
        techniques.add(proof.technique)
        given, counts = dict.fromkeys(proof.known, 1), proof.technique is Technique.MINE_COUNT
        assert known.issuperset(given)
        for cell, denial in [*product(proof.safe, [1]), *product(proof.mines, [0])]:
            assert not can_satisfy(
                position, proof.clues, given | {cell: denial}, count_mines=counts
            )
        text = hints.explain(proof, ByPlace(position))
        assert ("touch" if isinstance(position.grid, KnightGrid) else "reach") not in text
        assert isinstance(position.grid, WrappedGrid) or "pattern" not in text
        found = [len(touching(position.grid)[clue] & known) for clue in proof.clues]
        lacking = [position.faces[clue] - n for clue, n in zip(proof.clues, found, strict=True)]
        if proof.needy is not None:
            sums = re.findall(r"needs? ([\d +]+)", text)
            assert sorted(int(term) for each in sums for term in each.split("+")) == sorted(lacking)
            continue
        for words, figures in (
            ("needs", lacking[-1:]),
            ("only", lacking[:1]),
            ("already (?:touch|reach)es", found),
        ):
            assert re.findall(rf"{words} (\d)", text) in ([], [*map(str, figures)])
    assert {Technique.ONE_NUMBER, Technique.TWO_NUMBERS, Technique.MINE_COUNT} <= techniques


def test_a_guess_wins_the_most_and_the_coach_agrees(positions):
    guesses = 0
    for position, layouts in positions:
        guess = finish(find_hint(position.with_flags(frozenset.intersection(*layouts)), 0))
        if isinstance(guess, Guess):
            guesses, closed = guesses + 1, set(hidden_cells(position))
            most = most_wins(position.grid, layouts, closed)
            assert most_wins(position.grid, layouts, closed, first=guess.cell) == most
            assert finish(judge(position, (guess.cell,))).grade is Grade.BEST_GUESS
    assert guesses >= 5


def test_only_its_witnesses_can_tell_a_twin_from_the_other(shape):
    found = 0
    for position in (scattered(shape(5, 4), 4, 2, Random(seed))[0] for seed in range(5)):
        grid, hidden = position.grid, frozenset(hidden_cells(position))
        for first, second, witnesses in unknown_twins(Facts.seen_in(position), hidden):
            found, cells = found + 1, enumerate(touching(grid))
            telling = {cell for cell, near in cells if len(near & first) != len(near & second)}
            assert (len(first), witnesses) == (len(second - first), telling - first - second)
            assert hidden >= first | second | witnesses
    assert found > 10


def test_a_border_past_the_limit_is_cut_into_blocks_that_share_no_cell(shape, monkeypatch):
    position, mines = scattered(shape(10, 10), 30, 30, Random(1))
    monkeypatch.setattr(survey, "WORK_LIMIT", 0)
    result = finish(examine(position))
    odds = finish(weigh(result))
    assert result.left_out
    assert (odds.safe & mines, odds.mines - mines) == (set(), set())
    for each in result.tallies:
        blocks = {(x // 6, y // 6) for x, y in (position.grid.xy(clue.at) for clue in each.clues)}
        assert len(blocks) == 1


@pytest.mark.parametrize(("mines", "repaired"), [(4, False), (5, True)])
def test_brute_force_finishes_a_no_guess_deal(shape, mines, repaired):
    board, random = board_on(shape, 5, 4, mines), Random(1)
    near = touching(board.grid)
    for first in range(0, 20, 3):
        dealt = finish(deal_no_guess(board, first, Logic.ANY, random))
        layout, safe, opened = dealt.layout.mines, {first}, set()
        assert (len(layout), layout & near[first], dealt.repaired) == (mines, set(), repaired)
        fitting = [*map(frozenset, combinations(set(range(20)) - near[first] - safe, mines))]
        while safe:
            opened |= safe
            fitting = [
                each
                for each in fitting
                if all(len(near[cell] & each) == len(near[cell] & layout) for cell in safe)
            ]
            safe = set(range(20)).difference(opened, *fitting)
        assert fitting == [layout]


@pytest.mark.parametrize("is_turned", [False, True])
def test_the_cells_around_the_cursor_are_read_across_a_joined_edge(is_turned):
    grid = WrappedGrid(4, 3)
    position = Position(grid, None, bytes(map(SYMBOLS.index, "012345678?FF")))
    facing = Facing(grid, is_turned)
    for cell, near in enumerate(touching(grid)):
        x, y = facing.xy(cell)
        shown = [
            state_at(position, facing.cell((x + dx) % facing.columns, (y + dy) % facing.rows))
            for dy, dx in product((-1, 0, 1), repeat=2)
        ]
        assert readings.around(position, facing, cell).replace("across the edge, ", "") == (
            "{4}, touching {hidden} hidden and {flagged} flagged. "
            "Above: {0}, {1}, {2}. Left: {3}. Right: {5}. Below: {6}, {7}, {8}."
        ).format(
            *shown[:4],
            shown[4].capitalize(),
            *shown[5:],
            hidden=len(near & {9}),
            flagged=len(near & {10, 11}),
        )
