"""Today's board, its streak and its result."""

from contextlib import suppress
from datetime import date

import js

from minesweeper.browser.archive import ArchiveError
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import now_ms
from minesweeper.browser.keeper import Keeper
from minesweeper.play.commands import Command
from minesweeper.play.round import Round
from minesweeper.records import links
from minesweeper.records.daily import daily_board
from minesweeper.records.record import Origin, Record
from minesweeper.records.statistics import dailies, daily_streak
from minesweeper.records.summary import Summary
from minesweeper.wording import keeping as words


def today() -> date:
    """By the player's own calendar."""
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


class Daily:
    def __init__(self, controller: Controller, keeper: Keeper) -> None:
        self._controller, self._keeper = controller, keeper
        controller.commands[Command.DAILY] = lambda: controller.tasks.start(
            self.play(daily_board(today()))
        )

    async def play(self, board: Record) -> None:
        """Only the first try on its own day is the daily game. One that was begun goes on."""
        controller, seat = self._controller, self._keeper.seat
        for game in controller.table.roles():
            if game.record.day == board.day and game.is_under_way:
                controller.visit(game, words.DAILY_GOES_ON)
                return
        for record, state in await seat.unclaimed():
            if record.day == board.day and record.entries and state.role != "done":
                controller.visit(seat.saves.take_up(record, state, now_ms()), words.DAILY_GOES_ON)
                return
        if any(game.day == board.day for game in await self._summaries()):
            board.origin = Origin.PRACTICE
        elif board.day == today().isoformat():
            board.origin = Origin.DAILY
        controller.visit(Round(board), words.arrived(board))

    async def status(self) -> str:
        games = await self._summaries()
        return words.daily_status(dailies(games).get(str(today())), daily_streak(games, today()))

    async def result(self, day: str, page: str) -> str:
        games = await self._summaries()
        if game := dailies(games).get(day):
            streak = daily_streak(games, date.fromisoformat(day))
            return words.daily_result(game, streak, page + links.daily_link(day))
        return ""

    async def _summaries(self) -> list[Summary]:
        with suppress(ArchiveError):
            return await self._keeper.archive.summaries()
        return []
