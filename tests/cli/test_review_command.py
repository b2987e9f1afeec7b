import re
from itertools import count

from minesweeper.cli import review
from minesweeper.cli.main import main
from minesweeper.records.links import replay_link
from minesweeper.rules.board import Board
from tests.coach.games import careless_game

LINK = replay_link(careless_game(Board(20, 20, 80), 1, most_moves=320).record)


def test_a_long_review_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr("tqdm.std.time", count(step=10).__next__)
    assert main(["review", LINK]) == 0
    out, err = capsys.readouterr()
    shown = [int(done) for done in re.findall(r"(\d+)/100 reviewed", err)]
    assert (shown == sorted(shown), len(set(shown)) > 3, "The review found" in out) == (True,) * 3


def test_an_interrupted_review_ends_quietly(monkeypatch, capsys):
    def interrupted(playback):
        yield 0.5
        raise KeyboardInterrupt

    monkeypatch.setattr(review, "review", interrupted)
    assert (main(["review", LINK]), *capsys.readouterr()) == (130, "", "")
