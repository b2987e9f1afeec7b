"""After a game: its figures, any new best, and the ways to practise on its board."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from minesweeper.browser.archive import ArchiveError
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import now_ms
from minesweeper.browser.extras.replay import Replay
from minesweeper.browser.keeper import Keeper
from minesweeper.browser.storage import storage
from minesweeper.play.commands import Command
from minesweeper.play.round import Round, Stage
from minesweeper.records.measures import with_start
from minesweeper.records.record import Origin, Record
from minesweeper.records.statistics import tally
from minesweeper.records.summary import summarise
from minesweeper.wording import figures
from minesweeper.wording import keeping as words

_GAMES_WORTH_KEEPING = 10


class Aftermath:
    def __init__(self, controller: Controller, keeper: Keeper, replay: Replay) -> None:
        self._controller, self._keeper, self._replay = controller, keeper, replay
        self._figures = controller.root.querySelector(".result .figures")
        controller.commands |= {
            Command.UNDO: self._undo,
            Command.RETRY: self._retry,
            Command.REPLAY: self._review,
        }

    async def follow(self, record: Record) -> None:
        """`record` has just gone to the archive."""
        if self._is_on_board(record):
            await self._show_figures(record)
        if not storage.read("asked-to-persist") and storage.write("asked-to-persist", "on"):
            with suppress(JsException, AttributeError):
                js.navigator.storage.persist().catch(js.Boolean)
        if not storage.read("suggested-backup"):
            with suppress(ArchiveError):
                await self._suggest_backup()

    def _is_on_board(self, record: Record) -> bool:
        return self._controller.table.round.record is record

    async def _show_figures(self, record: Record) -> None:
        game = summarise(record)
        self._figures.textContent = figures.measures_line(game)
        if not game.can_be_best:
            return
        with suppress(ArchiveError):
            games = await self._keeper.archive.summaries()
            totals = tally([each for each in games if each.kind == game.kind])
            if (news := words.new_best(game, totals)) and self._is_on_board(record):
                self._controller.root.querySelector(".result strong").append(f" {news}")
                self._controller.voice.add(news)

    async def _suggest_backup(self) -> None:
        """Safari clears the data of a site that has not been visited for a week."""
        if js.matchMedia("(display-mode: standalone)").matches:
            return
        is_worth_it = len(await self._keeper.archive.ids()) >= _GAMES_WORTH_KEEPING
        is_due = is_worth_it and self._controller.table.game.is_over
        if is_due and not storage.read("suggested-backup"):
            storage.write("suggested-backup", "on")
            self._controller.banner.show(words.SUGGEST_BACKUP, offers_backup=True)

    def _undo(self) -> None:
        current = self._controller.table.round
        if current.stage is Stage.LOST:
            self._controller.visit(current.with_loss_undone(now_ms()), words.UNDONE)
        else:
            self._controller.voice.say(words.NOTHING_TO_UNDO)

    def _retry(self) -> None:
        current = self._controller.table.round
        if current.is_over:
            board = current.record.unplayed(Origin.PRACTICE)
            self._controller.visit(Round(with_start(board)), words.arrived(board))

    def _review(self) -> None:
        """A lost game opens at its fatal move."""
        current = self._controller.table.round
        if not current.is_over:
            self._controller.voice.say(words.NOTHING_TO_REVIEW)
            return
        self._replay.watch(current.record, plays=False)
        if current.stage is Stage.LOST and self._replay.playback:
            self._replay.go_to(len(self._replay.playback.steps) - 1)
