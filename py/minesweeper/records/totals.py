"""What the statistics need of any number of games, in a size that hardly grows with it."""

import json
from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from zlib import crc32

from minesweeper.jobs import Job, batches
from minesweeper.records.statistics import WINS_CHARTED, Counts, Tally, counted
from minesweeper.records.summary import Summary, read_summary

VERSION = 1
"""Raise it when anything is counted or kept differently. Other versions' totals are made again."""
LATEST_KEPT = 48
LONGEST_DAY_MS = 26 * 3_600_000
in_order = attrgetter("date_ms", "result", "id")
"""The key to sort games by. One move can end two games, and "left" is first."""
_PREFIX = "totals."


class Totals:
    """The counts of each kind of game, and the few games that the statistics show or time."""

    def __init__(self, stored: int = 0, newer: int = 0, replays: int = 0) -> None:
        self.stored, self.newer, self.replays = stored, newer, replays
        """How many games the archive has, how many of a newer version, and the own replays."""
        self.wins = 0
        """Of all kinds, and with practice."""
        self.dated: list[Summary] = []
        """Every game on a daily board, oldest first."""
        self._counts: dict[str, Counts] = {}
        self._kept: dict[str, str] = {}
        """As lines, since only a kind or two are looked at."""

    def played(self) -> Counter[str]:
        """Return the number of games of each kind, in the order that they were first played."""
        kinds = sorted(self._counts, key=lambda kind: (self._counts[kind].first_ms, kind))
        return Counter({kind: self._counts[kind].played for kind in kinds})

    def tally(self, kind: str) -> Tally:
        """Return a kind's totals. Of its games it has only those that `_worth_keeping` names."""
        return Tally(_read(self._kept.get(kind, "")), self._counts.get(kind))

    def can_add(self, game: Summary) -> bool:
        """Say whether the game comes after all of its kind, as it must for the streaks."""
        latest = self._kept.get(game.kind, "").rpartition("\n")[-1]
        return not latest or in_order(read_summary(latest)) < in_order(game)

    def adding(self, games: Sequence[Summary], now_ms: int) -> Job[None]:
        """Count in games that it `can_add`, which are given oldest first."""
        by_kind: dict[str, list[Summary]] = {}
        for _, batch in batches(games):
            yield None
            self.wins += sum(game.won for game in batch)
            self.dated += (game for game in batch if game.day != "-")
            for game in batch:
                by_kind.setdefault(game.kind, []).append(game)
        self.dated.sort(key=in_order)
        for kind, own in by_kind.items():
            kept = _read(self._kept.get(kind, ""))
            for _, batch in batches(own):
                yield None
                self._counts[kind] = counted(batch, self._counts.get(kind))
                kept = _worth_keeping([*kept, *batch], now_ms)
            self._kept[kind] = _written(kept)

    def text(self, stamp: str, now_ms: int) -> str:
        """Return one line, whose first word is a checksum of the rest."""
        numbers = self.stored, self.newer, self.replays, self.wins
        parts = VERSION, stamp, now_ms, numbers, self._counts, self._kept, _written(self.dated)
        body = json.dumps(parts)
        return f"{_checksum(body)} {body}"

    @classmethod
    def from_text(cls, text: str, stamp: str, now_ms: int) -> "Totals | None":
        """Return the totals, unless they are damaged or have another version or stamp.

        Nor do they serve once the clock is put back, as they may lack some of the day's games.
        """
        checksum, _, body = text.partition(" ")
        if checksum != _checksum(body) or not body.startswith(f"[{VERSION},"):
            return None
        _, its_stamp, made_ms, (*numbers, wins), counts, kept, dated = json.loads(body)
        totals = cls(*numbers)
        totals.wins, totals.dated, totals._kept = wins, _read(dated), kept
        totals._counts = {kind: Counts(*counts[kind]) for kind in counts}
        return totals if its_stamp == stamp and made_ms <= now_ms else None


def is_totals(text: str) -> bool:
    return text.startswith(_PREFIX)


def _worth_keeping(games: list[Summary], now_ms: int) -> list[Summary]:
    """Return those games of one kind that are listed, charted, judged, best or played today."""
    tally = Tally(games)
    kept = {
        *games[-LATEST_KEPT:],
        *[game for game in games if not game.is_restart][-LATEST_KEPT:],
        *tally.timed[-WINS_CHARTED - 1 :],  # A win is compared with those before it.
        *tally.latest_losses,
        *tally.best,
        *tally.best_flagless,
    }
    return [game for game in games if now_ms - game.date_ms < LONGEST_DAY_MS or game in kept]


def _checksum(body: str) -> str:
    return f"{_PREFIX}{crc32(body.encode(errors='replace')):x}"


def _written(games: list[Summary]) -> str:
    return "\n".join(game.line for game in games)


def _read(lines: str) -> list[Summary]:
    return list(map(read_summary, lines.split("\n"))) if lines else []
