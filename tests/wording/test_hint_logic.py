"""A reader who takes only the steps that a hint's words give reaches every cell that it marks."""

import re
from collections import Counter
from random import Random

from minesweeper.coach.analysis import analyse
from minesweeper.coach.marks import marks_of
from minesweeper.jobs import finish
from minesweeper.records.crop import Side, cropped
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Open
from minesweeper.solver.answers import Proof, Technique
from minesweeper.solver.hints import find_hint
from minesweeper.wording import hints
from minesweeper.wording.pointing import ByMark
from tests.boards import bracketed, position_from
from tests.formats.excerpts import excerpt
from tests.rules.shapes import touching
from tests.solver.oracle import hidden_cells
from tests.solver.test_hints import stalls


def follow(proof, position):
    """Check the words of a proof by one number or two, and return the kind of step they take."""
    text, grid = hints.explain(proof, ByMark(position)), position.grid
    counts_beyond = "Count the cells past the edge as hidden." in text
    known = set(map(grid.xy, proof.known))

    def read(clue):
        x, y = grid.xy(clue)
        near = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        seen = {place for place in near if grid.contains(*place)}
        hidden = {place for place in seen if not position.face(grid.cell(*place)).is_open}
        cells = hidden | (near - seen if counts_beyond else set())
        return cells - known, position.face(clue) - len(cells & known)

    (first, allowed), (second, needed) = read(proof.clues[0]), read(proof.clues[-1])
    assert re.findall(r"(?:needs|touches just) (\d)", text) in ([], [str(needed)])
    safe, mines = set(), set()
    if re.search("(touches|has) just", text):
        step, mines = "just", second
        assert len(second) == needed
        if "That gives" in text:
            step, safe = "in turn", first - second
            assert len(first & second) == allowed
    elif "already touches" in text or "touches no mine" in text:
        step, safe = "met", first
        assert allowed == 0
    elif "Wherever" in text:
        step, safe = "within", first - second
        assert (second <= first, needed) == (True, allowed)
    else:
        step, mines = "room", second - first
        safe = first & second if "can’t share any" in text else first - second
        assert len(mines) == needed - allowed
    assert set(map(grid.xy, proof.safe)) <= safe, text
    assert set(map(grid.xy, proof.mines)) <= mines, text
    return step


def is_short(answer):
    by_supposing = (Technique.CHAIN, Technique.MINE_COUNT)
    return (
        isinstance(answer, Proof) and answer.technique not in by_supposing and not answer.clues[2:]
    )


def test_the_words_lead_to_the_conclusion_in_openings_with_one_wrong_flag():
    board, steps = Board(16, 12, 30), Counter()
    for seed in range(250):
        random = Random(seed)
        layout = deal(board, board.grid.centre, random)
        game = Game(layout)
        game.play(Open(board.grid.centre))
        position = game.position
        border = [
            cell
            for cell in position.hidden()
            if any(position.face(near).is_open for near in board.grid.neighbours(cell))
        ]
        if wrong := sorted(set(border) - layout.mines):
            position = position.with_flags([random.choice(wrong)])
            if is_short(hint := finish(find_hint(position, board.grid.centre))):
                steps[follow(hint, position)] += 1
    assert min(steps[step] for step in ("in turn", "just", "room", "within")) > 5


def test_the_words_lead_to_the_conclusion_for_any_cell_of_a_part():
    steps = Counter()
    for seed in range(60):
        part = cropped(position_from(*excerpt(seed).rows, mines=None), Side)
        for cell in part.hidden():
            if is_short(answer := finish(analyse(part, cell, about_cursor=True)).answer):
                steps[follow(answer, part)] += 1
    assert steps.keys() >= {"just", "met", "within", "room"}


