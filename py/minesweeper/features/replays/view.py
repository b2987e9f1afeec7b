"""What the library shows."""

from typing import NamedTuple

from minesweeper.app.hooks import GameAction
from minesweeper.records.cards import Filter
from minesweeper.wording.tables import Chart, TextTable


class LibraryPanel(NamedTuple):
    wanted: Filter
    is_empty: bool = False
    kinds: tuple[tuple[str, str], ...] = ()
    players: tuple[tuple[str, str], ...] = ()
    table: TextTable | None = None
    rows: str = ""
    has_earlier: bool = False
    has_later: bool = False
    charts: tuple[Chart, ...] = ()
    whose: str = ""
    own: int = 0
    others: int = 0
    question: str = ""
    """Before any are removed."""
    report: str = ""
    failures: tuple[tuple[str, str], ...] = ()
    """Of the last import: each cause, with its files."""
    actions: tuple[GameAction, ...] = ()
