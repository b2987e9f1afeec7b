"""The application: the state of one game element, and the only ways to change it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends
from minesweeper.app.dispatch import Dispatch
from minesweeper.app.events import Cue, Revealed, SettingChanged
from minesweeper.app.feature import Features
from minesweeper.app.hook import HANDLERS, Answer, Arguments, Command, Hook
from minesweeper.app.host import Host, Screen
from minesweeper.app.mode import Companion, Mode
from minesweeper.app.ports import Ports
from minesweeper.app.storage.saving import Saver
from minesweeper.app.storage.tabs import Tab
from minesweeper.app.turns import Display
from minesweeper.app.view import NO_OVERLAY, Annotation, Overlay
from minesweeper.play.facing import Facing
from minesweeper.play.intent import in_flag_mode, pressed_cells
from minesweeper.play.round import Round, Stage
from minesweeper.play.settings import Setting, Settings, Value
from minesweeper.play.stance import Stance
from minesweeper.play.table import Table
from minesweeper.records import Act, Origin, Record
from minesweeper.records.names import CODE_PAGES, code_page_of
from minesweeper.records.record import Level
from minesweeper.rules import Board, Cell, Layout, Move, Outcome
from minesweeper.wording import speech
from minesweeper.wording.catalogue import sentences

_Part = TypeVar("_Part")
_Mode = TypeVar("_Mode", bound=Mode)
_Function = TypeVar("_Function")
_AFTER_THE_PAINT_MS = 50


class App(Dispatch):
    """The only writer of the games, the cursor, the mode and the settings."""

    def __init__(
        self,
        ports: Ports,
        host: Host,
        features: Features,
        table: Table,
        playing: "Callable[[App], Mode]",
    ) -> None:
        """Begin with the game on `table`. `playing` makes the mode that shows the player's game."""
        super().__init__(ports, features)
        self.host, self.screen = host, Screen()
        self.settings = Settings.read(features.settings.values(), ports.store.read)
        self.tab = Tab(ports, host.place)
        self.saver = Saver(ports, table, self.tab, self.show_notice)
        self.companions: list[Companion] = []
        self._table, self._playing = table, playing
        self._asleep = features.handlers.get(hooks.COMPANION, [])
        self._parts: dict[object, Any] = {}
        self._modes: dict[str, Mode] = {}
        self._pending: Move | None = None
        self.mode = playing(self)
        self.cursor = self.mode.first_cursor
        self.stance = Stance(cell_size=self.settings.cell_size)

    def begin(self, display: Display, screen: Screen) -> None:
        """Start publishing. Call it within a turn, once any saved games have been restored."""
        self._display, self.screen = display, screen
        self._wake_companions()
        self.mode = self._playing(self)
        self.cursor = self.mode.first_cursor
        self.change_stance(self.mode.stance or self.stance)
        self.mode.begin()

    def close(self) -> None:
        self._display = None
        self.activities.end(Ends.NEVER)
        self.tab.leave()

    # What the player does.

    @contextmanager
    def board_first(self) -> Iterator[None]:
        """Take a turn of a finger or the mouse, whose board is painted before all else is shown.

        Only the showing waits: the state is whole, and saved, as the turn ends.
        """
        with self.turn():
            mode = self.mode
            yield
            is_same_game = mode is self.mode and mode.game is not None
            self._board_goes_first = is_same_game and not self.screen.is_hidden

    def point(self, move: Move) -> None:
        """Play a move of a finger or the mouse, which the dig/flag switch may turn round."""
        self.play(self._by_switch(move))

    def play(self, move: Move) -> None:
        """Give a move to the mode, or to the pencil if that is in hand."""
        with self.turn():
            aimed_at, sheet = self.mode, self.sheet
            self._run_due()
            if self.arriving_at:
                self.announce(speech.still_opening())
            elif self.mode is not aimed_at or self.sheet != sheet or not self._is_on_board(move):
                pass
            elif self.stance.pencil:
                self.run(commands.SUPPOSE, move)
            elif not any(each.takes(move) for each in self.companions):
                self.mode.play(move)

    def press(self, pending: Move | None) -> None:
        """Show the cells that a held button or finger is about to open."""
        if pending != self._pending:
            with self.board_first():
                self._pending = pending
                self.mode.press(pending)

    def count_click(self, act: Act) -> None:
        """Record a click that is no move."""
        with self.turn():
            if self.mode.game and not (self.arriving_at or self.stance.pencil):
                self.note(act)

    def take_key(self, key: str) -> bool:
        """Offer a key to the mode as text, and say whether it was taken."""
        if not self.mode.is_typed_on:
            return False
        with self.turn():
            return self.mode.take_key(key)

    def adapt(self, screen: Screen) -> None:
        """Follow a change of the screen's shape, its kind of pointer, or whether it is hidden."""
        if screen != self.screen:
            with self.turn():
                is_back = self.screen.is_hidden and not screen.is_hidden
                before, self.screen = self.facing, screen
                if self.facing != before and self.mode.has_board:
                    self.announce(speech.turned(self.facing))
                game = self.mode.game
                if is_back and game and game.stage is Stage.PAUSED and not self.sheet:
                    self.announce(speech.paused(), follows=True)

    # Commands and parts.

    def run(self, command: Command[*Arguments], *arguments: *Arguments) -> None:
        """Give a command to the mode, or else to its handler, as soon as that has downloaded."""
        if self.host.is_compact and command.leaves_game:
            return
        with self.turn():
            self._run_due()
            handlers = dict(self.mode.handlers())
            handlers.update(pair for each in self.companions for pair in each.handlers())
            if self.arriving_at and (command.acts_on_game or command.needs_game):
                self.announce(speech.still_opening())
            elif handler := handlers.get(command):
                handler(*arguments)
            elif refusal := self.mode.refusal(command):
                self.announce(refusal)
            else:
                self._dispatch(command, *arguments)

    def the(self, kind: "Callable[[App], _Part]") -> _Part:
        """Return this app's one instance of a class, which is made on first use as `kind(app)`."""
        if kind not in self._parts:
            part = self._parts[kind] = kind(self)
            if isinstance(part, Companion):
                self.companions.append(part)
        return cast(_Part, self._parts[kind])

    # The mode.

    def enter(self, mode: Mode, *, takes_focus: bool = True) -> None:
        """Put something else on the board. Whatever belonged to the last thing ends."""
        self.activities.end(Ends.ON_LEAVING)
        self.annotations.drop_message()
        if not mode.game:
            self.pause()
        self._modes[self.mode.address] = self.mode
        is_same_size = mode.position.grid == self.mode.position.grid
        stance = self.stance.carried_over(is_same_size=is_same_size)
        if left := mode.stance:
            stance = stance.back_at(left)
        self.mode, self.cursor, self._pending = mode, mode.first_cursor, None
        self.change_stance(stance)
        self.emit(Cue.NEW_SCENE)
        if takes_focus:
            self.open_sheet(None)
            self.emit(Cue.FOCUS_BOARD)
        mode.begin()

    def mode_at(self, address: str) -> Mode | None:
        """Return the mode that is at an address, or was there last, as it was left."""
        return self.mode if self.mode.address == address else self._modes.get(address)

    def last(self, kind: type[_Mode], address: str) -> _Mode | None:
        """Return `mode_at(address)`, for a caller who knows its class."""
        return cast("_Mode | None", self.mode_at(address))

    def forget(self, address: str) -> None:
        """Let an address lead to a new mode, and not to the one that was left there."""
        self._modes.pop(address, None)

    # The games.

    @property
    def game(self) -> Round:
        """The player's game, even while another mode has the board."""
        return self._table.game

    @property
    def waiting_games(self) -> list[Round]:
        """This tab's other unfinished games, oldest first."""
        return [*self._table.kept, *self._table.set_aside]

    @property
    def finished_record(self) -> Record | None:
        """The record of the replay on the board, or else of the player's game if that is over."""
        if watching := self.mode.watching:
            return watching.record
        return self.game.record if self.game.is_over else None

    @property
    def next_board(self) -> tuple[Board, Level]:
        """What New game deals."""
        return self._table.choice

    @property
    def can_take_back(self) -> bool:
        return self._table.can_take_back

    async def find_game(self, is_wanted: Callable[[Record], bool]) -> Round | None:
        """Return an unfinished game of this tab, or one that waits for any tab to take it up."""
        return await self.tab.find(self._table, is_wanted)

    def show_game(self, *, takes_focus: bool = True) -> None:
        """Put the player's game on the board."""
        self.enter(self._playing(self), takes_focus=takes_focus)

    def choose_board(self, board: Board, level: Level) -> None:
        self._table.choice = board, level

    def replace_game(self, game: Round, *, keeps_last: bool = False) -> None:
        """Make `game` the player's. The last is given up after a few moves, unless it is kept."""
        (self._table.visit if keeps_last else self._table.replace)(game, self.now_ms())

    def take_back(self) -> bool:
        """Go back to the game that was replaced, and say whether there was one."""
        return self._table.take_back(self.now_ms())

    def visit(self, game: Round, sentence: str) -> None:
        """Put `game` on the board, and tell the player `sentence`. A game under way waits."""
        self.replace_game(game, keeps_last=True)
        self.show_game()
        if game.start is not None:
            self.move_cursor(game.start, reveal=True)
        if sentence:
            self.tell(sentences(sentence, speech.last_game_waits() if self.can_take_back else ""))

    def give_up(self, is_outdated: Callable[[Record], bool]) -> None:
        """Drop this tab's copies of games that have gone on somewhere else."""
        for game in [game for game in self._table.roles() if is_outdated(game.record)]:
            self._table.drop(game)
        self._save()
        self._follow_table()

    async def restore_games(self) -> None:
        """Take up the saved games that are this tab's to play."""
        await self.tab.restore(self._table)
        if self.is_closed:
            self.tab.restore_fresh(self.game)
        else:
            self._follow_table()

    def make_move(self, move: Move, now_ms: float, act: Act | None) -> Outcome:
        return self._table.play(move, now_ms, act)

    def lay_mines(self, layout: Layout, start: Cell | None) -> None:
        self.game.begin(layout, start)

    def note(self, act: Act, cell: Cell | None = None) -> None:
        """Add to the game's record something that is no move."""
        self.game.note(act, self.now_ms(), cell)

    def note_help(self, hinted: Cell | None = None) -> None:
        """Mark the game as assisted: by a hint about a cell, or else by other help. Each once."""
        if hinted not in self.game.help:
            self.note(Act.HELP, hinted)

    def pause(self, *, by_hand: bool = False) -> None:
        self.game.pause(self.now_ms(), by_hand=by_hand)

    def resume(self) -> None:
        self.game.resume(self.now_ms())

    def make_practice(self, game: Round) -> None:
        game.record.origin = Origin.PRACTICE

    def set_challenge(self, game: Round, link: str) -> None:
        game.record.challenge = link

    def set_path(self, game: Round, path: str) -> None:
        game.record.path = path

    # The cursor, the stance and the settings.

    @property
    def facing(self) -> Facing:
        grid = self.mode.position.grid
        return Facing.on(grid, self.screen.turning) if self.mode.is_turnable else Facing(grid)

    @property
    def annotation(self) -> Annotation:
        return self.annotations.over(self.mode.annotation)

    @property
    def overlay(self) -> Overlay:
        return next(filter(None, [each.overlay for each in self.companions]), NO_OVERLAY)

    @property
    def pressed(self) -> frozenset[Cell]:
        """The cells that a held button or finger is about to open."""
        mode, pending = self.mode, self._pending
        if not pending or mode.result or mode.is_painted_on or self.arriving_at:
            return frozenset()
        if self.stance.pencil or not self._is_on_board(pending):
            return frozenset()
        return pressed_cells(mode.position, self._by_switch(pending))

    @property
    def code_page(self) -> str:
        """The encoding of names in old replays: the chosen one, or that of the game's language."""
        chosen = self.settings.code_page
        return chosen if chosen in CODE_PAGES else code_page_of(self.ports.languages.words.code)

    def move_cursor(self, cell: Cell, *, reveal: bool = False) -> None:
        with self.turn():
            self.cursor = cell
            if self.mode.game:
                self.mode.game.cursor = cell
            if reveal:
                self.emit(Revealed((cell,)))

    def change_stance(self, stance: Stance) -> None:
        with self.turn():
            self.stance = self.mode.stance = stance
            if self.mode.game:
                self.mode.game.stance = stance
                # The setting is what the first paint and the next visit's first game go by.
                self.change_setting(Settings.cell_size, stance.cell_size)

    def show_cursor(self, *, visible: bool) -> None:
        if visible != self.stance.shows_cursor:
            self.change_stance(self.stance._replace(shows_cursor=visible))

    def zoom(self, cell_size: int) -> None:
        """Give the cells of this board a size in pixels, or with 0 fit them to the screen."""
        self.change_stance(self.stance._replace(cell_size=cell_size))

    def change_setting(self, setting: Setting[Value], value: Value, *, stores: bool = True) -> None:
        """Change a setting. It need not be stored if another game on the page has done that."""
        if value != self.settings[setting]:
            with self.turn():
                self.settings = self.settings.having(setting, value)
                if stores:
                    # A key for each setting, so that two tabs never undo each other's choices.
                    self.ports.store.write(setting.key, text := self.settings.text(setting.key))
                    self.emit(SettingChanged(setting.key, text))

    def change_host(self, host: Host) -> None:
        self.host = host

    def _finish_turn(self, *, is_hurried: bool) -> None:
        record = self.game.record
        if record.layout is None and not (record.logic or record.is_fair):
            record.is_classic = self.settings.starts_classic
        self.mode.keep_up()
        if not is_hurried:
            self._wake_companions()
        for companion in self.companions:
            companion.keep_up()
        self._save()

    def _wake_companions(self) -> None:
        for handler in self._asleep:
            wakes = handler.feature.wakes
            if (not wakes or wakes(self.mode, self.settings)) and self.has(handler.needs):
                self._asleep = [other for other in self._asleep if other is not handler]
                self.the(handler.load(hooks.COMPANION))

    def _save(self) -> None:
        if self.saver.save() and self._file_games not in self.activities:
            self.start(self._file_games(), Ends.NEVER)

    async def _file_games(self) -> None:
        await self.ports.clock.sleep(_AFTER_THE_PAINT_MS)
        await self.download(aloud=False)
        await self.call(hooks.FILE_GAMES)

    def _follow_table(self) -> None:
        if not self.mode.game:
            self.pause()
            if not self.mode.has_board:  # Behind a page lies the game, whose size may be new.
                self.move_cursor(self.mode.first_cursor)
        elif self.mode.game is not self.game:
            self.show_game(takes_focus=False)

    def _is_on_board(self, move: Move) -> bool:
        # A new game from the keyboard can shrink the board under a held finger.
        return move.cell < self.mode.position.grid.area

    def _by_switch(self, move: Move) -> Move:
        is_turned_round = self.stance.is_turned_round and self._is_on_board(move)
        return in_flag_mode(move, self.mode.position) if is_turned_round else move


def handles(
    hook: Hook[Answer, *Arguments],
) -> Callable[[Callable[[App, *Arguments], Answer]], Callable[[App, *Arguments], Answer]]:
    """Mark a function as its module's handler of a command or a hook. The manifest must list it."""

    def register(handler: _Function) -> _Function:
        HANDLERS.setdefault(handler.__module__, {})[hook] = handler
        return handler

    return register
