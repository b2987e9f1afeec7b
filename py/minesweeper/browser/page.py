"""Shows each view that the application publishes, and acts on its events."""

from __future__ import annotations

from contextlib import ExitStack

import js

from minesweeper.app.core import App
from minesweeper.app.events import (
    Cue,
    Ended,
    Event,
    Moved,
    Revealed,
    Said,
    Selected,
    SettingChanged,
    Started,
    Stepped,
)
from minesweeper.app.view import View
from minesweeper.browser.board.effects import Effects
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import find
from minesweeper.browser.input.things import Things
from minesweeper.browser.loading import Build
from minesweeper.browser.panels.bar import Bar
from minesweeper.browser.panels.buttons import ButtonStates
from minesweeper.browser.panels.frame import Frame
from minesweeper.browser.panels.live_region import LiveRegion
from minesweeper.browser.panels.picker import Picker
from minesweeper.browser.panels.sheets import Sheets
from minesweeper.browser.panels.tray import Tray
from minesweeper.browser.platform.address import OwnAddress
from minesweeper.browser.platform.audio import Audio
from minesweeper.browser.platform.host_events import tell_host
from minesweeper.browser.platform.languages import Chosen
from minesweeper.browser.surface import Surface

_apps: list[App] = []
"""All the games on the page, which share their settings."""


class Page:
    def __init__(
        self,
        owner: ExitStack,
        root: js.ShadowRoot,
        app: App,
        address: OwnAddress | None,
        build: Build,
        language: Chosen,
    ) -> None:
        self._root, self._app, self._address = root, app, address
        self._frame = Frame(root)
        self.board = BoardGrid(owner, root)
        later = owner.enter_context(ExitStack())  # `owner` itself is emptied once the game is up.
        self.surface = Surface(later, root, app, self.board.viewport, build, language)
        self.things = Things(owner, root)
        self.audio = Audio(owner, root)
        self._voice = LiveRegion(find(root, ".voice"))
        self._effects = Effects(root)
        self._bar = Bar(root)
        self._buttons = ButtonStates(root)
        self._tray = Tray(owner, root)
        self._picker = Picker(owner, root)
        self._sheets = Sheets(owner, self.surface, self.board, self._voice)
        self._last: View | None = None
        _apps.append(app)
        owner.callback(_apps.remove, app)

    def show(self, view: View, events: list[Event]) -> None:
        last, self._last = self._last, view
        # Chromium forgets a control as soon as it is hidden. To ask costs time, so no move does.
        focused = None if last and _offers(view) == _offers(last) else self._root.activeElement
        self.audio.settings = view.settings
        self._frame.show(view, last)
        self._bar.show(view, last)
        if view.has_board or not last:
            self.board.show(view)
        if view.panel:
            self.surface.draw(view.panel, last and last.panel)
        if not last or view.extras != last.extras:
            before = {type(each): each for each in last.extras} if last else {}
            for panel in view.extras:
                self.surface.draw(panel, before.get(type(panel)))
        is_rearranged = self._buttons.show(view.buttons) | self._tray.show(view)
        if self._address:
            self._address.show(view, events)
        self._picker.show(view.choice)
        self._sheets.show(view)
        for event in events:
            self._act(event, view)
        if is_rearranged:
            self.board.rescue_focus(focused)
        is_new_scene = Cue.NEW_SCENE in events
        self.things.follow_board(
            view, self.board.jumps, is_first=not last, is_new_scene=is_new_scene
        )
        is_another = not last or (view.sheet, view.panel) != (last.sheet, last.panel)
        if is_rearranged or is_new_scene or is_another:
            self.things.note_change()

    def _act(self, event: Event, view: View) -> None:
        match event:
            case Said(text, follows):
                (self._voice.add if follows else self._voice.say)(text)
            case Moved(move, outcome):
                self.audio.tell_outcome(outcome, view)
                self._effects.show(move.cell, outcome, self.board)
            case Stepped(cell, name):
                self.audio.tell_cell(cell, view)
                if not self.board.has_focus:
                    self._voice.say(name)
            case Revealed(cells):
                self.board.reveal(cells)
            case Started() | Ended():
                tell_host(self._root.host, event)
            case Selected(name):
                self._sheets.select(name)
            case SettingChanged(key, text):
                setting = self._app.features.settings[key]
                for app in _apps:
                    app.change_setting(setting, setting.parse(text), stores=False)
            case Cue.NEW_SCENE:
                self._effects.clear()
                self.board.reset_size()
            case Cue.FOCUS_BOARD:
                self.board.focus() if view.has_board else self._frame.focus_page(view.title)
            case Cue.SAMPLE_SOUND:
                self.audio.sample()


def _offers(view: View) -> tuple[object, ...]:
    """Return the parts of a view that have controls of their own."""
    return view.buttons, view.note, view.notice, view.panel
