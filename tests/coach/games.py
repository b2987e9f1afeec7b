"""Games for the coach to look at."""

from pathlib import Path
from random import Random

from minesweeper.cli.reading import load
from minesweeper.coach.grades import judge_by
from minesweeper.jobs import finish
from minesweeper.records.record import ACTS, Act, Entry, apply, board_record
from minesweeper.rules.board import Board
from minesweeper.rules.game import Status
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from minesweeper.solver.facts import Facts
from minesweeper.solver.odds import examine, weigh
from tests.boards import position_from
from tests.records.at_once import playback_of
from tests.rules.shapes import touching

UNDO = None


def judge(position, cells):
    result = yield from examine(position)
    return (yield from judge_by(result, (yield from weigh(result)), cells))


def sample(name):
    return playback_of(load(str(Path(__file__).parents[1] / f"samples/coach/{name}.txt")))


def played(layout, *moves):
    record = board_record(layout)
    for number, move in enumerate(moves):
        act, cell = (ACTS[type(move)], move.cell) if move else (Act.UNDO, None)
        record.entries.append(Entry(100 * number**2, act, cell))
    return playback_of(record)


def careless_game(board, seed, most_moves=60):
    """Mostly lucky clicks along the edge of play, some flags and chords, and every loss undone."""
    random = Random(seed)
    layout = deal(board, board.grid.centre, random)
    record = board_record(layout)
    game, move = record.new_game(), Open(board.grid.centre)
    while len(record.entries) < most_moves:
        record.entries.append(Entry(100 * len(record.entries), ACTS[type(move)], move.cell))
        apply(record.entries[-1], game)
        if game.status is Status.WON:
            break
        if game.status is Status.LOST:
            record.entries.append(Entry(100 * len(record.entries), Act.UNDO))
            game.undo_loss()
        position = game.position
        near = {other for cell in position.hidden() for other in touching(board.grid)[cell]}
        numbers = [cell for cell in sorted(near) if Face.ONE <= position.faces[cell] <= Face.EIGHT]
        edge = [cell for number in numbers for cell in position.around(number, Face.HIDDEN)]
        cells = edge if edge and random.random() < 0.85 else position.showing(Face.HIDDEN)
        if not cells:
            break
        cell, slips = random.choice(cells), random.random() < 0.15
        move = Flag(cell) if (cell in layout.mines) != slips else Open(cell)
        ready = [n for n in numbers if len(position.around(n, Face.FLAG)) == position.face(n)]
        if ready and random.random() < 0.3:
            move = Open(random.choice(ready))
    return playback_of(record)


def lucky_win(side, seed=1):
    """At Expert's density. It opens what single numbers prove, or else a cell that is no mine."""
    board, random = Board(side, side, side * side * 99 // 480), Random(seed)
    layout = deal(board, board.grid.centre, random)
    record = board_record(layout)
    game, cells = record.new_game(), [board.grid.centre]
    while True:
        for cell in cells:
            if game.face(cell) is Face.HIDDEN:
                record.entries.append(Entry(100 * len(record.entries), Act.OPEN, cell))
                game.play(Open(cell))
        if game.status is Status.WON:
            return playback_of(record)
        facts = Facts.seen_in(game.position)
        finish(facts.settle())
        if not (cells := facts.board.cells(facts.safe)):
            clear = facts.unknown & ~facts.board.mask(layout.mines)
            edge = clear & facts.board.near(facts.opened)
            cells = [random.choice(facts.board.cells(edge or clear))]


def islands(side):
    """Lone 1s in every fourth row and column: thousands of borders, and no safe cell."""
    rows = ["?1??" * (side // 4) if y % 4 == 1 else "?" * side for y in range(side)]
    return position_from(*rows, mines=side * side // 5)
