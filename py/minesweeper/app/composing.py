"""Puts the application's state together as a view."""

from functools import cache
from typing import TYPE_CHECKING, Any

from minesweeper.app import commands
from minesweeper.app.core import App
from minesweeper.app.faced import as_faced
from minesweeper.app.playing.boards import Picker
from minesweeper.app.view import Annotation, Button, Buttons, View
from minesweeper.rules import Position
from minesweeper.wording import labels
from minesweeper.wording.solving import far_odds

if TYPE_CHECKING:
    from minesweeper.solver.answers import Odds

_PAD = (
    *commands.CURSOR_STEPS,
    *(commands.OPEN, commands.FLAG, commands.NEXT_WORK),
    *(commands.READ_AROUND, commands.READ_ROW, commands.READ_GAME),
)
_ABOVE_THE_BOARD = (commands.BOARDS, commands.NEW_GAME, commands.PAUSE, commands.CLOSE)
_THEMES = ("light", "dark", "classic")


class Composer:
    def __init__(self, app: App) -> None:
        self._app, self._picker = app, app.the(Picker)
        self._instructions = cache(labels.controls)  # Its own, as the language is the app's.
        self._far_odds: tuple[Odds | None, str] = None, ""

    def with_board(self, view: View) -> View:
        """Return an earlier view of the same game, with its board and counter as they are now."""
        return view._replace(**self._board(self._app.annotation))

    def view(self) -> View:
        app, stance = self._app, self._app.stance
        mode, annotation, theme = app.mode, app.annotation, app.settings.theme
        board, clock_ms = self._board(annotation), mode.clock_ms
        note, result, facing = annotation.note, mode.result, app.facing
        is_pointing = mode.points_with_cursor or (mode.is_typed_on and not app.screen.is_touch)
        return View(
            mode=mode.name,
            place=mode.place,
            address=app.arriving_at or mode.address,
            is_arriving=bool(app.arriving_at),
            title=mode.title,
            has_board=mode.has_board,
            **board,
            facing=facing,
            cursor=app.cursor,
            shows_cursor=stance.shows_cursor or stance.shows_pad or is_pointing,
            shows_pad=stance.shows_pad,
            cell_size=stance.cell_size,
            is_touch=app.screen.is_touch,
            has_pencil=bool(stance.pencil),
            far_odds=self._word_far_odds(annotation.odds, board["position"]),
            stage=mode.game.stage if mode.game else None,
            clock="" if clock_ms is None else labels.clock(clock_ms),
            instructions=self._instructions(
                touch=app.screen.is_touch, flag_mode=stance.flag_mode, shape=facing.grid.shape
            ),
            note=note and note._replace(text=as_faced(note.text, facing)),
            result=result and result._replace(reason=as_faced(result.reason, facing)),
            buttons=self._buttons(),
            panel=mode.panel,
            extras=[each.panel for each in app.companions if each.panel],
            choice=self._picker.choice(),
            notice=app.notice,
            sheet=app.sheet,
            sheet_depth=len(app.sheets_below) + bool(app.sheet),
            sheet_note=app.sheet_note,
            settings=app.settings,
            theme=app.host.theme if theme == "auto" and app.host.theme in _THEMES else theme,
        )

    def _board(self, annotation: Annotation) -> dict[str, Any]:
        mode, overlay, pressed = self._app.mode, self._app.overlay, self._app.pressed
        position = mode.position
        marks = {**overlay.marks, **annotation.marks} if overlay.marks else annotation.marks
        return {
            "position": position,
            # A pause blanks the board, but not the counter.
            "mines_left": (mode.game.position if mode.game else position).mines_left,
            "marks": {**marks, "pressed": pressed} if pressed else marks,
            "overlay": overlay,
            "odds": annotation.odds,
        }

    def _buttons(self) -> Buttons:
        app, mode = self._app, self._app.mode
        buttons = mode.buttons()
        for companion in app.companions:
            buttons = companion.buttons(buttons)
        if not mode.has_board or mode.result:
            return buttons
        # The cursor's buttons take the place of those in the tray, where there is one.
        if app.stance.shows_pad and not mode.is_for_writing:
            above = (*_ABOVE_THE_BOARD, mode.way_back and mode.way_back[0])
            kept = {each: button for each, button in buttons.items() if each in above}
            buttons = kept | {each: buttons.get(each, Button()) for each in _PAD}
        return {**buttons, commands.PAD: Button(is_on=app.stance.shows_pad)}

    def _word_far_odds(self, odds: "Odds | None", position: Position) -> str:
        if odds is not self._far_odds[0]:
            self._far_odds = odds, far_odds(odds, position) if odds else ""
        return self._far_odds[1]
