"""The statistics dialog."""

from collections import Counter
from contextlib import ExitStack

import js

from minesweeper.browser.archive import ArchiveError
from minesweeper.browser.controller import Controller
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Event, listen
from minesweeper.browser.extras.build import html, table
from minesweeper.browser.extras.charts import chart
from minesweeper.browser.extras.progress_store import stored_progress
from minesweeper.browser.extras.replay import Replay
from minesweeper.browser.keeper import Keeper
from minesweeper.play.commands import Command
from minesweeper.records.errors import UnreadableError
from minesweeper.records.statistics import tally
from minesweeper.records.summary import Summary, kind_of
from minesweeper.wording import figures, keeping, lessons, tables

_GAMES_A_PAGE = 15


class Statistics:
    def __init__(
        self, owner: ExitStack, controller: Controller, keeper: Keeper, replay: Replay
    ) -> None:
        self._controller, self._keeper, self._replay = controller, keeper, replay
        self._dialog = Dialog(owner, controller, "statistics")
        self._kind = self._dialog.find("select")
        self._more = self._dialog.find(".show-more")
        self._summaries: list[Summary] = []
        self._games: list[Summary] = []
        self._listed = 0
        self._dates = js.Intl.DateTimeFormat.new()
        controller.commands[Command.STATISTICS] = lambda: controller.tasks.start(self._open())
        listen(owner, self._kind, "change", lambda _: self._show())
        listen(owner, self._more, "click", lambda _: self._list_more())
        listen(owner, self._dialog.element, "click", self._pick_game)
        listen(owner, self._dialog.element, "close", lambda _: self._forget())

    async def _open(self) -> None:
        trouble = ""
        try:
            self._summaries = await self._keeper.archive.summaries()
        except ArchiveError:
            trouble = keeping.NO_ARCHIVE
        counts = Counter(game.kind for game in self._summaries)
        current = kind_of(self._controller.table.game.record)
        kinds = [kind for kind, _ in counts.most_common()] or [current]
        options = (html("option", figures.kind_name(kind), value=kind) for kind in kinds)
        self._kind.replaceChildren(*options)
        self._kind.value = current if current in kinds else kinds[0]
        self._show()
        drills = lessons.drill_table(stored_progress())
        self._dialog.find(".drill-figures").replaceChildren(
            *[html("h3", drills.title), table(drills)] * bool(drills.rows)
        )
        self._dialog.open()
        self._dialog.say(trouble or keeping.newer_games(self._keeper.archive.newer))

    def _show(self) -> None:
        kind = self._kind.value
        self._games = [game for game in self._summaries if game.kind == kind]
        totals = tally(self._games)
        tiles = (html("div", html("dt", name), html("dd", n)) for name, n in tables.totals(totals))
        self._dialog.find(".totals").replaceChildren(*tiles)
        bests = tables.bests(totals, self._date)
        self._dialog.find(".columns").replaceChildren(
            *(html("section", html("h3", each.title), table(each)) for each in bests),
            *map(chart, tables.charts(totals, self._date)),
        )
        self._dialog.find(".empty").hidden = bool(self._games)
        self._dialog.find(".history").hidden = not self._games
        self._listed = 0
        self._list_more()

    def _list_more(self) -> None:
        first, self._listed = self._listed, self._listed + _GAMES_A_PAGE
        page = table(tables.history(self._games[::-1][first : self._listed], self._date))
        self._more.hidden = self._listed >= len(self._games)
        if first:
            rows = list(page.querySelectorAll("tbody tr"))
            self._dialog.find(".history tbody").append(*rows)
            rows[0].querySelector("button").focus()
        else:
            self._dialog.find(".games").replaceChildren(page)

    def _date(self, date_ms: int) -> str:
        return str(self._dates.format(date_ms))

    def _pick_game(self, event: Event) -> None:
        if button := event.target.closest("[data-game]"):
            self._controller.tasks.start(self._watch(button.dataset.game))

    async def _watch(self, name: str) -> None:
        try:
            record = await self._keeper.archive.game(name)
        except UnreadableError as error:
            self._dialog.say(keeping.cannot_open("that game", error))
        except ArchiveError:
            self._dialog.say(keeping.NO_ARCHIVE)
        else:
            self._replay.watch(record)

    def _forget(self) -> None:
        if not self._dialog.element.open:
            self._summaries, self._games = [], []
