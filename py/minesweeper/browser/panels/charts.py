"""A small line chart, with the same figures as a table under it."""

from __future__ import annotations

import js

from minesweeper.browser.panels.build import html, svg
from minesweeper.browser.panels.widgets import table
from minesweeper.wording.tables import Chart, as_a_table

_WIDTH, _HEIGHT = 320, 130
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 312, 10, 108


def chart(content: Chart) -> js.Element:
    count = len(content.values)
    across = content.places or [n / (count - 1) if count > 1 else 0.5 for n in range(count)]
    xs = [_LEFT + (_RIGHT - _LEFT) * place for place in across]
    ys = [_BOTTOM - (_BOTTOM - _TOP) * value / content.top for value in content.values]
    parts = []
    for index, label in enumerate(content.ticks):
        y = _BOTTOM - (_BOTTOM - _TOP) * index / (len(content.ticks) - 1)
        parts.append(svg("path", d=f"M{_LEFT} {y}H{_RIGHT}", class_="rule"))
        parts.append(svg("text", label, x=_LEFT - 6, y=y + 4, text_anchor="end"))
    for label, x, anchor in zip(content.ends, (_LEFT, _RIGHT), ("start", "end"), strict=True):
        parts.append(svg("text", label, x=x, y=_HEIGHT - 5, text_anchor=anchor))
    places = [f"{x:.1f} {y:.1f}" for x, y in zip(xs, ys, strict=True)]
    parts.append(svg("path", d="M" + "L".join(places), class_="line"))
    parts.append(svg("path", d="".join(f"M{place}h0" for place in places), class_="dots"))
    picture = svg(
        "svg", *parts, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=content.summary
    )
    details = html("details", html("summary", as_a_table()), table(content.table))
    return html("section", html("h3", content.table.title), picture, details, class_="chart")
