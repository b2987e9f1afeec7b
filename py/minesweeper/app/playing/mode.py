"""The mode that shows the player's game."""

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends
from minesweeper.app.core import App
from minesweeper.app.events import Cue, Revealed
from minesweeper.app.hook import AnyCommand, Handlers
from minesweeper.app.mode import Mode
from minesweeper.app.playing.boards import Picker
from minesweeper.app.playing.moves import play_own
from minesweeper.app.view import PLAY, Annotation, Badge, Button, Buttons, Note, Result
from minesweeper.play.round import Round, Stage
from minesweeper.play.settings import Settings
from minesweeper.records import Origin
from minesweeper.rules import Cell, Face, Logic, Move, Position
from minesweeper.wording import labels, results, solving, speech
from minesweeper.wording.catalogue import sentences

_A_FRAME_MS = 20
_PLAIN = Button()


class Playing(Mode):
    name = "playing"
    game: Round

    def __init__(self, app: App) -> None:
        self.app, self.game, self.stance = app, app.game, app.game.stance
        self._ending: hooks.Ending | None = None
        self._was_over = self.game.is_over
        self._picker = app.the(Picker)
        self._titled: object = None
        self._locate()
        # Any other board with a start is introduced as it arrives.
        where = solving.start_at_the_mark() if self._is_dealt_deep else ""
        text = sentences(labels.what_numbers_count(self.game.board.shape), where)
        marks = {} if self.game.start is None else {"start": frozenset([self.game.start])}
        self.annotation = Annotation(Note(text) if text else None, marks)

    def begin(self) -> None:
        if self._is_dealt_deep:
            self.app.start(self._deal_ahead(), Ends.ON_LEAVING)
        if self.game.record.is_fair:
            self.app.start(self._load_fair_rule(), Ends.ON_LEAVING)

    @property
    def position(self) -> Position:
        return self.game.shown

    @property
    def first_cursor(self) -> Cell:
        return self.game.cursor

    @property
    def clock_ms(self) -> int:
        return self.game.clock.elapsed_ms(self.app.now_ms())

    @property
    def result(self) -> Result | None:
        if not self._ending:
            return None
        result, remarks = self._ending.result, (c.remark(self.game) for c in self.app.companions)
        return result._replace(remarks=(*result.remarks, *filter(None, remarks)))

    def play(self, move: Move) -> None:
        play_own(self.app, move)

    def buttons(self) -> Buttons:
        app, game = self.app, self.game
        buttons: dict[AnyCommand, Button] = {commands.BOARDS: _PLAIN, commands.NEW_GAME: _PLAIN}
        if app.host.board:
            buttons[commands.NEW_GAME] = Button(labels.start_again())
        if app.can_take_back:
            buttons[commands.TAKE_BACK] = _PLAIN
        if game.is_over:
            return buttons | dict.fromkeys(self._after_the_game(), _PLAIN)
        if game.has_opened:
            buttons[commands.PAUSE] = Button(is_on=game.clock.is_paused)
        buttons[commands.FLAG_MODE] = Button(is_on=app.stance.flag_mode)
        return buttons

    def _after_the_game(self) -> list[AnyCommand]:
        offered: list[AnyCommand] = [commands.DETAILS]
        if self.game.record.origin is not Origin.DAILY:
            offered += [commands.RETRY if self.app.host.board else commands.PLAY_AGAIN]
            offered += [commands.UNDO if self.game.stage is Stage.LOST else commands.SHARE]
        return [*self.app.features.after_a_game, *offered]

    def handlers(self) -> Handlers:
        if self.game.stage is Stage.PAUSED:
            return commands.PAUSE.to(self._resume), commands.OPEN.to(lambda _: self._resume())
        return commands.PAUSE.to(self._pause_by_hand), commands.RULES.to(self._pause_to_read)

    def refusal(self, command: AnyCommand) -> str:
        return speech.paused() if command.reads_board and self.game.stage is Stage.PAUSED else ""

    def keep_up(self) -> None:
        app, game = self.app, self.game
        record, filling = game.record, self._picker.filling
        if (titled := (record.origin, record.challenge, filling)) != self._titled:
            self._titled = titled
            self.title = labels.game_title(record, fills_screen=str(game.board) == filling)
        self._locate()
        if app.screen.is_hidden:
            self._pause(by_hand=False)
        if game.stage is not Stage.RUNNING:
            app.activities.stop(self._tick)
        elif self._tick not in app.activities:
            app.start(self._tick(), Ends.ON_LEAVING)
        if game.is_over:
            self._ending = self._ending or self._end()
            self.annotation = self._ending.annotation
        elif game.has_opened:
            self.annotation = Mode.annotation
        elif game.logic and not record.layout:
            app.warm_up_solver()

    @property
    def _is_dealt_deep(self) -> bool:
        return self.game.logic is Logic.DEEP and self.game.record.origin is Origin.DEALT

    async def _deal_ahead(self) -> None:
        await self.app.ports.clock.sleep(_A_FRAME_MS)
        await self.app.download(aloud=False)
        await self.app.call(hooks.DEAL_AHEAD)

    async def _load_fair_rule(self) -> None:
        """Import the rule's code now, so that no move waits for that."""
        await self.app.ports.clock.sleep(_A_FRAME_MS)
        await self.app.download(aloud=False)
        await self.app.load(hooks.PLAY_FAIR)

    def _locate(self) -> None:
        self.place, self.address = PLAY, ""
        for companion in self.app.companions:
            self.place, self.address = companion.locate(self.game) or (self.place, self.address)

    def _pause_by_hand(self) -> None:
        self.app.announce(speech.paused() if self._pause() else speech.nothing_to_pause())

    def _pause_to_read(self) -> None:
        self.app.open_sheet(None)
        self._pause()

    def _pause(self, *, by_hand: bool = True) -> bool:
        """Pause the game if it is running, and say whether it was."""
        if is_running := self.game.stage is Stage.RUNNING:
            self.app.take_over()
            self.app.pause(by_hand=by_hand)
        return is_running

    def _resume(self) -> None:
        self.app.resume()
        self.app.emit(Cue.FOCUS_BOARD)
        self.app.announce(speech.resumed())

    async def _tick(self) -> None:
        """Take a turn each second, which shows the clock and saves it."""
        while True:
            await self.app.ports.clock.sleep(1000 - self.clock_ms % 1000)

    def _end(self) -> hooks.Ending:
        game = self.game
        # Or the cursor's buttons would hide the ways to go on.
        self.app.change_stance(self.app.stance._replace(shows_pad=False))
        if fatal := game.position.showing(Face.HIT_MINE):
            self.app.emit(Revealed(tuple(fatal)))
        if game.stage is Stage.WON:
            self.app.change_setting(Settings.has_won, True)
            badges = (Badge(results.with_help()),) if game.is_assisted else ()
            result = Result(results.won(), (results.time(self.clock_ms),), badges=badges)
        else:
            result = Result(results.lost(), cleared=results.cleared(game.position, game.board))
        ending = hooks.Ending(game, not self._was_over, result)
        self.app.start(self._explain(ending), Ends.ON_LEAVING)
        return ending

    async def _explain(self, ending: hooks.Ending) -> None:
        await self.app.ports.clock.sleep(_A_FRAME_MS)  # The last move is painted first.
        await self.app.download(aloud=False)
        await self.app.call(hooks.AFTER_GAME, ending)
