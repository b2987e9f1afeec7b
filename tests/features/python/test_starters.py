from minesweeper.bots.deals import Deals
from minesweeper.bots.referee import Referee
from minesweeper.bots.script import load
from minesweeper.rules.board import Board
from tests.features.python.fakes import STARTERS


def test_each_starter_beats_the_one_before_it():
    bots = [load(source, name) for name, source in STARTERS.items()]
    deals = Deals(Board(9, 8, 12), seed=1)
    wins = [sum(Referee(bot, deals, index).play_out() for index in range(30)) for bot in bots]
    assert len(wins) == 4
    assert wins == sorted(set(wins))
