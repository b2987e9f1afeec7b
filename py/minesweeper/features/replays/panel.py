"""The library of replays."""

from __future__ import annotations

import js

from minesweeper.app.hooks import GameAction
from minesweeper.browser.dom import aria_bool, find, find_field, set_text
from minesweeper.browser.panels.build import button, html
from minesweeper.browser.panels.charts import chart
from minesweeper.browser.panels.widgets import table
from minesweeper.browser.surface import Surface, draws
from minesweeper.features.replays.listing import LibraryPanel
from minesweeper.wording.tables import Chart, TextTable


@draws(LibraryPanel)
def _show(surface: Surface, now: LibraryPanel, last: LibraryPanel | None) -> None:
    area = surface.find(".collection")
    texts = {".report b": now.report, ".rows": now.rows, ".whose": now.whose}
    for selector, text in (texts | {".question p": now.question}).items():
        set_text(find(area, selector), text)
    for selector, is_shown in {
        ".report": now.report,
        ".empty": now.is_empty,
        ".filters": now.table and not now.is_empty,
        ".turning": now.table and not now.is_empty,
        ".chosen": now.own or now.others,
        ".question": now.question,
    }.items():
        find(area, selector).hidden = not is_shown
    # Not hidden or disabled, which would take the focus from the one just pressed.
    for selector, is_of_use in {
        "[value='-1']": now.has_earlier,
        "[value='1']": now.has_later,
        "[data-command=claim][value=yes]": now.others,
        "[data-command=claim][value=no]": now.own,
    }.items():
        find(area, selector).setAttribute("aria-disabled", aria_bool(not is_of_use))
    if last and bool(last.question) != bool(now.question) and last.wanted == now.wanted:
        find(area, ".question button" if now.question else "[data-command=remove]").focus()
    _show_filter(area, now, last)
    if not last or last.failures != now.failures:
        parts = (html("div", html("dt", why), html("dd", names)) for why, names in now.failures)
        find(area, ".report dl").replaceChildren(*parts)
    if not last or last.charts != now.charts:
        find(area, ".columns").replaceChildren(*(_chart_card(*each) for each in now.charts))
    if not last or last.table != now.table:
        rows = [_table(now.table, now.actions)] if now.table and now.table.rows else []
        find(area, ".games").replaceChildren(*rows)


def _chart_card(title: str, content: Chart) -> js.Element:
    return html("section", html("header", html("h3", title)), chart(content), class_="card")


def _show_filter(area: js.Element, now: LibraryPanel, last: LibraryPanel | None) -> None:
    if not last or (last.kinds, last.players) != (now.kinds, now.players):
        for part, choices in (("kind", now.kinds), ("whose", now.players)):
            options = (html("option", name, value=f"{part}={key}") for key, name in choices)
            find(area, f"[name={part}]").replaceChildren(*options)
    for part, value in now.wanted._asdict().items():
        field = find_field(area, f"[name={part}]")
        if field.value != (text := value if part == "text" else f"{part}={value}"):
            field.value = text


def _table(content: TextTable, actions: tuple[GameAction, ...]) -> js.Element:
    whole = table(content)
    head, *rows = whole.querySelectorAll("tr")
    for command, title, label in actions:
        head.insertBefore(html("th", title, scope="col"), head.children[1])
        for row, name, (date, *_, player, _) in zip(rows, content.games, content.rows, strict=True):
            link = button(command, name, title, class_="link", aria_label=label(date, player))
            row.insertBefore(html("td", link), row.children[1])
    return whole
