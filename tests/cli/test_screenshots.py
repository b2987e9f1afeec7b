import json

import pytest

from minesweeper import api
from minesweeper.cli.main import main
from tests.boards import position_from
from tests.pictures.scenes import SAMPLE, plain_shot


@pytest.fixture
def ask(capsys, tmp_path):
    def ask(image, command, *options):
        image.save(tmp_path / "shot.png")
        assert main([command, str(tmp_path / "shot.png"), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def test_inspect_gives_the_rows_and_the_doubtful_cells(ask):
    facts = ask(plain_shot([*SAMPLE[:-1], "????????~?"]), "inspect")
    assert (facts["rows"][:-1], facts["doubtful"]) == (SAMPLE[:-1], [[8, 7]])
    assert (facts["width"], facts["height"], facts["mines"]) == (10, 8, None)


def test_solve_answers_as_for_the_same_position_in_text(ask):
    odds = api.odds(position_from(*SAMPLE, mines=15))
    answer = ask(plain_shot(SAMPLE), "solve", "--mines", "15")
    assert [chance for row in answer["p"] for chance in row] == odds.chances
    assert answer["exact"]


def test_all_that_solve_says_of_part_of_a_board_is_true_of_the_whole(ask):
    image, whole = plain_shot(SAMPLE), position_from(*SAMPLE, mines=None)
    answer = ask(image.crop((0, 0, image.width * 4 // 5, image.height)), "solve", "--mines", "15")
    assert (answer["partial"], answer["exact"]) == (True, False)
    assert {whole.grid.cell(*xy) for xy in answer["safe"]} <= api.odds(whole).safe
    assert answer["best"] in answer["safe"]
