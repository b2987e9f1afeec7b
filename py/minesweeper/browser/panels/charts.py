"""The chart: a dot for each value, a line for their trend, and the best in gold."""

from __future__ import annotations

import js

from minesweeper.browser.panels.build import html, svg
from minesweeper.records.trend import smoothed
from minesweeper.wording.tables import Chart


def chart(content: Chart) -> js.Element:
    """Return a chart as wide as its parent. Its text and dots keep their size at any width."""
    labels = (html("span", label) for _, label in reversed(content.ticks))
    start, end = content.ends
    named = html("span", end, class_="" if content.best is None else "best")
    parts = html("div", *labels), _plot(content), html("p", html("span", start), named)
    return html("div", *parts, class_="chart", role="img", aria_label=content.summary)


def _plot(content: Chart) -> js.Element:
    low, high = content.ticks[0][0], content.ticks[-1][0]

    def depth(value: float) -> str:
        return f"{100 * (high - min(value, high)) / (high - low):.1f}"

    # The lines stretch with the plot. Dots are placed by percentages instead, to stay round.
    lines = [svg("path", d="".join(f"M0 {depth(rule)}H1" for rule, _ in content.ticks))]
    if content.best is not None:
        lines.append(svg("path", d=f"M0 {depth(content.best)}H1", class_="record"))
    trend = zip(content.places, smoothed(content.values, content.places), strict=False)
    if course := "L".join(f"{place:.3f} {depth(value)}" for place, value in trend):
        lines.append(svg("path", d=f"M{course}", class_="trend"))
    dots = []
    for place, value in zip(content.places, content.values, strict=True):
        kind = "best" if value == content.best else "beyond" if value > high else "dot"
        at = {"cx": f"{100 * place:.1f}%", "cy": f"{depth(value)}%"}
        dots.append(svg("circle", **at, r=5 if kind == "best" else 3, class_=kind))
    stretched = svg("svg", *lines, viewBox="0 0 1 100", preserveAspectRatio="none")
    return html("figure", stretched, svg("svg", *dots), aria_hidden="true")
