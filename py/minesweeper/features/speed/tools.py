"""Keeps the figures beside the board up to date, in a game and in a replay."""

from collections import Counter

from minesweeper.app import App, Companion, Ends, Lists, Mode, Watching, handles, hooks
from minesweeper.app.storage.filing import readable_totals
from minesweeper.app.storage.tallies import left_games, todays_line
from minesweeper.features.speed import words
from minesweeper.features.speed.replaying import hand_of, reviewing
from minesweeper.features.speed.tracing import Tracer
from minesweeper.features.speed.view import Readout
from minesweeper.play.round import Round, Stage
from minesweeper.records import Act, Record
from minesweeper.records.figures import Run, figuring, running
from minesweeper.records.measures import count_clicks
from minesweeper.records.summary import kind_of

_TICK_MS = 100
_A_FRAME_MS = 20
_NOTHING = Readout({})


@handles(hooks.FIGURES)
async def _explain(app: App, record: Record | None) -> list[tuple[str, str, str]]:
    return await app.the(SpeedTools).explained(record) if app.settings.speed_tools else []


@handles(hooks.COMPANION)
class SpeedTools(Companion):
    """Shows the figures of the game or replay on the board, while the tools are switched on."""

    panel = _NOTHING

    def __init__(self, app: App) -> None:
        self.tracer = Tracer(app)
        self._app = app
        self._followed: Mode | None = None
        """The mode on the board, while the tools are switched on."""
        self._shown: tuple[object, ...] = ()
        self._run: Run | None = None
        """The figures of the replay on the board."""
        self._lists: tuple[Lists, Lists] = (), ()
        self._kind = self._today = ""
        self._best_ms: int | None = None

    def lists(self) -> tuple[Lists, Lists]:
        return self._lists

    def keep_up(self) -> None:
        app, mode = self._app, self._app.mode
        self.tracer.keep_up()
        stage, watching = mode.game and mode.game.stage, mode.watching
        # A replay's lists name cells by their places.
        state: tuple[object, ...] = mode, stage, app.settings, watching and app.facing
        if stage not in (Stage.RUNNING, None):
            state += app.ports.clock.today(), kind_of(app.game.record)
        if state != self._shown:
            self._shown = state
            self._follow()
        if self._run and watching:
            now_ms = mode.clock_ms or 0
            game = self._run.end if watching.is_at_end else self._run.at(now_ms, watching.step)
            hand = hand_of(self._run, watching, now_ms, app.facing)
            self.panel = Readout(words.values(game, self._best_ms), hand=hand)

    async def explained(self, record: Record | None) -> list[tuple[str, str, str]]:
        """Return each figure's name, value and meaning: a record's, or else those on show."""
        if not record:
            return words.explained(self.panel.values)
        game = await self._app.think(figuring(record))
        await self._look_up(record)
        return words.explained(words.values(game, self._best_ms))

    def _follow(self) -> None:
        app, mode, self._run = self._app, self._app.mode, None
        app.activities.stop(self._follow_game)
        app.activities.stop(self._follow_replay)
        last, self._followed = self._followed, mode if app.settings.speed_tools else None
        if last is not self._followed:
            self._lists = (), ()
        if self._followed and mode.game:
            app.start(self._follow_game(mode.game, is_on_show=last is mode), Ends.NEVER)
            return
        self.panel = _NOTHING
        if self._followed and mode.watching:
            app.start(self._follow_replay(mode.watching), Ends.NEVER)

    async def _follow_game(self, game: Round, *, is_on_show: bool) -> None:
        """Show a game's time and clicks, and once it is over the figures that tell of its layout.

        They follow a clock of their own, so that a move has nothing more to do.
        """
        app, acts, counted = self._app, Counter[Act](), 0
        if kind_of(game.record) != self._kind:
            self._today = ""
        if is_on_show:
            await app.ports.clock.sleep(_A_FRAME_MS)  # The move is painted first.
        while True:
            acts.update(entry.act for entry in game.record.entries[counted:])
            counted = len(game.record.entries)
            time_ms = game.clock.elapsed_ms(app.now_ms())
            shown_ms = None if app.settings.hide_clock else time_ms
            self.panel = Readout(words.live(shown_ms, *count_clicks(acts)), self._today)
            if game.stage is not Stage.RUNNING:
                break
            await app.ports.clock.sleep(_TICK_MS - time_ms % _TICK_MS)
        figures = await app.think(figuring(game.record)) if game.is_over else None
        if figures:
            self.panel = Readout(words.values(figures, None), self._today)
        await self._look_up(game.record)
        values = words.values(figures, self._best_ms) if figures else self.panel.values
        self.panel = Readout(values, self._today)
        # The turn that ends this wait lets `keep_up` see the new day.
        await app.ports.clock.sleep(app.ports.clock.ms_to_midnight())

    async def _follow_replay(self, replay: Watching) -> None:
        think, record = self._app.think, replay.record
        self._best_ms = None
        self._run = run = await think(running(record))
        self._lists = await think(reviewing(run, replay.go_to, self._app.facing))
        await self._look_up(record)

    async def _look_up(self, record: Record) -> None:
        """Read today's games of this one's kind, and the best time of all the others."""
        kind = kind_of(record)
        finished = (await readable_totals(self._app)).tally(kind).summaries
        games = [*finished, *(game for game in left_games(self._app) if game.kind == kind)]
        self._kind, self._today = kind, todays_line(games, self._app.ports.clock)
        others = (game.time_ms for game in games if game.can_be_best and game.id != record.id)
        self._best_ms = min(others, default=None)
