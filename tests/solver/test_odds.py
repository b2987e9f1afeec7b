import json
from pathlib import Path
from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.rules.grid import Grid
from minesweeper.rules.position import Face, Position
from minesweeper.solver import survey
from minesweeper.solver.answers import ContradictionError
from minesweeper.solver.odds import find_odds
from tests.boards import position_from
from tests.solver.oracle import all_layouts, can_satisfy, hidden_cells, scattered, small_position

REFERENCE = sorted((Path(__file__).parents[3] / "shared" / "positions").glob("*.jsonl"))


def odds(position):
    return finish(find_odds(position))


def test_odds_are_those_of_brute_force():
    for position in map(small_position, range(500)):
        layouts, found = all_layouts(position), odds(position)
        mined = {cell: sum(cell in each for each in layouts) for cell in hidden_cells(position)}
        assert found.layouts == len(layouts)
        assert found.safe == {cell for cell in mined if mined[cell] == 0}
        assert found.mines == {cell for cell in mined if mined[cell] == len(layouts)}
        assert found.chances == [
            mined[cell] / len(layouts) if cell in mined else None
            for cell in range(position.grid.area)
        ]


@pytest.mark.skipif(not REFERENCE, reason="the reference positions are not beside the checkout")
def test_odds_are_those_of_the_reference_positions():
    for case in (json.loads(line) for path in REFERENCE for line in path.read_text().splitlines()):
        found = odds(position_from(*case["rows"], mines=case["mines"]))
        assert found.layouts == int(case["layouts"]), case["id"]
        assert found.chances == pytest.approx([p for row in case["p"] for p in row], abs=1e-9)


def test_flags_prove_nothing():
    assert odds(position_from("F1?", "FFF", mines=1)) == odds(position_from("?1?", "???", mines=1))


def test_a_chance_next_to_nothing_is_still_not_certain():
    # One mine can serve both numbers. Two are likelier by far on a board that is all but full.
    rows = ["?1?1" + "?" * 196, *["?" * 200] * 199]
    found = odds(position_from(*rows, mines=39_990))
    assert found.exact
    assert 0 < found.chances[2] < 1e-4
    assert 2 not in found.safe


def test_a_position_past_the_limit_says_so_and_proves_only_what_is_true():
    position, mines = scattered(Grid(60, 60), 900, 1000, Random(1))
    found = odds(position)
    assert not found.exact
    assert found.safe
    assert found.safe.isdisjoint(mines)
    assert found.mines
    assert found.mines <= mines
    unproven = set(hidden_cells(position)) - found.safe - found.mines
    assert all(0 < found.chances[cell] < 1 for cell in unproven)


@pytest.mark.parametrize("limit", [0, 30])
def test_running_out_of_work_anywhere_never_proves_too_much(monkeypatch, limit):
    positions = [scattered(Grid(12, 12), 35, 45, Random(seed))[0] for seed in range(20)]
    exact = list(map(odds, positions))
    monkeypatch.setattr(survey, "WORK_LIMIT", limit)
    for position, truth in zip(positions, exact, strict=True):
        found = odds(position)
        assert (found.exact, truth.exact) == (False, True)
        assert found.safe <= truth.safe
        assert found.mines <= truth.mines


def test_a_contradiction_is_found_when_there_is_one_and_names_no_idle_number():
    causes = set()
    for seed in range(600):
        position, random = small_position(seed), Random(seed)
        faces = bytearray(position.faces)
        faces[random.randrange(len(faces))] = random.randint(0, 3)
        position = Position(position.grid, position.mines, bytes(faces))
        if all_layouts(position):
            assert odds(position).exact
            continue
        with pytest.raises(ContradictionError) as raised:
            odds(position)
        clues = set(raised.value.clues)
        causes.add(min(len(clues), 3))
        if clues:
            assert not can_satisfy(position, clues, {})
            assert all(can_satisfy(position, clues - {clue}, {}) for clue in clues)
        else:
            assert can_satisfy(position, [c for c, f in enumerate(faces) if f <= Face.EIGHT], {})
    assert causes == {0, 1, 2, 3}
