"""A race's two bars, and the sheet that compares its games."""

from __future__ import annotations

import js

from minesweeper.browser.dom import find, set_text, set_value
from minesweeper.browser.panels.build import html, svg
from minesweeper.browser.surface import Surface, draws
from minesweeper.features.races.view import Challenge, Lanes
from minesweeper.features.races.words import Comparison, Table


@draws(Lanes)
def _show_lanes(surface: Surface, panel: Lanes, _: Lanes | None) -> None:
    area, lanes = surface.find(".lanes"), panel.lanes
    area.hidden = not lanes
    if not area.children.length:
        area.append(*(html("label", html("b"), html("progress"), html("span")) for _ in lanes))
    for row, lane in zip(area.querySelectorAll("label"), lanes, strict=False):
        set_text(row.children[0], lane.name)
        row.children[1].setAttribute("value", lane.share)
        set_text(row.children[2], lane.figure)


@draws(Challenge)
def _show_challenge(surface: Surface, sheet: Challenge, _: Challenge | None) -> None:
    dialog = surface.find("dialog.challenge")
    dialog.classList.toggle("answer", bool(sheet.comparison))
    find(dialog, ".comparison").replaceChildren(*_compared(sheet.comparison))
    set_value(dialog, "#challenge-name", sheet.name)


def _compared(both: Comparison | None) -> list[js.Element]:
    if not both:
        return []
    lines = (
        svg("polyline", points=" ".join(f"{300 * x:.1f},{60 - 60 * y:.1f}" for x, y in curve))
        for curve in both.curves
    )
    picture = svg("svg", *lines, viewBox="-2 -2 304 64", aria_hidden="true")
    return [html("strong", both.outcome), _table(both.table), picture, html("small", both.caption)]


def _table(content: Table) -> js.Element:
    head = html("tr", *(html("th", name, scope="col") for name in content.columns))
    rows = (
        html("tr", html("th", name, scope="row"), *(html("td", text) for text in rest))
        for name, *rest in content.rows
    )
    return html("table", html("thead", head), html("tbody", *rows), aria_label=content.title)
