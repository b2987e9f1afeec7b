"""The library's page, from its cards and the filter."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.app.hooks import GameAction
from minesweeper.features.replays import trends, words
from minesweeper.jobs import Job, batches
from minesweeper.records.cards import NAMED, OWN, Card, Filter, choosing
from minesweeper.wording import figures, saved_games
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.tables import Chart, DateText, GameList

ROWS_A_PAGE = 15
_MOST_CHOICES = 100


class LibraryPanel(NamedTuple):
    """All that the library's page shows."""

    wanted: Filter
    is_empty: bool = False
    kinds: tuple[tuple[str, str], ...] = ()
    players: tuple[tuple[str, str], ...] = ()
    table: GameList | None = None
    rows: str = ""
    has_earlier: bool = False
    has_later: bool = False
    charts: tuple[tuple[str, Chart], ...] = ()
    """Each chart, after its title."""
    whose: str = ""
    own: int = 0
    others: int = 0
    question: str = ""
    """The question that is asked before any replays are removed."""
    report: str = ""
    failures: tuple[tuple[str, str], ...] = ()
    """Each cause for which the last import failed, with its files."""
    actions: tuple[GameAction, ...] = ()


def laying_out(
    stored: Sequence[Card], wanted: Filter, date: DateText, code_page: str
) -> Job[tuple[list[Card], LibraryPanel]]:
    """Return the cards that pass the filter, and all of the page but its rows."""
    cards: list[Card] = []
    for _, batch in batches(stored):
        yield None
        cards += (card.named(code_page) for card in batch)
    kinds = {"": words.all_boards()}
    for kind, _ in Counter(card.board for card in cards).most_common(_MOST_CHOICES):
        kinds[kind] = figures.kind_name(kind)
    players = {"": words.all_players(), OWN: words.own()}
    for name, _ in Counter(card.player for card in cards).most_common(_MOST_CHOICES):
        players[NAMED + name] = name or words.no_name()
    wanted = wanted._replace(
        kind=wanted.kind if wanted.kind in kinds else "",
        whose=wanted.whose if wanted.whose in players else "",
    )
    chosen = yield from choosing(cards, wanted)
    own = sum(card.is_own for card in chosen)
    hint = saved_games.name_may_be_misread() if any(card.name_bytes for card in chosen) else ""
    return chosen, LibraryPanel(
        wanted,
        is_empty=not cards,
        kinds=tuple(kinds.items()),
        players=tuple(players.items()),
        charts=tuple((yield from trends.charting(chosen, date))),
        whose=sentences(words.whose(len(chosen), own), hint),
        own=own,
        others=len(chosen) - own,
    )


def turned_to(
    panel: LibraryPanel, chosen: Sequence[Card], first: int, date: DateText
) -> LibraryPanel:
    """Return the panel with the rows that begin at `first`."""
    rows = chosen[first : first + ROWS_A_PAGE]
    return panel._replace(
        table=words.table(rows, date),
        rows=words.rows(first + 1, first + len(rows), len(chosen)),
        has_earlier=first > 0,
        has_later=first + len(rows) < len(chosen),
    )
