import json

import pytest

from minesweeper.cli.main import main
from tests.boards import layout_from
from tests.records.games import as_raw, clicks

SIZE = {"width": 8, "height": 1, "mines": 2}
NO_GAME = dict.fromkeys(["won", "time_ms", "left", "right", "double"])


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    events = clicks("lc0 lr0 rc2 rr2 lc3 lr3 lc7 lr7")
    (tmp_path / "game.rawvf").write_bytes(as_raw(layout_from("..*.*..."), events))


def test_a_replay_is_measured_and_converted_to_a_board_and_a_position(capsys):
    assert [main(["convert", "game.rawvf", name]) for name in ("a.mbf", "a.mine")] == [0, 0]
    capsys.readouterr()
    assert main(["inspect", "game.rawvf", "a.mbf", "a.mine", "--json"]) == 0
    game = {"won": True, "time_ms": 600, "left": 3, "right": 1, "double": 0}
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        {"file": "game.rawvf", **SIZE, "bbbv": 3, **game},
        {"file": "a.mbf", **SIZE, "bbbv": 3, **NO_GAME},
        {"file": "a.mine", **SIZE, "bbbv": None, **NO_GAME},
    ]


def test_a_bad_file_gets_one_line_and_does_not_stop_the_others(capsys):
    assert main(["inspect", "old.mvf", "game.rawvf"]) == 2
    out, err = capsys.readouterr()
    assert out == (
        "game.rawvf: 8x1x2 by Player, won in 0.600 s, 3BV 3, 5.00 3BV/s, 4 clicks, 75% efficiency\n"
    )
    assert err == "minesweeper: old.mvf: No such file or directory\n"


def test_convert_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "a.mbf").write_text("mine")
    assert main(["convert", "game.rawvf", "a.mbf"]) == 2
    assert ((tmp_path / "a.mbf").read_text(), "exists" in capsys.readouterr().err) == ("mine", True)


def test_review_grades_each_move_after_the_first_and_explains_a_loss(tmp_path, capsys):
    events = clicks("lc0 lr0 lc3 lr3 lc4 lr4")
    (tmp_path / "lost.rawvf").write_bytes(as_raw(layout_from("..*.*..."), events))
    assert main(["review", "game.rawvf", "lost.rawvf", "--json"]) == 0
    won, lost = map(json.loads, capsys.readouterr().out.splitlines())
    assert (won["verdict"], [move["grade"] for move in won["moves"]]) == (
        None,
        ["best guess", "proven"],
    )
    assert (lost["verdict"], lost["moves"][-1]["grade"]) == ("provable mine", "blunder")
    assert main(["review", "lost.rawvf"]) == 0
    assert "That mine could be proven. The 2 at row 1, column 4" in capsys.readouterr().out
