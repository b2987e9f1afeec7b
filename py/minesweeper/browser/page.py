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
    SettingChanged,
    Started,
    Stepped,
)
from minesweeper.app.view import View
from minesweeper.browser.board.effects import Effects
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import find
from minesweeper.browser.panels.bar import Bar
from minesweeper.browser.panels.buttons import ButtonStates
from minesweeper.browser.panels.live_region import LiveRegion
from minesweeper.browser.panels.picker import Picker
from minesweeper.browser.panels.sheets import Sheets
from minesweeper.browser.panels.tray import Tray
from minesweeper.browser.platform.audio import Audio
from minesweeper.browser.platform.host_events import tell_host

_apps: list[App] = []
"""All the games on the page, which share their settings."""


class Page:
    def __init__(self, owner: ExitStack, root: js.ShadowRoot, app: App) -> None:
        self._root = root
        self.board = BoardGrid(owner, root)
        self.audio = Audio(owner, root)
        self._voice = LiveRegion(find(root, ".voice"))
        self._effects = Effects(root)
        self._bar = Bar(root)
        self._buttons = ButtonStates(root)
        self._tray = Tray(root)
        self._picker = Picker(owner, root)
        self._sheets = Sheets(owner, root, app, self.board, self._voice)
        self._last: View | None = None
        _apps.append(app)
        owner.callback(_apps.remove, app)

    def show(self, view: View, events: list[Event]) -> None:
        last, self._last = self._last, view
        self.audio.settings = view.settings
        self._bar.show(view, last)
        self.board.show(view)
        is_rearranged = self._buttons.show(view.buttons) | self._tray.show(view, last)
        self._picker.show(view.choice)
        self._sheets.show(view)
        for event in events:
            self._act(event, view)
        if is_rearranged:
            self.board.rescue_focus()

    def _act(self, event: Event, view: View) -> None:
        match event:
            case Said(text, follows):
                (self._voice.add if follows else self._voice.say)(text)
            case Moved(move, outcome):
                self.audio.tell_outcome(outcome, view)
                self._effects.show(view.facing.xy(move.cell), outcome)
            case Stepped(cell, name):
                self.audio.tell_cell(cell, view)
                if not self.board.has_focus:
                    self._voice.say(name)
            case Revealed(cells):
                self.board.reveal(cells)
            case Started() | Ended():
                tell_host(self._root.host, event)
            case SettingChanged(key, text):
                for app in _apps:
                    app.change_setting(key, text, is_stored=True)
            case Cue.NEW_SCENE:
                self._effects.clear()
                self._picker.fold()
            case Cue.FOCUS_BOARD:
                self.board.focus()
            case Cue.SHOW_BOARD:
                self.board.viewport.bring_on_screen()
            case Cue.SAMPLE_SOUND:
                self.audio.sample()
