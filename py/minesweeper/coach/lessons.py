"""The lessons' boards, and a lesson in progress. wording/lessons.py has their words."""

from minesweeper.jobs import finish
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell, Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Move, Open, Outcome, Unchanged
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.clues import borders
from minesweeper.solver.facts import Facts
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.solver.proofs import Prover
from minesweeper.solver.survey import WORK_LIMIT
from minesweeper.solver.sweep import Budget, tally

# . is open, o is open and ringed, ? is hidden and safe, * is a hidden mine, F is a flagged one.
# The hidden top rows keep the mine count from giving a pattern away.
BOARDS = {
    "basics": "?*..*? ...... ......",
    "counting": "?*?*? **??* oo...",
    "chording": "..??* .Fo?? ..??*",
    "1-1": "?*?*? *??*? oo...",
    "1-2": "*??*??* ?*?*?*? .oo....",
    "1-2-1": "*??*? ?*?*? .ooo.",
    "1-2-2": "*??*??* ?*?**?* .ooo...",
    "1-2-2-1": "?*??*??* *??**??* ..oooo..",
    "subtracting": "*??*? ?*?*? .ooo. ..F..",
    "mine-count": "??F. *?F. ..F.",
    "guessing": "*??*?* ?o??o? ????*?",
}


class Lesson:
    """Plays whatever it is given: `checks.object_to` comes first."""

    def __init__(self, name: str) -> None:
        self.name = name
        rows = BOARDS[name].split()
        symbols, grid = "".join(rows), Grid(len(rows[0]), len(rows))

        def having(wanted: str) -> list[Cell]:
            return [cell for cell, symbol in enumerate(symbols) if symbol in wanted]

        self._game = Game(Layout(grid, frozenset(having("*F"))), having("F"))
        for cell in having(".o"):
            if self.position.face(cell) is Face.HIDDEN:
                self._game.play(Open(cell))
        self.ringed = tuple(having("o"))
        self.safe, self.mines = self._goal()
        self._has_guessed = False

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def is_done(self) -> bool:
        if self.name == "guessing":
            return self._has_guessed
        face = self.position.face
        return self._game.status is Status.WON or (
            all(face(cell).is_open for cell in self.safe)
            and all(face(cell) is Face.FLAG for cell in self.mines)
        )

    def way_on(self) -> Proof | Guess | None:
        """By the ringed numbers, though others may serve too."""
        position = self.position
        left = frozenset(c for c in self.safe | self.mines if position.face(c) is Face.HIDDEN)
        if not (self.ringed and left):
            return finish(find_hint(position, near=0))
        prover = Prover(position, finish(find_odds(position)), self.ringed[0], left)
        prover.keep_to(self.ringed)
        return finish(prover.simplest())

    def wants_a_chord(self, move: Move) -> bool:
        is_hidden = self.position.face(move.cell) is Face.HIDDEN
        return self.name == "chording" and isinstance(move, Open) and is_hidden

    def play(self, move: Move) -> Outcome:
        if self.name == "guessing":  # Even the best guess can hit a mine, which is not the point.
            self._has_guessed = isinstance(move, Open) and not self.position.face(move.cell).is_open
            return Unchanged()
        return self._game.play(move)

    def _goal(self) -> tuple[frozenset[Cell], frozenset[Cell]]:
        """What the ringed numbers prove or, with none, all that can be proven."""
        flags = self.position.showing(Face.FLAG)
        if not self.ringed:
            odds = finish(find_odds(self.position))
            return odds.safe, odds.mines.difference(flags)
        facts = Facts.seen_in(self.position)
        facts.learn([], flags)
        clues = [clue for clue in facts.clues() if clue.at in self.ringed]
        forced = [finish(tally(each, Budget(WORK_LIMIT))).forced() for each in borders(clues)]
        safe, mines = (frozenset(cell for each in forced for cell in each[n]) for n in (0, 1))
        return safe, mines
