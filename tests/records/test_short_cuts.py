"""The short cuts of reading and measuring are held to plain play, move by move."""

from random import Random

from minesweeper.jobs import finish
from minesweeper.records.measures import measuring, needed_clicks
from minesweeper.records.record import Act, Entry, Record, move_of
from minesweeper.records.record_text import from_text, reading_apart, to_text
from minesweeper.rules import Board, Flagged, Lost, Status, Won
from minesweeper.rules.layout import deal


def random_record(random):
    board = Board.parse(random.choice(["4x4x1", "5x4x2", "hex-5x5x3", "knight-6x6x3", "8x8x10"]))
    record, at_ms = Record(board, deal(board, 0, random), clock_ms=7), 0
    for _ in range(random.choice([3, 30, 90, 90, 1100])):
        at_ms = max(0, at_ms + random.randint(-5, 90))
        cell = random.randrange(board.grid.area) if random.random() < 0.9 else None
        record.entries.append(Entry(at_ms, Act(random.choice("ooooooccfquulrdjapsh")), cell))
    return record


def test_a_stored_game_measures_as_it_was_played():
    random, ends = Random(1), set()
    for record in (random_record(random) for _ in range(150)):
        game, times = record.new_game(), {}
        for entry in record.entries:
            if move := move_of(entry):
                times[type(game.play(move))] = entry.at_ms
            elif entry.act is Act.UNDO:
                game.undo_loss()
        ending = {Status.WON: Won, Status.LOST: Lost}.get(game.status)
        units = finish(needed_clicks(record.layout))
        solved = sum(all(game.face(cell).is_open for cell in unit) for unit in units)
        text = to_text(record)
        assert from_text(text) == record
        got = finish(measuring(*finish(reading_apart(text))))
        assert got == finish(measuring(record))
        assert (got.status, got.time_ms) == (game.status, times.get(ending, record.clock_ms))
        assert (got.solved_bbbv, got.used_flags) == (solved, Flagged in times)
        ends.add(game.status)
    assert ends == set(Status)
