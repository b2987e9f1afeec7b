"""The library's page, from its cards and the filter."""

from collections import Counter
from collections.abc import Sequence

from minesweeper.features.replays import trends, words
from minesweeper.features.replays.view import LibraryPanel
from minesweeper.jobs import Job
from minesweeper.records.cards import NAMED, OWN, Card, Filter, choosing
from minesweeper.records.slices import batches
from minesweeper.wording import figures, saved_games
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.tables import DateText

ROWS_A_PAGE = 15
_MOST_CHOICES = 100


def laying_out(
    cards: Sequence[Card], wanted: Filter, date: DateText, code_page: str
) -> Job[tuple[list[Card], LibraryPanel]]:
    """The cards that pass, and all of the page but its rows."""
    cards = yield from _naming(cards, code_page)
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


def _naming(cards: Sequence[Card], code_page: str) -> Job[list[Card]]:
    named: list[Card] = []
    for _, batch in batches(cards):
        yield None
        named += (card.named(code_page) for card in batch)
    return named


def turned_to(
    panel: LibraryPanel, chosen: Sequence[Card], first: int, date: DateText
) -> LibraryPanel:
    rows = chosen[first : first + ROWS_A_PAGE]
    return panel._replace(
        table=words.table(rows, date),
        rows=words.rows(first + 1, first + len(rows), len(chosen)),
        has_earlier=first > 0,
        has_later=first + len(rows) < len(chosen),
    )
