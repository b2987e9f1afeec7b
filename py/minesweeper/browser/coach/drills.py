"""Drills on the board: one proven move each, timed."""

from contextlib import suppress
from functools import partial
from random import Random

from minesweeper.browser.archive import ArchiveError
from minesweeper.browser.coach.exercises import Exercises
from minesweeper.browser.coach.thinker import Thread, think
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import now_ms
from minesweeper.browser.extras.progress_store import changing_progress, stored_progress
from minesweeper.browser.keeper import Keeper
from minesweeper.coach.drills import Drill, find_drill
from minesweeper.coach.mistakes import find_mistakes, mistake_drill
from minesweeper.coach.progress import game_of
from minesweeper.coach.replies import Reply
from minesweeper.records.errors import UnreadableError
from minesweeper.records.playback import Playback
from minesweeper.rules.moves import Move
from minesweeper.solver.answers import Technique
from minesweeper.wording import lessons as words


class Drills:
    def __init__(self, controller: Controller, keeper: Keeper, exercises: Exercises) -> None:
        self._controller, self._keeper, self._exercises = controller, keeper, exercises
        self._thread = Thread(controller)
        self._random = Random()

    def start(self, technique: Technique | None) -> None:
        """With no technique, the player's own mistakes."""
        self._controller.note.show(words.finding(), waiting=True)
        self._thread.start(self._find(technique))

    async def _find(self, technique: Technique | None) -> None:
        if technique:
            drill = await think(find_drill(technique, self._random))
        elif own := await self._own_mistake():
            drill = own
        else:
            self._controller.tell(words.no_mistakes())
            return
        self._drill = drill
        self._exhibit = self._exercises.put(
            drill.position,
            on_move=lambda move: self._thread.start(self._play(move)),
            show_me=lambda: self._show(drill.show_way()),
            go_on=partial(self.start, technique),
            cursor=drill.cursor,
        )
        self._started_ms = now_ms()
        self._show(drill.introduce())

    async def _own_mistake(self) -> Drill | None:
        with suppress(ArchiveError):
            await self._search_games()
            for mistake in stored_progress().mistakes:
                drill = None
                with suppress(ValueError):  # Its game has gone.
                    playback = await self._playback(game_of(mistake))
                    drill = await think(mistake_drill(playback, mistake, self._random))
                with changing_progress() as progress:
                    progress.settle_mistake(mistake, solved=drill is None)
                if drill:
                    return drill
        return None

    async def _search_games(self) -> None:
        """Only until one has something to offer."""
        games = [game.id for game in await self._keeper.archive.summaries()]
        for game in stored_progress().games_to_search(games):
            steps = []
            with suppress(UnreadableError):
                steps = await think(find_mistakes(await self._playback(game)))
            with changing_progress() as progress:
                progress.note_search(game, steps, games)
            if steps:
                return

    async def _playback(self, game: str) -> Playback:
        return await think(Playback.building(await self._keeper.archive.game(game)))

    async def _play(self, move: Move) -> None:
        self._exhibit.cursor = move.cell
        self._show(await think(self._drill.play(move)))

    def _show(self, reply: Reply) -> None:
        drill, time_ms = self._drill, int(now_ms() - self._started_ms)
        if drill.has_new_score:
            with changing_progress() as progress:
                drill.keep_score(progress, time_ms)
        self._exercises.show(self._exhibit, drill.position, reply)
        self._controller.point_out(partial(words.drill_reply, drill, reply, time_ms=time_ms))
