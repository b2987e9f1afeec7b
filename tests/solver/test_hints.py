from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from minesweeper.coach.grades import prove
from minesweeper.jobs import finish
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from minesweeper.solver import proofs
from minesweeper.solver.answers import Guess, Proof, Technique
from minesweeper.solver.facts import Facts
from minesweeper.solver.hints import find_hint, next_moves, way_to_a_safe_cell
from minesweeper.solver.odds import find_odds
from tests.boards import position_from
from tests.rules.shapes import touching
from tests.solver.naive import clues_of, smallest_round
from tests.solver.oracle import all_layouts, can_satisfy, hidden_cells, scattered, small_position


def hint(position, near=0):
    return finish(find_hint(position, near))


def check(position, proof):
    """What it cites must be enough: no way to meet those numbers may go against its verdict."""
    assert proof.safe or proof.mines
    known, counts = dict.fromkeys(proof.known, 1), proof.technique is Technique.MINE_COUNT
    assert can_satisfy(position, proof.clues, known, count_mines=counts)
    for cells, denial in ((proof.safe, 1), (proof.mines, 0)):
        for cell in cells:
            assert not can_satisfy(
                position, proof.clues, known | {cell: denial}, count_mines=counts
            )


def play_single_numbers(game):
    facts = Facts.seen_in(game.position)
    finish(facts.settle())
    mines = set(facts.board.cells(facts.mines)).intersection(game.position.hidden())
    for move in (moves := [*map(Flag, mines), *map(Open, facts.board.cells(facts.safe))]):
        game.play(move)
    return bool(moves)


@pytest.fixture(scope="module")
def hinted_games():
    """Each position and hint of games that were played by hints alone, lucky in their guesses.

    Nearly all hints are of one number, so after the first few games those steps are skipped.
    """
    board, found = Board(12, 10, 26), []
    for seed in range(60):
        layout = deal(board, board.grid.centre, Random(seed))
        game = Game(layout)
        game.play(Open(board.grid.centre))
        while game.status is Status.PLAYING:
            if seed >= 6 and play_single_numbers(game):
                continue
            answer = hint(game.position)
            found.append((game.position, answer))
            if isinstance(answer, Guess):
                game.play(Open(min(set(hidden_cells(game.position)) - layout.mines)))
            else:
                for move in [*map(Flag, answer.mines), *map(Open, answer.safe)]:
                    if game.position.face(move.cell) is Face.HIDDEN:
                        game.play(move)
        assert game.status is Status.WON
    return found


def test_every_proof_in_whole_games_forces_its_conclusion(hinted_games):
    proofs = [(position, answer) for position, answer in hinted_games if isinstance(answer, Proof)]
    assert {proof.technique for _, proof in proofs} == set(Technique)
    for position, proof in proofs:
        check(position, proof)


def test_a_guess_is_offered_only_when_nothing_is_certain(hinted_games):
    guesses = [(position, answer) for position, answer in hinted_games if isinstance(answer, Guess)]
    assert len(guesses) > 20
    for position, guess in guesses:
        odds = finish(find_odds(position))
        assert not odds.safe
        assert guess.risk == pytest.approx(odds.chances[guess.cell])


def test_a_proof_builds_on_no_flag_that_is_not_certain():
    for seed in range(400):
        position, random = small_position(seed), Random(seed)
        flags = {cell for cell in hidden_cells(position) if random.random() < 0.3}
        layouts, answer = all_layouts(position), hint(position.with_flags(flags))
        wrong = flags.difference(*layouts)
        if isinstance(answer, Proof):
            check(position, answer)
            assert set(answer.known) <= flags.intersection(*layouts)
        if wrong:
            assert wrong.intersection(answer.safe)


def size_of(proof):
    """How many clues it takes. A 1-2-1 or a 1-2-2-1 is two steps of size 2, told as one."""
    if proof.technique in (Technique.ONE_TWO_ONE, Technique.ONE_TWO_TWO_ONE):
        return 2
    return len(proof.clues) + (proof.technique is Technique.MINE_COUNT)


def stalls(count):
    """Small positions with their mines, known mines and odds. Some safe cells are left closed."""
    random = Random(1)
    for _ in range(count):
        position, mines = scattered(Grid(5, 4), random.randint(4, 7), random.randint(5, 8), random)
        odds = finish(find_odds(position))
        for known in (set(), odds.mines):
            if odds.safe or odds.mines - known:
                yield position.with_flags(known), frozenset(mines), set(known), odds


def smallest_size(position, mines, known, targets):
    hidden = set(hidden_cells(position))
    numbers = set(range(position.grid.area)) - hidden
    return smallest_round(clues_of(position.grid, mines, numbers, hidden - known), targets)[0]


