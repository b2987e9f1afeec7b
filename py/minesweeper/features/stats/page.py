"""The statistics of each kind of game, and the way to review any of them."""

from collections.abc import Sequence
from operator import attrgetter

from minesweeper.app import App, DatabaseError, Ends, Mode, Page, Place, commands, handles, hooks
from minesweeper.app.activities import GiveUp
from minesweeper.app.hook import Command, Handlers
from minesweeper.app.storage.filing import finished_games, finished_totals, stored_game
from minesweeper.app.storage.tallies import left_games, todays_line
from minesweeper.features import stats
from minesweeper.features.stats import words
from minesweeper.features.stats.losses import Losses
from minesweeper.features.stats.view import Advice, Order, StatisticsPanel
from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary, kind_of
from minesweeper.records.totals import LATEST_KEPT, Totals
from minesweeper.wording import figures, saved_games
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.tables import times_chart

_GAMES_AT_FIRST, _GAMES_A_PAGE = 7, 20
_CHIPS_AT_FIRST = 3  # With More, they fill one row of a phone.


class Statistics(Page):
    """The page that shows one kind of game at a time: a board, or a feature's series."""

    name = "statistics"
    place = Place("stats")
    address = "#stats"
    panel: StatisticsPanel | None = None

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = words.title()
        self._kind, self._order, self._listed = "", Order.LATEST, _GAMES_AT_FIRST
        self._shows_all_kinds = self._has_tools = self._is_hidden = False
        self._totals = Totals()
        self._every_game: list[Summary] = []
        """These are read only to list more games than the totals keep."""
        self._series: dict[str, hooks.Series] = {}

    def begin(self) -> None:
        self.app.start(self._read(), Ends.ON_LEAVING)
        clock = self.app.ports.clock
        clock.date_text(clock.date_ms())  # The first takes long, and the database is not ready yet.

    @property
    def way_back(self) -> tuple[Command[()], Mode]:
        return commands.TO_THE_LIST, self

    def handlers(self) -> Handlers:
        yield stats.STATISTICS.to(lambda kind: self._list(kind or self._kind, self._order))
        yield stats.LIST_GAMES.to(lambda order: self._list(self._kind, Order(order)))
        yield stats.MORE_KINDS.to(self._show_all_kinds)
        yield stats.MORE_GAMES.to(self._list_more)
        yield commands.WATCH_GAME.to(lambda name: self.app.start_opening(self._review(name)))

    def keep_up(self) -> None:
        was_hidden, self._is_hidden = self._is_hidden, self.app.screen.is_hidden
        if was_hidden and not self._is_hidden:
            self.refresh()  # Another tab may have played meanwhile.
        if self.panel and self._has_tools != self.app.settings.speed_tools:
            self._show()

    async def _read(self) -> None:
        app = self.app
        try:
            self._totals = await finished_totals(app)
            if self._every_game:
                self._every_game = await finished_games(app)
        except DatabaseError:
            app.tell(saved_games.no_archive())
        else:
            if self._totals.newer:
                app.tell(saved_games.newer_games(self._totals.newer))
        every_series = app.ask(hooks.SERIES, self._totals.dated)
        self._series = {each.key: each for each in every_series if each.games}
        current = (each.key for each in self._series.values() if each.is_on_board)
        self._kind = self._kind or next(current, kind_of(app.game.record))
        self._show()

    async def _review(self, name: str) -> None:
        await self.app.call(hooks.WATCH_RECORD, await stored_game(self.app, name), False)

    def _list(self, kind: str, order: Order) -> None:
        self.app.activities.stop(self._read_older)
        self._kind, self._order, self._listed = kind, order, _GAMES_AT_FIRST
        self._show()

    def _show_all_kinds(self) -> None:
        self._shows_all_kinds = True
        self._show()

    def _list_more(self) -> None:
        if self._every_game or self._listed + _GAMES_A_PAGE < LATEST_KEPT:
            self._listed += _GAMES_A_PAGE
            self._show()
        elif self._read_older not in self.app.activities:
            self.app.start(self._read_older(), Ends.ON_LEAVING)

    async def _read_older(self) -> None:
        try:
            self._every_game = await finished_games(self.app)
        except DatabaseError:
            raise GiveUp(saved_games.no_archive()) from None
        self._listed += _GAMES_A_PAGE
        self._show()

    def _show(self) -> None:
        clock, unfinished = self.app.ports.clock, left_games(self.app)
        has_tools = self._has_tools = self.app.settings.speed_tools
        kinds = self._kinds(unfinished)
        kind = self._kind if self._kind in kinds or not kinds else kinds[0]
        series = self._series.get(kind)
        tally = Tally(series.games) if series else self._tally(kind)
        games = list(tally.summaries)
        pending = [game for game in unfinished if game.kind == kind and game.counts]
        # A series may hold several kinds, whose times are not to be compared.
        alike = [game for game in games if game.kind == games[-1].kind]
        is_mixed = len(alike) < len(games)
        timing, timed_kind = (Tally(alike), self._name(alike[0].kind)) if is_mixed else (tally, "")
        times = [game.time_ms for game in timing.timed]
        self.best_game = timing.best[0].id if timing.best else ""
        lists = _lists(games, tally, has_tools=has_tools)
        if is_mixed and tally.best:
            lists = {Order.LATEST: lists[Order.LATEST], Order.FASTEST: _best_of_each_kind(tally)}
        order = self._order if self._order in lists else Order.LATEST
        restarts = tally.restarts if has_tools else 0
        has_room = self._shows_all_kinds or len(kinds) <= _CHIPS_AT_FIRST + 1
        chips = kinds if has_room else list(dict.fromkeys([*kinds[:_CHIPS_AT_FIRST], kind]))
        self.panel = StatisticsPanel(
            kinds=tuple((each, self._name(each)) for each in chips),
            has_more_kinds=not has_room,
            kind=kind,
            totals=(
                words.best_time(timing, timed_kind, is_exact=has_tools),
                *words.totals(tally, series.streak if series else None),
            ),
            today=todays_line(games + pending, clock) if has_tools else "",
            chart=times_chart(times) if len(times) > 1 else None,
            trend=sentences(words.only_of(timed_kind) if is_mixed else "", words.trend(times)),
            advice=self._advice(tally.latest_losses),
            orders=tuple(lists),
            order=order,
            history=words.history(lists[order][: self._listed], clock, has_tools=has_tools),
            has_more=len(lists[order]) > self._listed,
            left_out=sentences(
                words.restarts_left_out(restarts) if restarts else "",
                words.not_counted_yet(len(pending)) if pending else "",
            ),
        )

    def _tally(self, kind: str) -> Tally:
        if self._every_game:
            return Tally([game for game in self._every_game if game.kind == kind])
        return self._totals.tally(kind)

    def _kinds(self, unfinished: list[Summary]) -> list[str]:
        """Return the kinds, most played first. A board played only in a series is left to that."""
        counts = self._totals.played()
        counts.update(game.kind for game in unfinished)
        for key, series in self._series.items():
            counts.subtract(game.kind for game in series.games)
            counts[key] = len(series.games)
        return [kind for kind, count in counts.most_common() if count or kind == self._kind]

    def _name(self, kind: str) -> str:
        return self._series[kind].name if kind in self._series else figures.kind_name(kind)

    def _advice(self, losses: Sequence[Summary]) -> Advice | None:
        """Return the advice, or until it is known a card that keeps its place."""
        known = self.app.the(Losses)
        if known.has_judged(losses):
            return known.advice(losses) if losses else None
        self.app.start(self._judge(losses), Ends.ON_LEAVING)
        return Advice(words.your_losses(), words.looking())

    async def _judge(self, losses: Sequence[Summary]) -> None:
        await self.app.ports.clock.sleep(0)  # The page comes first.
        await self.app.the(Losses).judge(losses)
        self._show()


def _lists(games: list[Summary], tally: Tally, *, has_tools: bool) -> dict[Order, list[Summary]]:
    """Return the games to list in each order that is on offer."""
    latest = [game for game in games if not game.is_restart] if has_tools else games
    lists = {Order.LATEST: latest[::-1]}
    if len(games) > 1 and tally.best:
        lists[Order.FASTEST] = tally.best
        if has_tools and tally.best_flagless:
            lists[Order.FLAGLESS] = tally.best_flagless
    return lists


def _best_of_each_kind(tally: Tally) -> list[Summary]:
    best: dict[str, Summary] = {}
    for game in sorted(tally.timed, key=attrgetter("time_ms")):
        best.setdefault(game.kind, game)
    return list(best.values())


@handles(stats.STATISTICS)
def _open(app: App, _kind: str) -> None:
    """Show the statistics as they were left, if no other game has been on the board since."""
    left = app.mode_at(Statistics.address)
    app.enter(left if left and app.mode.place == Statistics.place else Statistics(app))
