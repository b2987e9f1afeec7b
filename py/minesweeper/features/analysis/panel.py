"""Shows the Solver's fields, and a screenshot with its reading drawn over it."""

from __future__ import annotations

from typing import cast

import js
from pyodide.ffi import to_js

from minesweeper.browser.dom import aria_bool, find, find_field, listen, set_text, set_value
from minesweeper.browser.panels.build import button, html
from minesweeper.browser.surface import Surface, draws, provides
from minesweeper.features import analysis
from minesweeper.features.analysis.browser import BrowserDecoder
from minesweeper.features.analysis.view import AnalysisPanel, Decoder, PicturePanel, PositionText
from minesweeper.rules import Grid

_SAMPLE_PX = 64


provides(Decoder)(lambda _: BrowserDecoder())


@draws(AnalysisPanel)
def _show_editor(surface: Surface, editor: AnalysisPanel, _: AnalysisPanel | None) -> None:
    _press(surface.find(".palette"), "why" if editor.brush is None else editor.brush.value)
    surface.find(".game").classList.toggle("painting", editor.brush is not None)
    set_value(surface.root, "[data-command=width]", editor.width)
    set_value(surface.root, "[data-command=height]", editor.height)
    set_value(surface.root, "[data-command=mine-count]", editor.mines)
    count = surface.find("[data-command=mine-count]")
    count.toggleAttribute("disabled", not editor.takes_count)
    surface.find(".edges").hidden = not editor.question
    set_text(surface.find(".edges p"), editor.question)


@draws(PositionText)
def _show_text(surface: Surface, sheet: PositionText, _: PositionText | None) -> None:
    find_field(surface.root, "#position-text").value = sheet.text


class _Shot:
    """Picks the cell of the picture that is clicked."""

    def __init__(self, surface: Surface) -> None:
        self._app, self.grid = surface.app, Grid(1, 1)
        listen(surface.owner, surface.find(".shot"), "click", self._pick)

    def _pick(self, event: js.MouseEvent) -> None:
        box, grid = event.currentTarget.getBoundingClientRect(), self.grid
        x = int((event.clientX - box.left) / box.width * grid.width)
        y = int((event.clientY - box.top) / box.height * grid.height)
        cell = grid.cell(min(x, grid.width - 1), min(y, grid.height - 1))
        self._app.run(analysis.PICK_LOOK, str(cell))


@draws(PicturePanel)
def _show_picture(surface: Surface, panel: PicturePanel, last: PicturePanel | None) -> None:
    page, surface.the(_Shot).grid = surface.find(".picture"), panel.grid
    if not last or panel.board is not last.board:
        _draw(page, panel)
    if last and panel.status != last.status and not panel.size:  # News of another file.
        find(page, ".mending").scrollTo(0, 0)
    for path in page.querySelectorAll(".shot path"):
        path.setAttribute("d", panel.paths.get(path.getAttribute("class") or "", ""))
    for name in ("size", "status", "prompt"):
        set_text(find(page, f".{name}"), getattr(panel, name))
    find(page, ".whole").classList.toggle("open", panel.is_whole is None)
    _press(find(page, ".whole"), {True: "yes", False: "no", None: ""}[panel.is_whole])
    _press(find(page, ".faces"), panel.face)
    for choice in page.querySelectorAll(".faces button"):
        choice.setAttribute("aria-disabled", aria_bool(panel.face is None))
    for element, look in zip(page.querySelectorAll(".looks button"), panel.looks, strict=True):
        set_text(find(element, "span"), look.label)
        element.setAttribute("aria-label", look.name)
        element.setAttribute("aria-pressed", aria_bool(look.is_picked))
        element.classList.toggle("doubtful", look.is_doubtful)


def _press(group: js.Element, value: object) -> None:
    for each in group.querySelectorAll("button"):
        each.setAttribute("aria-pressed", aria_bool(each.getAttribute("value") == str(value)))


def _draw(page: js.Element, panel: PicturePanel) -> None:
    board, grid = panel.board, panel.grid
    find(page, ".mending").scrollTo(0, 0)
    canvas = cast("js.HTMLCanvasElement", find(page, ".shot canvas"))
    canvas.width, canvas.height = board.width, board.height
    rgba = js.Uint8ClampedArray.new(to_js(board.rgba))
    canvas.getContext("2d").putImageData(js.ImageData.new(rgba, board.width), 0, 0)
    find(page, ".shot svg").setAttribute("viewBox", f"0 0 {grid.width} {grid.height}")
    page.style.setProperty("--shot-columns", grid.width)
    page.style.setProperty("--shot-rows", grid.height)
    width, height, buttons = board.width / grid.width, board.height / grid.height, []
    for look in panel.looks:
        x, y = grid.xy(look.cell)
        sample = cast("js.HTMLCanvasElement", html("canvas", width=_SAMPLE_PX, height=_SAMPLE_PX))
        source = x * width, y * height, width, height
        sample.getContext("2d").drawImage(canvas, *source, 0, 0, _SAMPLE_PX, _SAMPLE_PX)
        buttons.append(button(analysis.PICK_LOOK, str(look.cell), sample, html("span")))
    find(page, ".looks").replaceChildren(*buttons)
