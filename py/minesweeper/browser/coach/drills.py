"""Drills on the board: one proven move each, timed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from minesweeper.browser.archive import ArchiveError
from minesweeper.browser.coach.exercises import Exercises
from minesweeper.browser.coach.thinker import Thread, think
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import now_ms
from minesweeper.browser.extras.progress_store import changing_progress, stored_progress
from minesweeper.browser.help.marks import mark, mark_answer
from minesweeper.browser.keeper import Keeper
from minesweeper.coach.drills import find_drill, find_mistakes, mistake_drill
from minesweeper.coach.grades import cells_opened_by
from minesweeper.jobs import finish
from minesweeper.records.errors import UnreadableError
from minesweeper.records.playback import Playback
from minesweeper.records.record import Origin
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Flag, Move
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import Proof, Technique
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.wording import hints
from minesweeper.wording import lessons as words

_GAMES_SEARCHED = 50


class Drills:
    def __init__(self, controller: Controller, keeper: Keeper, exercises: Exercises) -> None:
        self._controller, self._keeper, self._exercises = controller, keeper, exercises
        self._thread = Thread(controller)
        self._random = Random()

    def start(self, technique: Technique | None) -> None:
        """With no technique, the player's own mistakes."""
        self._controller.note.show(words.FINDING, waiting=True)
        self._thread.start(self._generated(technique) if technique else self._own_mistake())

    async def _generated(self, technique: Technique) -> None:
        position = await think(find_drill(technique, self._random))
        self._put(
            position, position.grid.centre, partial(self.start, technique), technique=technique
        )
        self._controller.tell(words.drill_task(technique))

    async def _own_mistake(self) -> None:
        with suppress(ArchiveError):
            await self._search_games()
            for mistake in stored_progress().mistakes:
                name, _, step = mistake.partition(":")
                try:
                    playback = Playback(await self._keeper.archive.game(name))
                    position, cell = await think(mistake_drill(playback, int(step), self._random))
                except (ValueError, IndexError):  # Its game has gone.
                    with changing_progress() as progress:
                        progress.settle_mistake(mistake, solved=True)
                    continue
                self._put(position, cell, partial(self.start, None), mistake=mistake)
                self._controller.tell(words.MISTAKE_TASK)
                return
        self._controller.tell(words.NO_MISTAKES)

    async def _search_games(self) -> None:
        """The newest first, and only until one has something to offer."""
        recent = [game.id for game in (await self._keeper.archive.summaries())[-_GAMES_SEARCHED:]]
        searched = stored_progress().searched
        for name in (name for name in reversed(recent) if name not in searched):
            steps = []
            with suppress(UnreadableError):
                record = await self._keeper.archive.game(name)
                # A game that went on from another holds that one's moves too.
                if record.origin is not Origin.PRACTICE:
                    steps = await think(find_mistakes(Playback(record)))
            with changing_progress() as progress:
                progress.searched = [*filter(recent.__contains__, progress.searched), name]
                progress.mistakes[:0] = [f"{name}:{step}" for step in steps]
            if steps:
                return

    def _put(
        self,
        position: Position,
        cursor: Cell,
        go_on: Callable[[], object],
        *,
        technique: Technique | None = None,
        mistake: str = "",
    ) -> None:
        self._position, self._mistake = position, mistake
        self._answer = finish(find_hint(position, cursor))
        self._technique = technique or (
            self._answer.technique if isinstance(self._answer, Proof) else None
        )
        self._is_scored = self._is_done = False
        self._exercises.put(
            position, on_move=self._play, show_me=self._show_way, go_on=go_on, cursor=cursor
        )
        self._started_ms = now_ms()
        if mistake:
            with changing_progress() as progress:
                progress.settle_mistake(mistake, solved=False)

    def _play(self, move: Move) -> None:
        position, view = self._position, self._controller.view
        flags = isinstance(move, Flag) and position.face(move.cell) is Face.HIDDEN
        cells = cells_opened_by(move, position)
        if self._is_done:
            self._controller.tell(words.ANSWERED)
        elif not (flags or cells):
            self._controller.voice.say(words.MAKE_A_MOVE)
        elif not self._exercises.accepts(move, position):
            self._score(right=False)
        elif not (flags or finish(find_odds(position)).safe.issuperset(cells)):
            self._controller.tell(words.FAIR_GUESS)
        else:
            self._is_done, right = True, not self._is_scored
            self._score(right=right)
            mark(view, safe=cells, mine=(move.cell,) * flags)
            self._exercises.finish()
            self._controller.tell(words.drill_done(int(now_ms() - self._started_ms), right=right))

    def _show_way(self) -> None:
        self._score(right=False)
        if self._answer:
            mark_answer(self._controller.view, self._answer)
            self._controller.point_out(partial(hints.explain, self._answer))

    def _score(self, *, right: bool) -> None:
        """Only the first answer counts."""
        if self._is_scored:
            return
        self._is_scored = True
        with changing_progress() as progress:
            if self._technique:
                time_ms = int(now_ms() - self._started_ms)
                progress.count_try(self._technique.name.lower(), right=right, time_ms=time_ms)
            if self._mistake:
                progress.settle_mistake(self._mistake, solved=right)
