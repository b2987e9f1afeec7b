"""Finds the simplest proof of a move: the one that takes the fewest clues."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial

from minesweeper.jobs import Job, batches, mapping
from minesweeper.rules import Cell, Face, Position
from minesweeper.solver.answers import Odds, Proof, Technique
from minesweeper.solver.census import take_census
from minesweeper.solver.clues import Clue, borders, clues_by_cell, linked, telling_pairs
from minesweeper.solver.facts import Facts
from minesweeper.solver.fewest import fewest_clues
from minesweeper.solver.patterns import name_pattern
from minesweeper.solver.sharing import sharings
from minesweeper.solver.steps import Step, StepFinder
from minesweeper.solver.survey import WORK_LIMIT, joining_work, survey
from minesweeper.solver.sweep import Budget, TooHardError, tally

STEP_LIMIT = 300_000
"""The most work in the search for a smallest step. Past it, a proof only has no clue to spare."""
_STEPS_TO_COMPARE = 20
_CHAINS_TO_COMPARE = 6
_SHORTEST_CHAIN = 3
_CLUES_PER_SLICE = 2000


class Prover:
    """A finder of proofs. It builds only on proven flags, and disproves a wrong flag first."""

    def __init__(
        self, position: Position, odds: Odds, near: Cell, targets: frozenset[Cell] | None = None
    ) -> None:
        """Seek a proof of one of `targets`: by default, of any proven cell that is news."""
        flags = set(position.showing(Face.FLAG))
        self._grid = position.grid
        self._odds = odds
        self._near = near
        self._known = flags & odds.mines
        news = flags & odds.safe or (odds.safe | odds.mines) - flags
        self._targets = frozenset(news) if targets is None else targets
        self._facts = Facts.seen_in(position)
        self._facts.learn([], self._known)
        self._clues: list[Clue] = []
        self._budget = Budget(WORK_LIMIT)

    def simplest(self, numbers: Collection[Cell] = (), *, joins: bool = True) -> Job[Proof | None]:
        """Return the simplest proof, if any. It uses only `numbers`, if given: they must do.

        If it `joins`, two steps that make a 1-2-1 or a 1-2-2-1 are told as one.
        """
        if not self._targets:
            return None
        yield None
        yield from self._read_clues(numbers)
        return (
            (yield from self._one_number())
            or self._bare_count()
            or (yield from self._two_numbers(joins))
            or (yield from self._smallest_step())
            or (yield from self._chain())
            or (yield from self._mine_count())
        )

    def _read_clues(self, numbers: Collection[Cell]) -> Job[None]:
        """Read the position's clues, or only those at `numbers`, nearest first."""
        clues, distances = (yield from self._facts.clues()), {}
        for _, batch in batches(clues, _CLUES_PER_SLICE):
            distances.update({clue.at: self._grid.distance(clue.at, self._near) for clue in batch})
            yield None
        clues = [clue for clue in clues if clue.at in numbers] if numbers else clues
        self._clues = sorted(clues, key=lambda clue: distances[clue.at])
        yield None

    def _one_number(self) -> Job[Proof | None]:
        useful = [clue for clue in self._clues if not clue.cells.isdisjoint(self._targets)]
        yield None
        for clue in useful:
            if clue.mines == 0:
                return self._proof(Technique.ONE_NUMBER, [clue], sorted(clue.cells), [])
        full = [clue for clue in useful if clue.mines == len(clue.cells)]
        if not full:
            return None
        yield None
        # Best is a flag that will let the player open something.
        board = self._facts.board
        numbers = self._facts.opened & board.near(board.mask(self._odds.safe))
        helpful = board.unpack(board.near(numbers))
        clue = next((clue for clue in full if any(helpful[cell] for cell in clue.cells)), full[0])
        return self._proof(Technique.ONE_NUMBER, [clue], [], sorted(clue.cells))

    def _bare_count(self) -> Proof | None:
        if self._facts.total_mines is None:
            return None
        cells = self._facts.board.cells(self._facts.unknown)
        if self._facts.mines_left not in (0, len(cells)):
            return None
        safe, mines = ([], cells) if self._facts.mines_left else (cells, [])
        return self._proof(Technique.MINE_COUNT, [], safe, mines)

    def _two_numbers(self, joins: bool) -> Job[Proof | None]:
        pairs = yield from telling_pairs(self._clues)
        useful = [(a, b) for a, b in pairs if (a.cells ^ b.cells) & self._targets]
        if not useful:
            return None
        first, second = min(useful, key=lambda pair: pair[0].cells <= pair[1].cells)
        technique, clues = name_pattern(self._grid, first, second, pairs if joins else [])
        safe, mines = (yield from tally(clues, self._budget)).forced()
        if not first.mines:  # Its other cells are safe too, but that is another proof.
            safe = sorted(first.cells & second.cells)
        return self._proof(technique, clues, safe, mines)

    def _smallest_step(self) -> Job[Proof | None]:
        """Return a proof by the fewest clues, or None if the work runs out."""
        finder = StepFinder(Budget(STEP_LIMIT))
        with suppress(TooHardError):
            for size in range(2, len(self._clues) + 2):
                if steps := (yield from finder.find(size, self._facts, self._clues, self._targets)):
                    proofs = yield from mapping(self._told, steps[:_STEPS_TO_COMPARE])
                    return min(proofs, key=lambda proof: (proof.needy is None, not proof.safe))
        return None

    def _told(self, step: Step) -> Proof:
        """Return a step as a plain sum if it is one, and else as the proof of one cell."""
        technique = Technique.MINE_COUNT if step.uses_count else Technique.CHAIN
        clues = sorted(step.numbers)
        for needy, safe, mines in sharings(step, self._facts):
            if not self._targets.isdisjoint(safe + mines):
                return replace(self._proof(technique, clues, safe, mines), needy=needy)
        target = min(self._targets.intersection(step.safe + step.mines), key=self._preference)
        return self._proof_of(target, technique, clues)

    def _chain(self) -> Job[Proof | None]:
        local = [each.forced() for each in (yield from survey(self._facts)).tallies]
        forced = self._targets.intersection(cell for safe, mines in local for cell in safe + mines)
        best: tuple[list[Clue], Cell] | None = None
        for target in sorted(forced or self._targets, key=self._preference)[:_CHAINS_TO_COMPARE]:
            index = yield from clues_by_cell(self._clues)
            nearest = yield from linked(index.get(target, []), index)
            chain = yield from fewest_clues(nearest, partial(self._force, target))
            if chain and (best is None or len(chain) < len(best[0])):
                best = chain, target
                if len(chain) == _SHORTEST_CHAIN:
                    break
        return self._proof_of(best[1], Technique.CHAIN, best[0]) if best else None

    def _mine_count(self) -> Job[Proof]:
        target = min(self._targets, key=self._preference)
        if self._facts.total_mines is None:  # The chain was too tangled to shorten.
            return self._proof_of(target, Technique.CHAIN, self._clues)
        clues = yield from fewest_clues(self._clues, partial(self._force_by_count, target))
        return self._proof_of(target, Technique.MINE_COUNT, self._clues if clues is None else clues)

    def _force(self, target: Cell, clues: list[Clue]) -> Job[bool]:
        return not (yield from tally([self._denial(target), *clues], self._budget)).ways

    def _force_by_count(self, target: Cell, clues: list[Clue]) -> Job[bool]:
        tallies = []
        for border in (yield from borders([self._denial(target), *clues])):
            tallies.append((yield from tally(border, self._budget)))
        if not all(each.ways for each in tallies):
            return True
        inland = self._facts.unknown.bit_count() - sum(len(each.cells) for each in tallies)
        self._budget.spend(joining_work(tallies, inland))
        return not (yield from take_census(tallies, inland, self._facts.mines_left)).layouts

    def _denial(self, target: Cell) -> Clue:
        return Clue.supposing(frozenset([target]), int(target in self._odds.safe))

    def _preference(self, target: Cell) -> tuple[bool, float, Cell]:
        return target not in self._odds.safe, self._grid.distance(target, self._near), target

    def _proof_of(self, target: Cell, technique: Technique, clues: list[Clue]) -> Proof:
        safe, mines = ([target], []) if target in self._odds.safe else ([], [target])
        return self._proof(technique, clues, safe, mines)

    def _proof(
        self, technique: Technique, clues: list[Clue], safe: list[Cell], mines: list[Cell]
    ) -> Proof:
        known = self._known
        if technique is not Technique.MINE_COUNT:
            known = known.intersection(c for clue in clues for c in self._grid.neighbours(clue.at))
        cited = tuple(clue.at for clue in clues)
        return Proof(technique, cited, *(tuple(sorted(cells)) for cells in (known, safe, mines)))
