import pickle
import re
from decimal import Decimal
from math import comb
from pathlib import Path

import pytest

from minesweeper import api
from minesweeper.jobs import finish
from minesweeper.rules import Layout
from minesweeper.solver.depth import rounds_of

MANUAL = (Path(__file__).parents[1] / "docs" / "players" / "python.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("code", "printed"),
    re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", MANUAL, re.DOTALL),
    ids=["bot", "odds", "explain", "score"],
)
def test_the_examples_in_the_manual_print_what_it_shows(code, printed, capsys):
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_any_posted_text_is_read_and_needs_no_mine_count():
    position = api.read_position("Stuck:\nx x x x\nx x x x\n1 1 x x", whole=True)
    assert (position.mines, api.best_move(position)) == (None, 6)
    assert api.explain(position).endswith("Exact odds need the mine count.")
    assert api.assumptions("xx\n1x") == "Took “x” as hidden."
    assert api.best_move(api.read_position("xx\n1x")) is None
    assert str(api.read_position("?b=32&m=60")) == "1 2 F\nF 2 1"
    game = api.read_board("...*.\n.....")
    assert (str(game.position), game.position.mines) == ("0 0 1 ? ?\n0 0 1 ? ?", 1)


def test_the_manual_names_all_that_is_public():
    assert [name for name in api.__all__ if f"`{name}" not in MANUAL] == []


def test_a_game_starts_open_at_its_first_cell_and_a_seed_repeats_it():
    first, again, other = (api.new_game("expert", first=(0, 0), seed=seed) for seed in (1, 1, 2))
    assert first.position.face(0) is api.Face.BLANK
    assert first.position == again.position != other.position


def test_the_best_move_is_refused_for_a_contradiction_and_none_at_the_end():
    with pytest.raises(api.ContradictionError):
        api.best_move(api.read_position("0H1", mines=1))
    assert api.best_move(api.read_position("1H", mines=1)) is None


def test_a_deep_game_is_deep_from_its_first_open():
    game = api.new_game("beginner", first=(8, 0), seed=1, no_guess="deep")
    assert game.position.face(8).is_open
    while game.status is api.Status.PLAYING:
        game.play(api.Open(min(api.odds(game.position).safe)))
    mines = api.odds(game.position).mines
    assert finish(rounds_of(Layout(game.position.grid, mines), 8)).deep


@pytest.mark.parametrize("ending", [api.Status.WON, api.Status.LOST])
def test_a_finished_game_can_still_be_asked_about(ending):
    game = api.new_game("9x9x10", seed=2, no_guess="any")
    while game.status is api.Status.PLAYING:
        mines = api.odds(game.position).mines if ending is api.Status.LOST else None
        game.play(api.Open(min(mines) if mines else api.best_move(game.position)))
    assert game.status is ending
    assert api.odds(game.position).exact


def test_the_odds_of_a_large_board_can_be_printed():
    found = api.odds(api.read_position(("H" * 150 + "\n") * 150, mines=4500))
    assert found.layouts == comb(22_500, 4500)
    assert Decimal(f"{found.layouts}") == found.layouts
    assert f"layouts={found.layouts}" in str(found)


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        ("Open((1, 1))", r"one integer such as grid.cell\(x, y\)"),
        ("Flag(None)", "one integer"),
        ("game.play(4)", r"a move, such as Open\(cell\)"),
        ("odds(game)", "a Position, such as game.position"),
        ("best_move(game)", "a Position, such as game.position"),
        ("game.position.face(-1)", "0 to 80"),
        ("game.position.face(81)", "0 to 80"),
        ("game.position.face((1, 1))", "one integer"),
        ("game.position.grid.neighbours(-1)", "0 to 80"),
        ("game.position.grid.xy(81)", "0 to 80"),
        ("new_game((9, 9, 10))", "a board as text"),
        ("new_game('9x9x99')", "mines must be from 1 to 72, not 99"),
        ("new_game('easy', first=0)", r"\(x, y\)"),
        ("new_game('easy', no_guess=True)", '"simple", "any" or "deep"'),
        ("read_position(b'1H')", "text as str"),
        ("read_position('1H', mines='1')", "whole number"),
        ("read_position('2x1x1\\n1Z')", "On line 2, “Z” is not a cell"),
    ],
)
def test_a_wrong_argument_is_told_what_is_wanted(call, wanted):
    with pytest.raises(ValueError, match=wanted):
        eval(call, vars(api) | {"game": api.new_game("9x9x10", seed=1)})


def test_an_error_comes_back_whole_from_another_process():
    with pytest.raises(api.PositionTextError) as caught:
        api.read_position("2x1x1\n1Z")
    again = pickle.loads(pickle.dumps(caught.value))
    assert (str(again), again.values["line"]) == (str(caught.value), 2)
