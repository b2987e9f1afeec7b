"""Shows each view that the application publishes, and acts on its events."""

from __future__ import annotations

import asyncio
from operator import attrgetter

import js

from minesweeper.app import App, events
from minesweeper.app.composing import Composer
from minesweeper.app.events import Cue, Event
from minesweeper.app.view import View
from minesweeper.browser.board.effects import Effects
from minesweeper.browser.board.grid import BoardGrid, is_large
from minesweeper.browser.dom import AfterPaint, js_object
from minesweeper.browser.input.things import Things
from minesweeper.browser.panels.buttons import ButtonStates
from minesweeper.browser.panels.frame import Frame
from minesweeper.browser.panels.key_names import KeyNames
from minesweeper.browser.panels.live_region import LiveRegion
from minesweeper.browser.panels.picker import Picker
from minesweeper.browser.panels.sheets import Sheets
from minesweeper.browser.panels.tray import Tray
from minesweeper.browser.platform.address import OwnAddress
from minesweeper.browser.platform.audio import Audio
from minesweeper.browser.platform.guest import Guest
from minesweeper.browser.surface import Surface

_apps: list[App] = []
"""All the games on the page, which share their settings."""
_OFFERS = attrgetter(
    "buttons", "panel", "mode", "instructions", "note", "result", "notice", "far_odds"
)
"""Gives the parts of a view that can make controls come, go or move."""


class Page:
    def __init__(self, surface: Surface, address: OwnAddress | Guest) -> None:
        self._surface, self._address, the = surface, address, surface.the
        self._frame, self._board, self._things = Frame(surface), the(BoardGrid), the(Things)
        self._audio, self._voice, self._effects = the(Audio), the(LiveRegion), Effects(surface)
        self._buttons, self._tray = ButtonStates(surface.root), Tray(surface)
        self._picker, self._sheets = Picker(surface), Sheets(surface)
        self._key_names = KeyNames(surface)
        self._composer = Composer(surface.app)
        self._after_paint = AfterPaint(surface.owner, surface.app.catch_up)
        self._last: View | None = None
        self._waiting: list[Event] = []
        """The events that follow the paint. The host hears of them even if it removes the game."""
        surface.owner.callback(self._tell_host_what_waits)
        _apps.append(surface.app)
        surface.owner.callback(_apps.remove, surface.app)

    def show_board(self, news: list[Event]) -> None:
        assert self._last
        view = self._composer.with_board(self._last)
        self._frame.show_gauges(view)
        self._board.show(view)
        self._waiting = [*news]  # A later turn may add to an empty `news`.
        if news:
            self._animate_cells(news)
            self._audio.prepare()  # Safari lets sound begin only within a gesture.
        self._after_paint.request()

    def show(self, news: list[Event]) -> None:
        view = self._composer.view()
        last, self._last = self._last, view
        has_animated, self._waiting = bool(self._waiting), []
        offers_differ = not last or _OFFERS(view) != _OFFERS(last)
        # Chromium forgets a control as soon as it is hidden. To ask costs time, so no move does.
        focused = self._surface.root.activeElement if offers_differ else None
        self._frame.show(view, last)
        is_new = Cue.NEW_SCENE in news
        revealed = [event.cells for event in news if isinstance(event, events.Revealed)]
        # A large board scrolls before it is drawn, unless a new scene may yet change its frame.
        scrolls_first = bool(revealed) and not is_new and is_large(view.position.grid)
        if view.has_board or not last:
            self._board.show(view, revealed if scrolls_first else ())
            self._board.nodes.name_cells()
        if offers_differ and view.panel:
            self._surface.draw(view.panel, last and last.panel)
        if not last or view.extras != last.extras:
            before = {type(each): each for each in last.extras} if last else {}
            for panel in view.extras:
                self._surface.draw(panel, before.get(type(panel)))
        is_rearranged = offers_differ and self._buttons.show(view.buttons) | self._tray.show(view)
        self._address.show(view, news)
        if not last or view.choice != last.choice or view.choice.errors:
            self._picker.show(view.choice, last.choice if last else None)
        if not last or view.settings is not last.settings:
            self._key_names.show(view.settings)
        if view.sheet or (last and last.sheet):
            self._sheets.show(view)
        if not has_animated:
            self._animate_cells(news)
        for event in news:
            if not (scrolls_first and isinstance(event, events.Revealed)):
                self._act(event, view)
        if is_rearranged:
            self._board.rescue_focus(focused)
        self._things.follow_board(view, self._board.jumps, is_first=not last, is_new_scene=is_new)
        if offers_differ or is_new or (last and view.sheet != last.sheet):
            self._things.note_change()

    def _animate_cells(self, news: list[Event]) -> None:
        """Start what must begin in the frame in which the cells change, lest they flicker."""
        for event in news:
            if isinstance(event, events.Moved):
                self._effects.animate_cells(event.move.cell, event.outcome)

    def _act(self, event: Event, view: View) -> None:
        match event:
            case events.Said(text, follows):
                (self._voice.add if follows else self._voice.say)(text)
            case events.Moved(move, outcome):
                self._audio.tell_outcome(outcome, view)
                self._effects.spread_from(move.cell, outcome)
            case events.Stepped(cell, name):
                self._audio.tell_cell(cell, view)
                if not self._board.has_focus:
                    self._voice.say(name)
            case events.Revealed(cells):
                self._board.reveal(cells)
            case events.SettingChanged(key, text):
                setting = self._surface.app.features.settings[key]
                for app in _apps:
                    app.change_setting(setting, setting.parse(text), stores=False)
            case Cue.NEW_SCENE:
                self._effects.clear()
                self._board.viewport.size_cells(view.cell_size)
            case Cue.FOCUS_BOARD:
                self._board.focus() if view.has_board else self._frame.focus_page(view.title)
            case Cue.SAMPLE_SOUND:
                self._audio.sample()
            case _:
                self._tell_host_of(event)

    def _tell_host_what_waits(self) -> None:
        for event in self._waiting:
            self._tell_host_of(event)

    def _tell_host_of(self, event: Event) -> None:
        match event:
            case Cue.STARTED:
                self._tell_host("gamestart")
            case events.Ended(won, time_ms, assisted):
                self._tell_host("gameend", won=won, timeMs=time_ms, assisted=assisted)

    def _tell_host(self, kind: str, **more: object) -> None:
        """Send an event about the player's game to the page around the element."""
        board, no_guess = self._surface.app.game.board, bool(self._surface.app.game.logic)
        size = {"width": board.width, "height": board.height, "mines": board.mines}
        detail = js_object(**size, shape=board.shape.value, noGuess=no_guess, **more)
        news = js.CustomEvent.new(kind, js_object(detail=detail, bubbles=True, composed=True))
        # Once the move is done: the page's listener may well remove the element.
        asyncio.get_event_loop().call_soon(self._surface.root.host.dispatchEvent, news)
