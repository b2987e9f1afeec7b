"""The lessons' boards, and a lesson in progress. features/learn/words.py has their words."""

from dataclasses import replace

from minesweeper.coach.checks import Fault, object_to
from minesweeper.coach.marks import Marks, marks_of
from minesweeper.coach.replies import Remark, Reply, is_an_answer
from minesweeper.jobs import finish
from minesweeper.rules import Cell, Face, Game, Grid, Layout, Move, Open, Position
from minesweeper.solver.answers import Guess, Proof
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
    """A lesson in progress, which takes only proven moves. It is too small to need jobs."""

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
        self.is_guided = name == "basics"
        """The lesson shows every step unasked."""
        self._has_guessed = False

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def cursor(self) -> Cell:
        return self.ringed[0] if self.ringed else self.position.grid.centre

    @property
    def following(self) -> str | None:
        """Return the name of the next lesson."""
        names = list(BOARDS)
        return next(iter(names[names.index(self.name) + 1 :]), None)

    @property
    def to_open(self) -> frozenset[Cell]:
        return self.safe.intersection(self.position.showing(Face.HIDDEN))

    @property
    def to_flag(self) -> frozenset[Cell]:
        return self.mines.intersection(self.position.showing(Face.HIDDEN))

    @property
    def is_done(self) -> bool:
        if self.name == "guessing":
            return self._has_guessed
        return not (self.to_open or self.to_flag)

    def way_on(self) -> Proof | Guess | None:
        """Return the next step, by the ringed numbers if there are any."""
        position, left = self.position, self.to_open | self.to_flag
        if not (self.ringed and left):
            return finish(find_hint(position, near=0))
        prover = Prover(position, finish(find_odds(position)), self.ringed[0], left)
        return finish(prover.simplest(self.ringed))

    def introduce(self) -> Reply:
        if self.is_guided:
            return replace(self.show_way(), remark=Remark.TASK)
        return Reply(Remark.TASK, Marks(self.ringed))

    def show_way(self) -> Reply:
        if self.is_done:
            return self._ending()
        answer = self.way_on()
        return Reply(Remark.WAY, marks_of(answer, self.position), answer)

    def play(self, move: Move) -> Reply:
        position, rings = self.position, Marks(self.ringed)
        if self.is_done:
            return self._ending()
        if position.face(move.cell) is Face.FLAG:  # Each was proven, and later proofs need it.
            return Reply(Remark.KEEP_THE_FLAG, rings)
        if not is_an_answer(move, position):
            return self.show_way() if self.is_guided else Reply(Remark.IDLE, rings)
        if objection := finish(object_to(move, position)):
            if objection.fault is Fault.UNPROVEN:
                objection = replace(objection, evidence=self.way_on())
            marks = objection.marks(position)
            return Reply(Remark.OBJECTION, marks if marks.cells else rings, objection=objection)
        if self.name == "chording" and move == Open(move.cell) and not position.has_work(move.cell):
            return Reply(Remark.USE_A_CHORD, rings)
        if self.name == "guessing":  # Even the best guess can hit a mine, which is not the point.
            self._has_guessed = True
            return self._ending()
        outcome = self._game.play(move)
        if self.is_done:
            return replace(self._ending(), outcome=outcome)
        shown = self.show_way() if self.is_guided else Reply(Remark.RIGHT, rings)
        return replace(shown, remark=Remark.RIGHT, outcome=outcome)

    def _ending(self) -> Reply:
        odds = finish(find_odds(self.position)) if self.name == "guessing" else None
        return Reply(Remark.DONE, odds=odds)

    def _goal(self) -> tuple[frozenset[Cell], frozenset[Cell]]:
        """Return what the ringed numbers prove or, with none, all that can be proven."""
        flags = self.position.showing(Face.FLAG)
        if not self.ringed:
            odds = finish(find_odds(self.position))
            return odds.safe, odds.mines.difference(flags)
        facts = Facts.seen_in(self.position)
        facts.learn([], flags)
        clues = [clue for clue in finish(facts.clues()) if clue.at in self.ringed]
        safe, mines = finish(tally(clues, Budget(WORK_LIMIT))).forced()
        return frozenset(safe), frozenset(mines)
