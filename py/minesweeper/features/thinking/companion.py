"""Brings the chosen tools to whatever board is being played."""

from typing import NamedTuple

from minesweeper.app import AnyCommand, App, Companion, Handlers, commands, handles, hooks
from minesweeper.app.hook import COMMANDS
from minesweeper.app.view import Button, Buttons, Overlay
from minesweeper.features import thinking
from minesweeper.features.thinking import looks, pencil, words
from minesweeper.features.thinking.light import Light
from minesweeper.features.thinking.supposing import MINE, Breaks, Supposition
from minesweeper.rules import Flag, Move, Position
from minesweeper.wording.pointing import ByPlace


class Thinking(NamedTuple):
    """The sheet with the tools' switches."""

    chosen: tuple[str, ...]
    fixed: tuple[str, ...] = ()
    """Those that come with the board, and cannot be switched off there."""


class PencilCard(NamedTuple):
    """What the tray and the mine counter show of the pencil."""

    is_on_offer: bool = False
    has_marks: bool = False
    heading: str = ""
    detail: str = ""
    breaks: Breaks = Breaks()


@handles(thinking.CHOOSE)
@handles(thinking.OFFER)
def _open_sheet(app: App) -> None:
    chosen = tuple(each.key for each in thinking.SWITCHES if app.settings[each])
    app.open_sheet(Thinking(chosen, tuple(each.key for each in thinking.brought_by(app.mode))))


def _gives_help(command: AnyCommand) -> bool:
    return command.needs_game and command.reads_board


@handles(hooks.COMPANION)
class Tools(Companion):
    def __init__(self, app: App) -> None:
        self._app, self._light, self._mode = app, app.the(Light), app.mode
        self._checked: tuple[Position, str] | None = None
        """The position and the marks for which `_supposed` and `_breaks` hold."""
        self._supposed, self._breaks = Supposition(), Breaks()
        self._overlay: Overlay | None = None

    @property
    def overlay(self) -> Overlay | None:
        return self._overlay

    @property
    def panel(self) -> PencilCard:
        app, breaks = self._app, self._breaks
        lines = words.verdict(breaks) if any(breaks) else ("", "")
        if app.stance.pencil and not any(breaks):
            lines = words.in_hand(), words.uses(app.stance.pencil, touch=app.screen.is_touch)
        return PencilCard(pencil.is_at_hand(app), any(self._supposed), *lines, breaks)

    def keep_up(self) -> None:
        app, settings = self._app, self._app.settings
        if app.mode is not self._mode:
            self._mode, self._checked = app.mode, None
            self._light.held, self._light.hovered = [], None
        if app.stance.pencil and not pencil.is_at_hand(app):
            app.change_stance(app.stance._replace(pencil=""))
        self._check_marks()
        if not app.mode.is_played:
            self._overlay = None
            return
        marks = looks.pencil_marks(self._supposed, self._breaks)
        if thinking.is_on(app, thinking.LIGHT):
            marks = {**marks, **self._light.marks()}
        plain = looks.pencilled if thinking.is_on(app, thinking.PENCIL) else None
        self._overlay = Overlay(
            marks, looks.counted_down if settings[thinking.COUNT_DOWN] else plain
        )

    def _check_marks(self) -> None:
        """Drop the marks of cells that were opened or flagged, and see what the others break."""
        app, position, text = self._app, self._app.mode.position, self._app.stance.supposed
        if not text or not pencil.is_at_hand(app) or pencil.is_paused(app):
            self._checked, self._supposed, self._breaks = None, Supposition(), Breaks()
        elif (position, text) != self._checked:
            has_moved, before = self._checked and position != self._checked[0], self._breaks
            self._supposed = Supposition.read(text, position)
            self._breaks, text = self._supposed.breaks(position), self._supposed.text
            self._checked = position, text
            if text != app.stance.supposed:
                app.change_stance(app.stance._replace(supposed=text))
            if has_moved and any(self._breaks) and self._breaks != before:
                app.announce(
                    words.broken(ByPlace(position, app.facing), self._breaks), follows=True
                )

    def takes(self, move: Move) -> bool:
        """Take a flag on a number, which would do nothing, as a wish to keep it lit."""
        app = self._app
        is_on_number = isinstance(move, Flag) and app.mode.position.has_work(move.cell)
        if is_on_number and thinking.is_on(app, thinking.LIGHT) and app.mode.is_played:
            app.move_cursor(move.cell)
            self._light.hold(move.cell)
            return True
        self._light.held = []
        return False

    def handlers(self) -> Handlers:
        app = self._app
        if app.stance.pencil:
            yield commands.FLAG_MODE.to(lambda _: pencil.turn(app, ""))
            for command in filter(_gives_help, COMMANDS.values()):  # It may open cells.
                yield command.to(lambda *_: app.tell(words.no_help_in_hand()))

    def buttons(self, offered: Buttons) -> Buttons:
        app, kind, buttons = self._app, self._app.stance.pencil, dict(offered)
        # Hint always keeps its place. Other help lies beside the words, which have little room.
        more_help = {*filter(_gives_help, buttons)} - {commands.HINT}
        has_chosen = any(app.settings[each] for each in thinking.SWITCHES)
        if thinking.is_deep(app.mode) and not (has_chosen or more_help):
            buttons[thinking.OFFER] = Button()
        if not pencil.is_at_hand(app):
            return buttons
        buttons[thinking.TAKE_PENCIL] = Button(is_on=bool(kind))
        if kind or app.stance.supposed:
            buttons[thinking.WIPE] = Button()
        elif app.mode.position.is_puzzle:
            buttons[thinking.OFFER] = Button()
        if kind:
            for command in (commands.FLAG_MODE, *more_help):
                buttons.pop(command, None)
            buttons[thinking.TURN_PENCIL] = Button(is_on=kind == MINE)
            if app.stance.shows_pad:
                buttons |= {
                    commands.OPEN: Button(words.safe()),
                    commands.FLAG: Button(words.mine()),
                }
        return buttons
