"""One position to practise on, which one proven move answers."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from random import Random

from minesweeper.coach.checks import Fault, object_to
from minesweeper.coach.grades import cells_opened_by
from minesweeper.coach.marks import Marks, marks_of, rings_of
from minesweeper.coach.replies import Remark, Reply, is_an_answer
from minesweeper.features.learn.progress import OWN_MISTAKES, Progress
from minesweeper.jobs import Job, finish
from minesweeper.rules import Board, Cell, Face, Flag, Game, Move, Open, Position, Status, deal
from minesweeper.solver.answers import Proof, Technique
from minesweeper.solver.facts import Facts
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds

_BOARD = Board(9, 9, 14)


class Goal(Enum):
    """The kind of move that answers a drill."""

    ANY_MOVE = auto()
    SAFE_CELL = auto()
    THE_MINE = auto()
    """Only a flag on a mine of the drill's `proof` answers it."""


@dataclass(slots=True)
class Drill:
    """A position, the proof that it is meant to teach, and how the player has done on it."""

    position: Position
    proof: Proof
    cursor: Cell
    goal: Goal = Goal.ANY_MOVE
    mistake: str = ""
    """The drill's name in `Progress.mistakes`, if it comes from the player's own game."""
    is_done: bool = field(default=False, init=False)
    first_try: bool | None = field(default=None, init=False)
    """The first answer's rightness, or None until there is one."""
    _is_scored: bool = field(default=False, init=False)

    def introduce(self) -> Reply:
        return Reply(Remark.TASK, self._rings)

    def show_way(self) -> Reply:
        self._answered(rightly=False)
        return Reply(Remark.WAY, marks_of(self.proof, self.position), self.proof)

    def play(self, move: Move) -> Job[Reply]:
        position = self.position
        if self.is_done:
            return Reply(Remark.ALREADY_DONE)
        if not is_an_answer(move, position):
            return Reply(Remark.IDLE, self._rings)
        objection = yield from object_to(move, position)
        if objection:
            self._answered(rightly=False)
            if objection.fault is Fault.UNPROVEN:
                objection = replace(objection, evidence=self.proof)
            return Reply(Remark.OBJECTION, objection.marks(position), objection=objection)
        opened = cells_opened_by(move, position)
        flagged = (move.cell,) if isinstance(move, Flag) else ()
        if opened and not (yield from find_odds(position)).safe.issuperset(opened):
            return Reply(Remark.FAIR_GUESS, self._rings)
        if not self._meets_goal(move):
            self.position = position.with_flags([*position.showing(Face.FLAG), *flagged])
            return Reply(Remark.BESIDE_THE_POINT, self._rings)
        self._answered(rightly=True)
        self.is_done = True
        return Reply(Remark.DONE, Marks(safe=opened, mine=flagged))

    @property
    def pattern(self) -> str:
        """Return the name under which it is scored."""
        return OWN_MISTAKES if self.mistake else self.proof.technique.name.lower()

    @property
    def has_new_score(self) -> bool:
        return self.first_try is not None and not self._is_scored

    def keep_score(self, progress: Progress, device: str, time_ms: int) -> None:
        """Count the first answer in `progress`, unless it is counted already."""
        if self.has_new_score:
            self._is_scored, right = True, bool(self.first_try)
            if self.mistake:
                progress.settle_mistake(self.mistake, solved=right)
            progress.count_try(self.pattern, device, right=right, time_ms=time_ms)

    @property
    def _rings(self) -> Marks:
        """Return the rings that tell the missed mine from others that could be flagged."""
        return rings_of(self.proof) if self.goal is Goal.THE_MINE else Marks()

    def _meets_goal(self, move: Move) -> bool:
        if self.goal is Goal.THE_MINE:
            return isinstance(move, Flag) and move.cell in self.proof.mines
        return self.goal is Goal.ANY_MOVE or not isinstance(move, Flag)

    def _answered(self, *, rightly: bool) -> None:
        if self.first_try is None:
            self.first_try = rightly


def find_drill(technique: Technique, random: Random) -> Job[Drill]:
    """Return a position from a game in which `technique` is the simplest way on."""
    while True:
        first = random.randrange(_BOARD.grid.area)
        trial = Game(deal(_BOARD, first, random))
        trial.play(Open(first))
        found: set[Cell] = set()
        while trial.status is Status.PLAYING:
            if technique is not Technique.ONE_NUMBER:
                found |= _play_single_numbers(trial)
            position = trial.position.with_flags(found)
            proof = (yield from find_hint(position, 0)) if trial.status is Status.PLAYING else None
            if not isinstance(proof, Proof):
                break
            if proof.technique is technique:
                return Drill(position, proof, position.grid.centre)
            found.update(proof.mines)
            for cell in proof.safe:
                trial.play(Open(cell))
        yield None


def _play_single_numbers(trial: Game) -> set[Cell]:
    """Open all that single numbers prove safe, and return the mines that they give away."""
    while True:
        facts = Facts.seen_in(trial.position)
        finish(facts.settle())
        if not facts.safe or trial.status is not Status.PLAYING:
            return set(facts.board.cells(facts.mines))
        for cell in facts.board.cells(facts.safe):
            trial.play(Open(cell))
