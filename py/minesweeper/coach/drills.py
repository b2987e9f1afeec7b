"""Positions to practise on: from generated games, or from the player's own missed deductions."""

from random import Random

from minesweeper.coach.grades import Grade
from minesweeper.coach.review import grade_moves
from minesweeper.jobs import Job
from minesweeper.records.playback import Playback
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell, Grid
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Open
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import Proof, Technique
from minesweeper.solver.facts import Facts
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds

_BOARD = Board(9, 9, 14)
_MISSED = (Grade.NEEDLESS_GUESS, Grade.BLUNDER)
_MISTAKES_A_GAME = 3


def find_drill(technique: Technique, random: Random) -> Job[Position]:
    """A position from a game in which `technique` is the simplest way on."""
    while True:
        first = random.randrange(_BOARD.grid.area)
        game = Game(deal(_BOARD, first, random))
        game.play(Open(first))
        found: set[Cell] = set()
        while game.status is Status.PLAYING:
            if technique is not Technique.ONE_NUMBER:
                found |= _play_single_numbers(game)
            position = game.position.with_flags(found)
            proof = (yield from find_hint(position, 0)) if game.status is Status.PLAYING else None
            if not isinstance(proof, Proof):
                break
            if proof.technique is technique:
                return position
            found.update(proof.mines)
            _open(game, proof.safe)
        yield None


def _play_single_numbers(game: Game) -> set[Cell]:
    """Returns the mines that they give away."""
    while True:
        facts = Facts.seen_in(game.position)
        facts.settle()
        if not facts.safe or game.status is not Status.PLAYING:
            return set(facts.board.cells(facts.mines))
        _open(game, tuple(facts.board.cells(facts.safe)))


def _open(game: Game, cells: tuple[Cell, ...]) -> None:
    for cell in cells:
        if game.position.face(cell) is Face.HIDDEN:
            game.play(Open(cell))


def find_mistakes(playback: Playback) -> Job[list[int]]:
    """The steps before which a safe cell could have been proven and was not. The last few."""
    moves = yield from grade_moves(playback)
    return [move.step for move in moves if move.judgement.grade in _MISSED][-_MISTAKES_A_GAME:]


def mistake_drill(playback: Playback, step: int, random: Random) -> Job[tuple[Position, Cell]]:
    """That position in disguise, with only its proven flags, and where the mistake was made."""
    position, cell = playback.position_after(step), playback.steps[step].entry.cell or 0
    odds = yield from find_odds(position)
    position = position.with_flags(odds.mines.intersection(position.showing(Face.FLAG)))
    grid, order = disguise(position.grid, random.randrange(1, 8))
    faces = bytes(position.faces[source] for source in order)
    return Position(grid, position.mines, faces), order.index(cell)


def disguise(grid: Grid, way: int) -> tuple[Grid, list[Cell]]:
    """One of the eight turns and mirrors, 0 being none: the new grid, and its cells' sources."""
    xs = range(grid.width)[:: -1 if way & 1 else 1]
    ys = range(grid.height)[:: -1 if way & 2 else 1]
    if way & 4:
        return Grid(grid.height, grid.width), [grid.cell(x, y) for x in xs for y in ys]
    return grid, [grid.cell(x, y) for y in ys for x in xs]
