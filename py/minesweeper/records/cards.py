"""What the library of replays knows of each without opening it, and the ways to look through it."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from minesweeper.jobs import Job, batches
from minesweeper.records.errors import Cause, NewerVersionError, damage_as
from minesweeper.records.measures import efficiency, speed
from minesweeper.records.names import read_name
from minesweeper.records.record import Record
from minesweeper.records.summary import Summary, read_summary, split_kind, summarising

OWN, NAMED = "own", "named:"
_VERSION = 1


class Card(NamedTuple):
    game: Summary
    player: str
    file: str
    is_own: bool = False
    """True if the player has claimed the replay, which then counts in the statistics."""
    marked_ms: int = 0
    """The time since 1970 at which the player last said whose it is, or 0 if unknown."""
    name_bytes: bytes = b""
    """A name of no stated encoding. `player` is then empty until the card is `named`."""

    def named(self, code_page: str) -> "Card":
        """Return the card to show, with a name of no stated encoding decoded by `code_page`."""
        if not self.name_bytes:
            return self
        return self._replace(player=read_name(self.name_bytes, code_page))

    @property
    def board(self) -> str:
        """The game's kind without its level, which the library does not tell apart."""
        return split_kind(self.game.kind)[0]

    def marked(self, now_ms: int, *, is_own: bool) -> "Card":
        """Return the card with a mark that is dated after its last, even by a slow clock."""
        return self._replace(is_own=is_own, marked_ms=max(now_ms, self.marked_ms + 1))

    @property
    def speed(self) -> float | None:
        return speed(self.game.solved_bbbv, self.game.time_ms)

    @property
    def efficiency(self) -> float | None:
        return efficiency(self.game.solved_bbbv, self.game.clicks)

    @property
    def line(self) -> str:
        fields = {"version": _VERSION, "summary": self.game.line, "player": self.player}
        fields |= {"name_bytes": self.name_bytes.hex(), "file": self.file}
        return json.dumps(fields | {"own": self.is_own, "marked_ms": self.marked_ms})


def making_card(record: Record, file: str = "") -> Job[Card]:
    return card_of(record, (yield from summarising(record)), file)


def card_of(record: Record, game: Summary, file: str = "") -> Card:
    return Card(game, record.player, file, name_bytes=record.name_bytes)


def read_card(line: str) -> Card:
    with damage_as(Cause.SAVED_GAME_DAMAGED):
        fields = json.loads(line)
        if fields["version"] > _VERSION:
            raise NewerVersionError
        player, file = str.strip(fields["player"]), str.strip(fields["file"])
        mark = fields["own"] is True, int.__index__(fields.get("marked_ms", 0))
        name_bytes = bytes.fromhex(fields.get("name_bytes", ""))
        return Card(read_summary(fields["summary"]), player, file, *mark, name_bytes)


# Wins come first where a game that ended early would otherwise look best.
ORDERS: dict[str, Callable[[Card], tuple[float | str, ...]]] = {
    "newest": lambda card: (-card.game.date_ms,),
    "oldest": lambda card: (not card.game.date_ms, card.game.date_ms),
    "time": lambda card: (not card.game.won, card.game.time_ms),
    "speed": lambda card: (not card.game.won, -(card.speed or 0)),
    "efficiency": lambda card: (not card.game.won, -(card.efficiency or 0)),
    "bbbv": lambda card: (-card.game.bbbv,),
    "player": lambda card: (not card.player, card.player.casefold(), -card.game.date_ms),
}


class Filter(NamedTuple):
    """A choice of replays and their order. An empty field lets every replay through."""

    kind: str = ""
    result: str = ""
    whose: str = ""
    """The replays' owner: `OWN`, or `NAMED` followed by a player's name."""
    text: str = ""
    order: str = "newest"

    def passes(self, card: Card) -> bool:
        text = self.text.strip().casefold()
        return (
            self.kind in ("", card.board)
            and self.result in ("", card.game.result)
            and self.whose in ("", NAMED + card.player, OWN if card.is_own else "")
            and (text in card.file.casefold() or text in card.player.casefold())
        )


def choosing(cards: Sequence[Card], wanted: Filter) -> Job[list[Card]]:
    chosen: list[Card] = []
    for done, batch in batches(cards):
        yield done
        chosen += filter(wanted.passes, batch)
    chosen.sort(key=ORDERS[wanted.order])
    yield 1
    return chosen
