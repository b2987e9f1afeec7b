"""Drills on the board: one proven move each, timed."""

from contextlib import suppress
from functools import partial

from minesweeper.app import App, DatabaseError, Ends, GiveUp, handles
from minesweeper.app.storage.archive import Archive
from minesweeper.app.storage.filing import finished_games
from minesweeper.coach.replies import Reply
from minesweeper.features import learn
from minesweeper.features.learn import words
from minesweeper.features.learn.drills import Drill, find_drill
from minesweeper.features.learn.exercise import Exercise
from minesweeper.features.learn.mistakes import find_mistakes, mistake_drill
from minesweeper.features.learn.progress import (
    changing_progress,
    device_name,
    game_of,
    stored_progress,
)
from minesweeper.records import UnreadableError
from minesweeper.records.playback import Playback
from minesweeper.rules import Cell, Move, Position
from minesweeper.solver.answers import Technique


@handles(learn.DRILL)
def _start(app: App, pattern: str) -> None:
    """Start a drill on the pattern of that name, or else on one of the player's own mistakes."""
    app.open_sheet(None)
    app.start(_find(app, Technique[pattern] if pattern else None), Ends.ON_TAKEOVER)


async def _find(app: App, pattern: Technique | None) -> None:
    with app.waiting(words.finding()):
        if pattern is None:
            drill = await _own_mistake(app)
        else:
            drill = await app.think(find_drill(pattern, app.ports.random))
    app.enter(DrillMode(app, drill))


async def _own_mistake(app: App) -> Drill:
    store, think = app.ports.store, app.think
    with suppress(DatabaseError):
        await _search_games(app)
        for mistake in stored_progress(store).mistakes:
            drill = None
            with suppress(ValueError):  # Its game has gone.
                playback = await _playback(app, game_of(mistake))
                drill = await think(mistake_drill(playback, mistake, app.ports.random))
            with changing_progress(store) as progress:
                progress.settle_mistake(mistake, solved=drill is None)
            if drill:
                return drill
    raise GiveUp(words.no_mistakes())


async def _search_games(app: App) -> None:
    """Search the recent games for mistakes, until one has some to offer."""
    games = [game.id for game in await finished_games(app)]
    for game in stored_progress(app.ports.store).games_to_search(games):
        steps = []
        with suppress(UnreadableError):
            steps = await app.think(find_mistakes(await _playback(app, game)))
        with changing_progress(app.ports.store) as progress:
            progress.note_search(game, steps)
        if steps:
            return


async def _playback(app: App, name: str) -> Playback:
    return await app.think(Playback.building(await app.the(Archive).game(name)))


class DrillMode(Exercise):
    """The mode in which one drill is answered, against the clock."""

    address = "#drill"

    def __init__(self, app: App, drill: Drill) -> None:
        super().__init__(app)
        self.drill = drill
        name = words.my_mistakes if drill.mistake else words.PATTERNS[drill.proof.technique]
        self.title = name()

    def begin(self) -> None:
        self._began_ms = self.app.now_ms()
        if not self.is_done:
            self.reply(self.drill.introduce())

    @property
    def position(self) -> Position:
        return self.drill.position

    @property
    def first_cursor(self) -> Cell:
        return self.drill.cursor

    def play(self, move: Move) -> None:
        self.app.take_over()
        self.app.move_cursor(move.cell)
        self.app.start(self._judge(move), Ends.ON_LEAVING)

    def show_way(self) -> None:
        self.reply(self.drill.show_way())

    def go_on(self) -> None:
        _start(self.app, "" if self.drill.mistake else self.drill.proof.technique.name)

    def reply(self, reply: Reply) -> None:
        """Show what the drill says, and count the first answer."""
        time_ms = int(self.app.now_ms() - self._began_ms)
        if self.drill.has_new_score:
            with changing_progress(self.app.ports.store) as progress:
                self.drill.keep_score(progress, device_name(self.app.ports), time_ms)
        sentence = partial(words.drill_reply, self.drill, reply, time_ms=time_ms)
        score = words.tally(stored_progress(self.app.ports.store).score(self.drill.pattern))
        self.show_reply(reply, words.drill_headline(self.drill, reply), sentence, score)

    async def _judge(self, move: Move) -> None:
        self.reply(await self.app.think(self.drill.play(move)))
