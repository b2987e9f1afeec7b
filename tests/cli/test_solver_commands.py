import io
import json
from itertools import count

import pytest

from minesweeper import api
from minesweeper.bots.deals import Deals, Start
from minesweeper.cli.main import main
from minesweeper.rules.board import PRESETS
from minesweeper.rules.shapes import GRIDS
from tests.rules.shapes import touching


@pytest.fixture
def run(capsys, monkeypatch):
    def run(command, *files, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            status = main([*command.split(), *map(str, files)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_solve_draws_the_board_and_gives_the_best_move_with_its_reason(run):
    status, out, _ = run("solve - --mines 2", typed="????\n????\n11??")
    assert status == 0
    assert out.splitlines()[3:6] == [
        "  1 | 17% 17% 17% 17%",
        "  2 | 50% 50%>S   17%",
        "  3 | 1   1   S   17%",
    ]
    assert "Best move: open row 2, column 3.\nThe 1 at row 3, column 1 needs 1 mine." in out


def test_solve_prints_a_line_for_each_good_file_and_one_for_each_bad(run, tmp_path):
    texts = {"a": "3x1x1\nH1H", "bad": "3x1x1\nHXH", "b": "2x1x1\n1F"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    status, out, err = run("solve --json", *(tmp_path / name for name in [*texts, "missing"]))
    first, second = map(json.loads, out.splitlines())
    assert (first["p"], first["exact"], first["best"]) == ([[0.5, None, 0.5]], True, [0, 0])
    assert (second["p"], second["best"], second["mines"]) == ([[None, 1]], None, [[1, 0]])
    bad, missing = err.splitlines()
    assert (status, "bad: On line 2, “X”" in bad, "missing: No such" in missing) == (2, True, True)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3x1x1\n0H1", "the blank at row 1, column 1 and the 1 at row 1, column 3 cannot both be"),
        ("2x1x1\n2H", "the 2 at row 1, column 1 touches too few hidden cells"),
        ("3x1x1\nH2H", "the mine count is 1, but the numbers need at least 2"),
        ("3x1x3\nH1H", "the mine count is 3, but there is room for at most 1"),
    ],
)
def test_solve_names_what_is_wrong(run, typed, cause):
    status, out, err = run("solve -", typed=typed)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_solve_needs_no_mine_count_for_what_is_certain_and_says_what_it_assumed(run):
    found = json.loads(run("solve - --json --whole", typed="xxxx\nxxxx\n11xx")[1])
    assert (found["safe"], found["exact"]) == ([[2, 1], [2, 2]], False)
    assert found["p"][1] == [None, None, 0, None]
    assert found["reason"].endswith("Exact odds need the mine count.")
    assert found["assumed"] == "Took “x” as hidden."
    out = run("solve -", typed="xx\n1x")[1]
    assert "no mine count\nTook “x” as hidden." in out
    assert "Best move" not in out


def test_solve_and_inspect_read_a_link_and_a_whole_board_alike(run):
    link, board = "https://a.example/#position=3x2x1-01H01F", "..*\n..."
    assert json.loads(run("inspect --json", link)[1])["rows"] == ["01?", "01F"]
    assert json.loads(run("solve --json", link)[1])["p"][0] == [None, None, 0.5]
    assert json.loads(run("inspect - --json", typed=board)[1])["layout"] == ["..*", "..."]
    solved = json.loads(run("solve - --json", typed=board)[1])
    assert (solved["mines"], "a whole board" in solved["assumed"]) == ([[2, 0]], True)


@pytest.mark.parametrize("kind", ["", "--no-guess", "--logic simple", "--logic deep"])
def test_generate_deals_the_same_boards_for_the_same_seed(run, kind):
    command = f"generate 30x16x99 {kind} --first 3,2 --count 3 --json --seed"
    out = run(f"{command} 1")[1]
    assert run(f"{command} 1")[1] == out != run(f"{command} 2")[1]
    assert len(set(out.splitlines())) == 3
    for rows in (json.loads(line)["rows"] for line in out.splitlines()):
        assert ("".join(rows).count("*"), list(map(len, rows))) == (99, [30] * 16)
        assert {row[2:5] for row in rows[1:4]} == {"..."}


def test_generate_tells_the_depth_of_a_board_that_needs_no_guess(run):
    def depths(kind):
        out = run(f"generate beginner {kind} --count 20 --json --seed 1")[1]
        return {json.loads(line).get("depth") for line in out.splitlines()}

    assert depths("") == {None}
    assert depths("--logic simple") == {1, 2}
    assert depths("--logic deep") == {3, 4}
    status, out, err = run("generate 4x4x1 --logic deep")
    assert (status, out, "found no deep 4x4x1 board" in err) == (1, "", True)


def test_selfplay_counts_the_games_that_its_seed_names(run, monkeypatch):
    monkeypatch.setattr("tqdm.std.time", count(step=10).__next__)
    status, out, err = run("selfplay beginner --games 60 --seed 5 --start safe --json")
    result = json.loads(out)
    wins = sum(Deals(PRESETS["beginner"], 5, Start.SAFE).adviser_wins(index) for index in range(60))
    assert (status, result["games"], result["wins"]) == (0, 60, wins)
    assert result["interval"][0] < wins / 60 < result["interval"][1]
    assert "60/60 games" in err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("generate 30x16", "like 30x16x99"),
        ("generate 9x9x80", "from 1 to 72"),
        ("generate 9x9x10 --first 9,0", "not on a 9×9 board"),
        ("generate 9x9x10 --count 0", "from 1 to"),
        ("selfplay 9x9x10 --start anywhere", "opening"),
        ("solve 9x9:4,4,mb071b49fbd1cb6a0d5868 --mines 9", "It has 10 mines, but"),
        ("solve - --mines many", "whole number"),
    ],
)
def test_a_bad_option_gets_one_line(run, command, cause):
    status, out, err = run(command)
    assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)


