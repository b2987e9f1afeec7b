import re
from pathlib import Path

import pytest

from minesweeper import api

MANUAL = (Path(__file__).parents[1] / "docs" / "python.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("code", "printed"),
    re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", MANUAL, re.DOTALL),
    ids=["bot", "odds"],
)
def test_the_examples_in_the_manual_print_what_it_shows(code, printed, capsys):
    exec(code, {})
    assert capsys.readouterr().out == printed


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


@pytest.mark.parametrize("ending", [api.Status.WON, api.Status.LOST])
def test_a_finished_game_can_still_be_asked_about(ending):
    game = api.new_game("9x9x10", seed=2, no_guess="any")
    while game.status is api.Status.PLAYING:
        mines = api.odds(game.position).mines if ending is api.Status.LOST else None
        game.play(api.Open(min(mines) if mines else api.best_move(game.position)))
    assert game.status is ending
    assert api.odds(game.position).exact