def test_the_sum_in_the_words_adds_up_and_leads_to_the_conclusion():
    kinds = set()
    for position, *_ in stalls(400):
        proof = finish(find_hint(position, 0))
        if proof.needy is None:
            continue
        text = hints.explain(proof, ByMark(position))
        unknown = set(hidden_cells(position)) - set(proof.known)
        around = touching(position.grid)
        clues = {
            cell: (
                around[cell] & unknown,
                position.faces[cell] - len(around[cell] & {*proof.known}),
            )
            for cell in proof.clues
        }
        count = [(unknown, position.mines - len(proof.known))]
        lacking = {cell: mines for cell, (_, mines) in clues.items()}
        needy = [clues.pop(cell) for cell in proof.needy] or count
        others = list(clues.values()) or count
        ours, theirs = ([cell for cells, _ in team for cell in cells] for team in (needy, others))
        needed, allowed = (sum(mines for _, mines in team) for team in (needy, others))
        sides = [side for side in (tuple(clues), proof.needy) if side]
        said = re.findall(r"needs? ([\d +=]+) mine", text)
        for side, figures in zip(sides, said, strict=True):
            terms = [lacking[cell] for cell in side]
            total = [sum(terms)] if len(terms) > 1 else []
            assert list(map(int, re.findall(r"\d+", figures))) == terms + total, text
        with_mines = [any(lacking[cell] < position.faces[cell] for cell in side) for side in sides]
        sums = [part for part in text.split(". ") if re.search(r"needs? \d", part)]
        assert [part.startswith("Besides") for part in sums] == with_mines, text
        limits = re.findall(r"(?:[Aa]t most|leaves|Only) (\d+)", text)
        assert set(limits) == {str(allowed)} or (not limits and needed == allowed), text
        marks = marks_of(proof, position)
        if len(sides) == 2:
            assert (marks.boxed, set(marks.shared)) == (sides[0], {*ours} & {*theirs})
        assert ("●" in text) == bool(marks.shared) == (len(sides) == 2)
        assert len(ours) == len(set(ours))
        assert (set(proof.mines), len(proof.mines)) == ({*ours} - {*theirs}, needed - allowed)
        assert set(proof.safe) == {*theirs} - {*ours}
        kinds.add((proof.technique, min(2, len(proof.needy))))
    assert len(kinds) >= 4


def test_three_numbers_are_told_apart():
    position = position_from("????", "?22?", "??2?", mines=None)
    names = [bracketed(ByMark(position).number(cell, 5, 6, 10)) for cell in (5, 6, 10)]
    assert names == ["the left [2]", "the middle [2]", "the lower [2]"]


def test_a_proof_that_is_no_sum_is_told_by_supposing():
    position = position_from("?2?10", "?3110", "?2?10", "???31", mines=None)
    proof = Proof(Technique.CHAIN, (6, 8, 11, 13), (), (16,), ())
    assert bracketed(hints.explain(proof, ByMark(position))) == (
        "The [✓] cell must be safe. Otherwise the [3], [1], [2] and [1] couldn’t all be right."
    )


def test_a_corner_is_told_as_a_sum():
    position = position_from("????", "113?", "001?", "001?", mines=None)
    proof = Proof(Technique.CHAIN, (5, 6, 10), (), (0, 15), (3,), needy=(6,))
    assert bracketed(hints.explain(proof, ByMark(position))) == (
        "The [[1]] and [[1]] need 1 + 1 = 2 mines. So at most 2 fit in the [●] cells. "
        "The [3] needs 3 mines. So the [!] cell is a mine. That leaves 2 in the [●] cells, "
        "enough for the [[1]] and [[1]]. So the [✓] cells are safe."
    )


def test_a_number_that_shows_its_mine_alone_is_no_pattern():
    position = position_from("1?F", "111", mines=None)
    assert bracketed(hints.explain(finish(find_hint(position, 0)), ByMark(position))) == (
        "The upper [1] touches just 1 hidden cell, so the [!] cell is a "
        "mine. That gives the lower [1] all its mines. So the [✓] cell is safe. "
        "The flag there is wrong."
    )