@pytest.mark.parametrize("shape", ["square", "hex", "wrap", "knight"])
def test_generate_deals_a_shape_and_reports_it(run, shape):
    option = "" if shape == "square" else f"--shape {shape}"
    _, out, _ = run(f"generate 5x5x16 --first 0,0 --seed 1 --json {option}")
    dealt = json.loads(out)
    cells, near = "".join(dealt["rows"]), touching(GRIDS[shape](5, 5))[0]
    assert (dealt["shape"], cells.count("*"), {cells[n] for n in near}) == (shape, 16, {"."})


@pytest.mark.parametrize(("own", "other"), [("hex", "square"), ("square", "knight")])
def test_a_board_that_names_its_shape_takes_no_other(run, own, other):
    status, out, err = run(f"generate {own}-6x6x6 --shape {other}")
    assert (status, out, f"both {own} and {other}" in err) == (2, "", True)
    assert run(f"generate {own}-6x6x6 --shape {own}")[0] == 0
    with pytest.raises(ValueError, match=f"both {own} and {other}"):
        api.new_game(f"{own}-6x6x6", shape=other)


def test_generate_staggers_the_rows_of_hexagons(run):
    command = "generate 5x4x6 --shape hex --seed 1"
    lines = run(command)[1].splitlines()[1:5]
    assert [len(line) for line in lines] == [9, 10, 9, 10]
    assert ["".join(line.split()) for line in lines] == json.loads(run(command, "--json")[1])[
        "rows"
    ]


def test_a_shaped_link_is_read_as_its_shape_and_written_as_no_file(run, tmp_path):
    game = api.new_game("6x6x7", shape="hex", seed=1)
    link = api.link(game)
    assert api.read_replay(link).position == game.position
    assert json.loads(run("inspect --json", link)[1])["shape"] == "hex"
    assert "hex-6x6x7" in run("review", link)[1]
    assert "six cells" in run("solve", link)[1]
    assert "ordinary squares" in run("solve --cut left", link)[2]
    for suffix in ("evf", "rawvf", "mbf", "mine"):
        status, _, err = run("convert", link, tmp_path / f"game.{suffix}")
        assert (status, "ordinary squares" in err) == (2, True)
    assert not list(tmp_path.iterdir())
