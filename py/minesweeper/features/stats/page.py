"""The statistics of each kind of game, and the way to watch any of them."""

from collections import Counter
from typing import NamedTuple

from minesweeper.app import App, DatabaseError, Ends, Mode, Page, Place, commands, handles, hooks
from minesweeper.app.hook import Command, Handlers
from minesweeper.app.storage.archive import Archive
from minesweeper.app.storage.filing import finished_games
from minesweeper.app.storage.tallies import left_games, todays_line
from minesweeper.features import stats
from minesweeper.features.stats import words
from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary, kind_of
from minesweeper.wording import figures, saved_games
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.tables import Chart, TextTable

_GAMES_A_PAGE = 15


class StatisticsPanel(NamedTuple):
    """The figures of one kind of game, in words."""

    kinds: tuple[tuple[str, str], ...]
    """The key and the name of each kind of game."""
    kind: str
    totals: list[tuple[str, str]]
    bests: list[TextTable]
    charts: list[Chart]
    history: TextTable
    has_more: bool
    more_tables: list[TextTable]
    today: str
    left_out: str


class Statistics(Page):
    """The page that shows one kind of game at a time."""

    name = "statistics"
    place = Place("stats")
    address = "#stats"
    panel: StatisticsPanel | None = None

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = words.title()
        self._kind, self._listed = kind_of(app.game.record), _GAMES_A_PAGE
        self._games: list[Summary] = []

    def begin(self) -> None:
        self.app.start(self._read(), Ends.ON_LEAVING)
        clock = self.app.ports.clock
        clock.date_text(clock.date_ms())  # The first takes long, and the database is not ready yet.

    @property
    def way_back(self) -> tuple[Command[()], Mode]:
        return commands.TO_THE_LIST, self

    def handlers(self) -> Handlers:
        return stats.STATISTICS.to(self._choose_kind), stats.MORE_GAMES.to(self._list_more)

    async def _read(self) -> None:
        try:
            self._games = await finished_games(self.app)
        except DatabaseError:
            self.app.tell(saved_games.no_archive())
        else:
            if self.app.the(Archive).newer:
                self.app.tell(saved_games.newer_games(self.app.the(Archive).newer))
        self._show()

    def keep_up(self) -> None:
        if self.panel and bool(self.panel.today) != self.app.settings.speed_tools:
            self._show()

    def _choose_kind(self, kind: str) -> None:
        self._kind, self._listed = kind or self._kind, _GAMES_A_PAGE
        self._show()

    def _list_more(self) -> None:
        self._listed += _GAMES_A_PAGE
        self._show()

    def _show(self) -> None:
        unfinished = left_games(self.app)
        counts = Counter(game.kind for game in self._games + unfinished)
        kinds = [kind for kind, _ in counts.most_common()] or [self._kind]
        kind = self._kind if self._kind in kinds else kinds[0]
        games = [game for game in self._games if game.kind == kind]
        pending = [game for game in unfinished if game.kind == kind and game.counts]
        totals, date = Tally(games), self.app.ports.clock.date_text
        self.best_game = totals.best[0].id if totals.best else ""
        has_tools = self.app.settings.speed_tools
        listed = [game for game in games if not (has_tools and game.is_restart)]
        left_out = len(games) - len(listed)
        self.panel = StatisticsPanel(
            kinds=tuple((each, figures.kind_name(each)) for each in kinds),
            kind=kind,
            totals=words.totals(totals),
            bests=words.bests(totals, date),
            charts=words.charts(totals),
            history=words.history(listed[::-1][: self._listed], date),
            has_more=len(listed) > self._listed,
            more_tables=[each for each in self.app.ask(hooks.STATISTICS_TABLE) if each.rows],
            today=todays_line(games + pending, self.app.ports.clock) if has_tools else "",
            left_out=sentences(
                words.restarts_left_out(left_out) if left_out else "",
                words.not_counted_yet(len(pending)) if pending else "",
            ),
        )


@handles(stats.STATISTICS)
def _open(app: App, _kind: str) -> None:
    """Show the statistics as they were left, if no other game has been on the board since."""
    left = app.mode_at(Statistics.address)
    app.enter(left if left and app.mode.place == Statistics.place else Statistics(app))
