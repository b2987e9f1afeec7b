"""The rule by which two devices' copies of a game, or of a replay, become one.

Each merge is the maximum in a fixed order that looks only at the copies themselves. That makes it
commutative, associative and idempotent: backups can be opened in any order and however often.
"""

import re
from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.records.cards import Card
from minesweeper.records.record import Act, Record
from minesweeper.records.record_text import entries_texts
from minesweeper.records.summary import Summary, summarising

_VERSION = re.compile(r'^\{"version":\d+')
_MERELY_LOOKING = (Act.PAUSE, Act.RESUME)


class Headway(NamedTuple):
    """How far a copy of a game got. The first field that differs decides."""

    is_over: bool
    has_result_that_counts: bool
    is_won: bool
    solved_bbbv: int
    earliness: int
    """Of two equal results the first stands, as the second was played with the board known."""
    clicks: int
    is_finished: bool
    """Giving a game up comes after its last click."""
    tie_break: tuple[int | str, ...]


class Copy(NamedTuple):
    """A game as one device has it."""

    record: Record
    text: str
    summary: Summary
    headway: Headway


class StoredReplay(NamedTuple):
    text: str
    card: Card


def making_copy(record: Record, text: str, *, is_finished: bool) -> Job[Copy]:
    """Measure a game for `furthest`. A finished game is one that is over or was given up."""
    game = yield from summarising(record)
    is_over = game.result != "left"
    tie_break: tuple[int | str, ...] = game.time_ms, game.date_ms, *_text_rank(text)
    if not (is_finished or is_over):
        # Its clock runs whenever it is on show, so only its moves can tell two copies apart.
        moves = yield from _writing_moves(record)
        tie_break = len(moves), moves, not game.counts, record.challenge
    headway = Headway(
        is_over=is_over,
        has_result_that_counts=is_over and game.counts,
        is_won=game.won,
        solved_bbbv=game.solved_bbbv,
        earliness=-game.date_ms if is_over else 0,
        clicks=game.clicks,
        is_finished=is_finished or is_over,
        tie_break=tie_break,
    )
    return Copy(record, text, game, headway)


def furthest(*copies: Copy | None) -> Copy:
    """Return the copy that every device keeps. Of copies that are alike, it is the first given."""
    return max(filter(None, copies), key=lambda copy: copy.headway)


def merged_replay(*copies: StoredReplay) -> StoredReplay:
    """Return the copy that tells most of the game, with the mark that the player chose last."""
    text, card = max(copies, key=_fullness)
    marked_ms, is_own = max((each.card.marked_ms, each.card.is_own) for each in copies)
    return StoredReplay(text, card._replace(is_own=is_own, marked_ms=marked_ms))


def names_its_source(text: str) -> bool:
    """Whether a stored record has the key `source`. In a string, quotes would be escaped."""
    return ',"source":{' in text


def _fullness(replay: StoredReplay) -> tuple[int | str | bytes, ...]:
    """One game can come from files of several formats, of which some have no date or name."""
    text, card = replay
    has_name = bool(card.player or card.name_bytes)
    has_date = bool(card.game.date_ms)
    return has_date, has_name, names_its_source(text), *_text_rank(text), card.file, card.name_bytes


def _text_rank(text: str) -> tuple[int, str]:
    """Rank a stored record by how much it holds, whichever version it was written in."""
    return len(text), _VERSION.sub("", text)


def _writing_moves(record: Record) -> Job[str]:
    pieces = []
    for done, piece in entries_texts([e for e in record.entries if e.act not in _MERELY_LOOKING]):
        yield done
        pieces.append(piece)
    return "".join(pieces)
