"""The tools' switches, the pencil's card, and what only a mouse can do: hover and Shift+click."""

from __future__ import annotations

import js

from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import fields_in, listen, point_of, set_text
from minesweeper.browser.surface import Surface, draws
from minesweeper.features import thinking
from minesweeper.features.thinking import pencil
from minesweeper.features.thinking.companion import PencilCard, Thinking
from minesweeper.features.thinking.light import Light
from minesweeper.rules import Cell

_ONE_BUTTON = (1, 2, 4)  # Of `MouseEvent.buttons`.


@draws(Thinking)
def _show_switches(surface: Surface, sheet: Thinking, _: Thinking | None) -> None:
    for field in fields_in(surface.find("dialog.thinking")):
        field.checked = field.name in (*sheet.chosen, *sheet.fixed)
        field.toggleAttribute("disabled", field.name in sheet.fixed)
    for tool in (thinking.LIGHT, thinking.PENCIL):
        surface.find(f"[data-always={tool.key}]").hidden = tool.key not in sheet.fixed


@draws(PencilCard)
def _show_card(surface: Surface, card: PencilCard, _: PencilCard | None) -> None:
    surface.the(_Mouse)
    breaks, block = card.breaks, surface.find(".supposing")
    classes = {
        "awaits-pencil": False,
        "has-pencil": card.is_on_offer,
        "pencilled": card.has_marks,
        "pencil-speaks": bool(card.heading),
        "count-broken": breaks.is_count_crowded or breaks.is_count_cramped,
    }
    for name, is_on in classes.items():
        surface.find(".game").classList.toggle(name, is_on)
    block.hidden = not card.heading
    block.setAttribute("data-hue", "red" if any(breaks) else "violet")
    set_text(surface.find(".supposing b"), card.heading)
    set_text(surface.find(".supposing small"), card.detail)


class _Mouse:
    def __init__(self, surface: Surface) -> None:
        self._app, self._board = surface.app, surface.the(BoardGrid)
        owner, grid = surface.owner, self._board.element
        listen(owner, grid, "mouseover", self._enter)
        listen(owner, grid, "mouseleave", lambda _: self._hover(None))
        listen(owner, grid, "mousedown", self._press)

    def _enter(self, event: js.MouseEvent) -> None:
        if thinking.is_on(self._app, thinking.LIGHT):
            self._hover(self._board.cell_of(event.target))

    def _hover(self, cell: Cell | None) -> None:
        light = self._app.the(Light)
        before, light.hovered = light.marks(), cell
        if light.marks() != before:
            with self._app.turn():
                pass

    def _press(self, event: js.MouseEvent) -> None:
        """Pencil as the button goes down. The game never hears of it, so its release is no move."""
        app = self._app
        if event.shiftKey and event.buttons in _ONE_BUTTON and pencil.is_at_hand(app):
            event.preventDefault()
            event.stopPropagation()
            if (cell := self._board.cell_at(point_of(event))) is not None:
                with app.turn():
                    pencil.cycle(app, cell)
