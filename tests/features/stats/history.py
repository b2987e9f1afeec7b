"""A believable history of games, as a backup."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from minesweeper.jobs import finish
from minesweeper.play.round import Round
from minesweeper.records.backup import BackupWriter, Shelf
from minesweeper.records.daily import daily_board
from minesweeper.records.record import Origin, board_record
from minesweeper.records.record_text import to_text
from minesweeper.rules import Open, deal
from minesweeper.rules.board import Board
from minesweeper.solver.odds import find_odds

DAY_MS = 86_400_000


def played(record, seconds, *, wins=True):
    """Return the record of a game that takes so long. A loss opens a sure mine, if there is one."""
    game, mines = Round(record), record.layout.mines
    game.play(Open(record.start), 0)
    safe = [cell for cell in range(record.board.grid.area) if cell not in mines]
    for cell in safe if wins else safe[: len(safe) // 2]:
        if not game.position.face(cell).is_open:
            game.play(Open(cell), 1 + cell)
    if not game.is_over:
        game.play(Open(max(finish(find_odds(game.position)).mines or mines)), 1000)
    last_ms = game.record.entries[-1].at_ms or 1
    entries = [e._replace(at_ms=int(e.at_ms * 1000 * seconds / last_ms)) for e in record.entries]
    return replace(game.record, entries=entries, clock_ms=entries[-1].at_ms)


def dealt(preset, random):
    board = Board.parse(preset)
    record = board_record(deal(board, board.grid.centre, random), board.grid.centre)
    return replace(record, origin=Origin.DEALT)


def backup_of(records):
    writer = BackupWriter()
    named = (replace(record, id=f"{n + 1:016x}") for n, record in enumerate(records))
    lines = [writer.line(Shelf.FINISHED, to_text(record)) for record in named]
    return b"".join([writer.head({}), *lines])


def believable(now_ms, today: date):
    """Return the games of a player who is getting better, and plays most daily boards."""
    random, games = Random(5), []
    for left in range(35, -1, -1):
        seconds = (78 + 1.7 * left) * random.lognormvariate(0, 0.11)
        game = played(dealt("arcade", random), seconds, wins=left % 4 != 2)
        games.append(replace(game, date_ms=now_ms - left * DAY_MS // 3))
    for left in (9, 8, 7):
        game = played(dealt("expert", random), 40 * left, wins=left == 8)
        games.append(replace(game, date_ms=now_ms - left * DAY_MS))
    for ago in (11, 10, 9, 7, 6, 5, 4, 3, 2, 1):
        board = daily_board(today - timedelta(ago)).unplayed(Origin.DAILY)
        game = played(board, random.uniform(120, 190), wins=ago not in (10, 5))
        games.append(replace(game, date_ms=now_ms - ago * DAY_MS))
    return games


def restore_a_history(player):
    now_ms, *today = player.page.evaluate(
        "(now => [+now, now.getFullYear(), now.getMonth() + 1, now.getDate()])(new Date)"
    )
    player.open_file("history.jsonl", backup_of(believable(now_ms, date(*today))))
