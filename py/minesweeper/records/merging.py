"""The rule by which two devices' copies of a game, or of a replay, become one.

Each merge is the maximum in a fixed order that looks only at the copies themselves. That makes it
commutative, associative and idempotent: backups can be opened in any order and however often.
"""

import re
from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.records.cards import Card
from minesweeper.records.record import Act, Record, playing
from minesweeper.records.record_text import writing_entries
from minesweeper.records.summary import Summary, summarising

_VERSION = re.compile(r'^\{"version":\d+')
_MERELY_LOOKING = (Act.PAUSE, Act.RESUME)


class Headway(NamedTuple):
    """A measure of how far a copy of a game got. The first field that differs decides."""

    is_over: bool
    has_result_that_counts: bool
    is_won: bool
    progress: int
    """The solved 3BV, or in a Fair game, whose 3BV changes as its mines move, the open cells."""
    earliness: int
    """The date, negated. The first of two equal results stands, as the second knew the board."""
    clicks: int
    is_finished: bool
    """True if the game is over or was given up, which comes after its last click."""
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
    """Return a game measured for `furthest`. It `is_finished` if it is over or was given up."""
    game = yield from summarising(record)
    is_over = game.result != "left"
    tie_break: tuple[int | str, ...] = game.time_ms, game.date_ms, *_text_rank(text)
    if not (is_finished or is_over):
        # Its clock runs whenever it is on show, so only its moves can tell two copies apart.
        entries = [entry for entry in record.entries if entry.act not in _MERELY_LOOKING]
        moves = yield from writing_entries(entries)
        tie_break = len(moves), moves, not game.counts, record.challenge
    progress = game.solved_bbbv
    if record.is_fair:
        progress = (yield from playing(record)).position.open_mask().bit_count()
    headway = Headway(
        is_over=is_over,
        has_result_that_counts=is_over and game.counts,
        is_won=game.won,
        progress=progress,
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
    """Return whether a stored record has the key `source`. Within a string, quotes are escaped."""
    return ',"source":{' in text


def _fullness(replay: StoredReplay) -> tuple[int | str | bytes, ...]:
    """Rank a replay by how much it tells, as some formats have no date or name."""
    text, card = replay
    has_name = bool(card.player or card.name_bytes)
    has_date = bool(card.game.date_ms)
    return has_date, has_name, names_its_source(text), *_text_rank(text), card.file, card.name_bytes


def _text_rank(text: str) -> tuple[int, str]:
    """Rank a stored record by how much it holds, whichever version it was written in."""
    return len(text), _VERSION.sub("", text, count=1)
