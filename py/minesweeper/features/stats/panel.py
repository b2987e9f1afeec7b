"""The statistics, as tiles, tables and charts."""

from __future__ import annotations

from minesweeper.browser.dom import find, find_field
from minesweeper.browser.panels.build import html
from minesweeper.browser.panels.charts import chart
from minesweeper.browser.panels.widgets import table, table_rows
from minesweeper.browser.surface import Surface, draws
from minesweeper.features.stats.page import StatisticsPanel


@draws(StatisticsPanel)
def _show(surface: Surface, now: StatisticsPanel, last: StatisticsPanel | None) -> None:
    area = surface.find(".statistics")
    find(area, ".show-more").hidden = not now.has_more
    is_same = last and (last.kind, last.today) == (now.kind, now.today)
    if last and is_same and len(now.history.rows) > len(last.history.rows):
        rows = table_rows(now.history, first=len(last.history.rows))
        find(area, ".history tbody").append(*rows)
        find(rows[0], "button").focus()
        return
    kinds = find_field(area, "select")
    if not last or last.kinds != now.kinds:
        kinds.replaceChildren(*(html("option", name, value=key) for key, name in now.kinds))
    kinds.value = now.kind
    tiles = (html("div", html("dt", name), html("dd", value)) for name, value in now.totals)
    find(area, ".totals").replaceChildren(*tiles)
    find(area, ".columns").replaceChildren(
        *(html("section", html("h3", each.title), table(each)) for each in now.bests),
        *map(chart, now.charts),
    )
    find(area, ".today").textContent = now.today
    find(area, ".left-out").textContent = now.left_out
    find(area, ".empty").hidden = bool(now.history.rows or now.left_out)
    find(area, ".history").hidden = not now.history.rows
    find(area, ".games").replaceChildren(table(now.history))
    more = [part for each in now.more_tables for part in (html("h3", each.title), table(each))]
    find(area, ".more-tables").replaceChildren(*more)