def test_a_hint_is_a_smallest_step_with_flags_or_without():
    seen = set()
    for position, mines, known, _ in stalls(250):
        proof = hint(position)
        check(position, proof)
        assert size_of(proof) == smallest_size(
            position, mines, known, set(hidden_cells(position)) - known
        )
        seen.add((proof.technique, size_of(proof)))
    assert seen >= set(product((Technique.CHAIN, Technique.MINE_COUNT), (3, 4)))


def test_the_coach_proves_a_cell_by_a_smallest_step():
    sizes = set()
    for position, mines, known, odds in stalls(40):
        hidden = set(hidden_cells(position))
        for number in set(range(position.grid.area)) - hidden:
            if len(near := touching(position.grid)[number] & hidden) == position.faces[number]:
                known |= near
        for cell in sorted(odds.safe)[:2]:
            proof = finish(prove(position, odds, frozenset([cell]), cell))
            check(position, proof)
            assert cell in proof.safe
            assert size_of(proof) == smallest_size(position, mines, known, {cell})
            sizes.add(size_of(proof))
    assert sizes >= {1, 2, 3, 4}


def test_past_its_limit_of_work_a_hint_is_still_a_proof(monkeypatch):
    monkeypatch.setattr(proofs, "STEP_LIMIT", 0)
    hints = [(position, hint(position)) for position, *_ in stalls(100)]
    assert {Technique.CHAIN, Technique.MINE_COUNT} <= {proof.technique for _, proof in hints}
    for position, proof in hints:
        check(position, proof)


def test_no_proof_with_fewer_numbers_is_passed_over():
    most_numbers = {Technique.ONE_NUMBER: 0, Technique.CHAIN: 2}
    seen = set()
    for position in (small_position(seed, most_hidden=22) for seed in range(300)):
        position = position.with_flags(finish(find_odds(position)).mines)
        proof = hint(position)
        if isinstance(proof, Proof) and proof.clues:
            seen.add(proof.technique)
            known = {cell: 1 for cell, face in enumerate(position.faces) if face == Face.FLAG}
            numbers = set(range(position.grid.area)).difference(hidden_cells(position))
            for clues in combinations(numbers, most_numbers.get(proof.technique, 1)):
                for cell in set(hidden_cells(position)) - known.keys():
                    assert can_satisfy(position, clues, known | {cell: 1})
    assert {Technique.CHAIN, Technique.TWO_NUMBERS, Technique.MINE_COUNT} <= seen


@pytest.mark.parametrize(
    ("rows", "mines", "expected"),
    [
        (["????", "11??"], 2, Proof(Technique.ONE_ONE, (5, 4), (), (2, 6), ())),
        (
            ["?????", "?121?"],
            3,
            Proof(Technique.ONE_TWO_ONE, (6, 7, 8), (), (0, 2, 4, 5, 9), (1, 3)),
        ),
        (
            ["??????", "?1221?"],
            3,
            Proof(Technique.ONE_TWO_TWO_ONE, (7, 8, 9, 10), (), (0, 1, 4, 5, 6, 11), (2, 3)),
        ),
        (["?????", "?122?"], 4, Proof(Technique.ONE_TWO, (6, 7), (), (0, 5), (3,))),
    ],
)
def test_patterns_are_named(rows, mines, expected):
    # A wall of numbers on the board's edge, with room for the spare mines far above it.
    width = len(rows[0])
    proof = hint(position_from("?" * width, *rows, mines=mines))
    moved = {
        field: tuple(cell + width for cell in getattr(expected, field))
        for field in ("clues", "safe", "mines")
    }
    assert proof == replace(expected, **moved)


def test_a_pattern_is_named_after_known_mines_are_subtracted():
    position = position_from("?????", "?????", "12321", "01F10", "01110", mines=4)
    proof = hint(position, near=12)
    assert (proof.technique, proof.known) == (Technique.ONE_TWO_ONE, (17,))


def test_the_way_to_a_safe_cell_ends_in_one_and_each_step_holds(hinted_games):
    ways = 0
    for position, _ in hinted_games[::4]:
        odds = finish(find_odds(position))
        if odds.safe:
            steps = finish(way_to_a_safe_cell(position, odds))
            ways += 1
            assert steps[-1].safe
            for step in steps:
                assert set(step.known) <= odds.mines
                check(position, step)
    assert ways > 100


def test_watched_moves_flag_mines_and_open_safe_cells_nearest_first():
    position = position_from("01?1?", mines=1)
    assert finish(next_moves(position, near=4)) == [Open(4), Flag(2)]
