import json
import os
from itertools import count

import pytest

from minesweeper.cli.main import main
from minesweeper.formats.files import read_file
from minesweeper.records.links import replay_link
from tests.boards import layout_from
from tests.records.games import as_raw, clicks

SIZE = {"width": 8, "height": 1, "mines": 2, "shape": "square"}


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
    game |= {"bbbv_solved": 3, "bbbv_per_second": 5, "estimated_ms": 600, "path": 112}
    game |= {"ioe": 0.75, "correctness": 1, "throughput": 0.75, "rqp": 0.12, "stnb": 0}
    board = {"bbbv": 3, "zini": 3, "openings": 2, "islands": 1}
    board |= {"layout": ["..*.*..."], "assumed": None, "fair": False}
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        {"file": "game.rawvf", **SIZE, **board, **game, "rows": None},
        {"file": "a.mbf", **SIZE, **board, **dict.fromkeys(game), "rows": None},
        {"file": "a.mine", **SIZE, **dict.fromkeys(board | game), "rows": ["01F2F100"]},
    ]


@pytest.mark.parametrize("name", ["b.evf", "b.RAWVF"])
def test_a_replay_is_converted_to_another_with_the_same_figures(name, capsys):
    assert main(["convert", "game.rawvf", name]) == 0
    capsys.readouterr()
    before, after = described(capsys, "game.rawvf", name)
    assert after == before | {"file": name}


@pytest.mark.parametrize(("name", "why"), [("a.mbf", "no replay to save"), ("a.mine", "no moves")])
def test_only_a_game_becomes_a_replay(name, why, tmp_path, capsys):
    assert (main(["convert", "game.rawvf", name]), main(["convert", name, "b.evf"])) == (0, 2)
    assert why in capsys.readouterr().err
    assert not (tmp_path / "b.evf").exists()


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
    assert "That had to be a mine. The 2 at row 1, column 4" in capsys.readouterr().out


def described(capsys, *arguments):
    assert main(["inspect", "--json", *arguments]) == 0
    return list(map(json.loads, capsys.readouterr().out.splitlines()))


@pytest.mark.parametrize("page", ["", f"https://games.example/{'a' * 5000}?x=1"], ids=len)
def test_a_link_is_an_argument(page, tmp_path, capsys):
    link = page + replay_link(read_file((tmp_path / "game.rawvf").read_bytes()))
    by_link, by_file = described(capsys, link, "game.rawvf")
    assert by_link == by_file | {"file": link, "path": None}
    assert main(["review", link]) == 0
    assert capsys.readouterr().out.index(": 8x1x2, won") < 70


def test_a_game_id_is_an_argument_but_a_missing_file_stays_missing(capsys):
    assert main(["convert", "9x9:4,4,mb071b49fbd1cb6a0d5868", "a.mbf"]) == 0
    capsys.readouterr()
    assert described(capsys, "a.mbf")[0]["mines"] == 10
    assert main(["inspect", "9x9x10.mbf", "*.avf"]) == 2
    assert capsys.readouterr().err.count("No such file") == 2


def test_wildcards_that_the_shell_left_are_expanded(tmp_path, capsys):
    (tmp_path / "[a] game.rawvf").write_bytes((tmp_path / "game.rawvf").read_bytes())
    names = [each["file"] for each in described(capsys, "*.rawvf", "[a]?game.*")]
    assert names == ["[a] game.rawvf", "game.rawvf", "[a] game.rawvf"]
    assert main(["convert", "*.rawvf", "a.mbf"]) == 2
    assert "matches 2 files" in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such name")
@pytest.mark.parametrize("command", ["inspect", "review", "solve"])
def test_a_files_name_cannot_command_the_terminal(command, tmp_path, capsys):
    name = "a\x1b[2J\x9b\n\r"
    (tmp_path / "game.rawvf").rename(name)
    main([command, name, f"{name} is missing"])
    shown = "".join(capsys.readouterr())
    assert shown.count(r"a\x1b[2J\x9b\n\r") == 2
    assert set(shown).isdisjoint("\x1b\x9b\r")


def test_long_work_shows_its_progress_apart_from_its_result(monkeypatch, capsys):
    monkeypatch.setattr("tqdm.std.time", count(step=10).__next__)
    assert main(["inspect", "game.rawvf", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["won"], "/100 read" in err, "/100 measured" in err) == (True,) * 3


def test_ctrl_c_ends_long_work_and_writes_nothing(tmp_path, monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("tqdm.tqdm.update", interrupt)
    assert main(["convert", "game.rawvf", "a.mine"]) == 130
    assert (capsys.readouterr(), (tmp_path / "a.mine").exists()) == (("", ""), False)


def test_what_may_be_part_of_a_board_stays_so_when_it_is_converted(tmp_path, capsys):
    (tmp_path / "part.txt").write_text("1 1 ?\n1 ? ?\n? ? ?\n")
    assert main(["convert", "part.txt", "part.mine"]) == 0
    capsys.readouterr()
    for each in described(capsys, "part.txt", "part.mine"):
        assert "The board may go on" in each["assumed"]
