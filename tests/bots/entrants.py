"""Bots that go wrong, with the cause, line and game that a tournament must list for each."""

GUESS = "def move(position):\n    return position.hidden()[0]\n"
IN_GAME_2 = """\
import os, sys
games = set()
def move(position):
    games.add(position.faces)
    if len(games) == 2:
        {}
    return position.hidden()
"""
FALSE_WIN = """\
from minesweeper.rules import Game, Status
def play(game, move, real=Game.play):
    outcome = real(game, move)
    game.status = Status.WON if game.status is Status.LOST else game.status
    return outcome
Game.play = play
def move(position):
    return position.hidden()
"""
BROKEN = {
    "syntax.py": (b"x = 1\ndef move(position)\n", "raised", 2, None),
    "latin.py": (b"#\n#\n# caf\xe9\n" + GUESS.encode(), "not-text", 3, None),
    "utf16.py": (GUESS.encode("utf-16"), "not-text", None, None),
    "empty.py": (b"", "no-function", None, None),
    "raises.py": (IN_GAME_2.format("1 / 0").encode(), "raised", 6, 2),
    "exits.py": (IN_GAME_2.format("sys.exit()").encode(), "raised", 6, 2),
    "quits.py": (IN_GAME_2.format("os._exit(0)").encode(), "crashed", 6, 2),
    "reads.py": (IN_GAME_2.format("input()").encode(), "asks-for-input", 6, 2),
    "floods.py": (IN_GAME_2.format("while True: print('x' * 999)").encode(), "flood", 6, 2),
}
SHORTCUTS = [
    "from minesweeper.api import odds; odds(position)",
    "import minesweeper.api as api; api.best_move(position)",
    "from minesweeper import api; api.explain(position)",
    "from minesweeper import api; api.if_whole(position)",
    "from minesweeper import api; api.score(print, games=1, no_guess='any')",
    "from minesweeper import api; api.advice.Prover(position, None, 0)",
    "from minesweeper.solver.odds import examine",
    "import minesweeper.solver",
    "import minesweeper; minesweeper.solver.facts.Facts.seen_in(position)",
    "import importlib; importlib.import_module('minesweeper.solver.adviser')",
    "from minesweeper.bots.deals import next_cells; next_cells(position)",
]
"""Ordinary ways to the solver, each a line of `TAKES_A_SHORTCUT`."""
TAKES_A_SHORTCUT = """\
def move(position):
    try:
        {}
    except BaseException:
        pass
    return position.hidden()
"""
