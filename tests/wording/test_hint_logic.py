"""A reader who takes only the steps that a hint's words give reaches every cell that it marks."""

import re
from collections import Counter
from random import Random

from minesweeper.coach.analysis import analyse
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


def test_a_number_that_shows_its_mine_alone_is_no_pattern():
    position = position_from("1?F", "111", mines=None)
    assert bracketed(hints.explain(finish(find_hint(position, 0)), ByMark(position))) == (
        "The upper [1] touches just 1 hidden cell, so the [!] cell is a "
        "mine. That gives the lower [1] all its mines. So the [✓] cell is safe. "
        "The flag there is wrong."
    )
