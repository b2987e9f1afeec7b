import re
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest

from minesweeper import api
from minesweeper.bots.script import load
from minesweeper.records.links import read_link
from minesweeper.site.server import DEFAULT_PORT

DOCS = Path(__file__).parents[2] / "docs" / "players"


def lost_game():
    game = api.new_game("beginner", seed=2)
    game.play(api.Flag(game.position.hidden()[0]))
    game.play(api.Open(max(api.odds(game.position).mines)))
    return game


def test_the_notebook_is_valid_and_runs(capsys):
    notebook = nbformat.read(DOCS / "bots.ipynb", as_version=4)
    nbformat.validate(notebook)
    names = {}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    assert "#replay=" in capsys.readouterr().out


def test_the_bot_in_the_manual_wins_games():
    manual = (DOCS / "bots.md").read_text("utf-8")
    bot = load(manual.split("```python\n")[1].split("```")[0], "manual.py")
    assert api.score(bot, games=3).wins == 3


def test_a_printed_position_reads_back():
    game = api.new_game("arcade", seed=1)
    game.play(api.Flag(game.position.hidden()[0]))
    assert api.read_position(str(game), mines=30) == game.position
    assert [face for row in game.position.rows() for face in row] == list(game.position.faces)


def test_a_game_draws_every_cell_and_number():
    game = lost_game()
    picture = ElementTree.fromstring(game._repr_svg_())
    numbers = [str(face) for face in game.position.faces if 1 <= face <= 8]
    assert len(picture.findall(".//{*}rect")) == 81
    assert [text.text for text in picture.findall(".//{*}text")] == numbers


def test_a_game_comes_back_from_its_link_or_a_file_and_is_reviewed(tmp_path):
    game = lost_game()
    (tmp_path / "game.txt").write_text(api.link(game))
    for source in (api.link(game, "https://example.org/#old"), tmp_path / "game.txt"):
        again = api.read_replay(source)
        assert (again.position, api.review(again)) == (game.position, api.review(game))
    assert api.review(game).moves[-1][2] == 1
    assert f":{DEFAULT_PORT}/" in api.link(game)


def test_a_link_without_moves_is_a_board_with_its_start():
    address = api.link(lost_game(), moves=False)
    assert read_link(address).start == 40
    with pytest.raises(ValueError, match="only a board"):
        api.read_replay(address)


def test_a_copy_has_moves_of_its_own():
    game = api.new_game("beginner", seed=2)
    before, twin = api.link(game), game.copy()
    twin.play(api.Flag(twin.position.hidden()[0]))
    assert api.link(game) == before != api.link(twin)


def test_the_picture_of_hexagons_shifts_every_second_row():
    picture = api.new_game("4x4x3", shape="hex", seed=1).position._repr_svg_()
    lefts = re.findall(r"translate\((\d+) ", picture)[::4]
    assert (lefts, "<rect" in picture) == (["0", "13", "0", "13"], False)
