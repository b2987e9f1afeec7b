import pytest

from minesweeper.wording.figures import rate


@pytest.mark.parametrize(
    ("wins", "games", "text"),
    [
        (0, 300, "0%"),
        (1, 300, "0.3%"),
        (1, 30_000, "0.003%"),
        (1, 3, "33%"),
        (299, 300, "99.7%"),
        (300, 300, "100%"),
    ],
)
def test_only_no_win_is_0_percent_and_only_no_loss_is_100(wins, games, text):
    assert rate(wins / games) == text
