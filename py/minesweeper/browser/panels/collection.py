"""The library of replays."""

from __future__ import annotations

import js

from minesweeper.app.commands import Command
from minesweeper.app.modes.panels import CollectionPanel
from minesweeper.browser.dom import aria_bool, find, find_field, set_text
from minesweeper.browser.panels.build import button, html, table
from minesweeper.browser.panels.charts import chart
from minesweeper.wording import collection as words
from minesweeper.wording.tables import TextTable


def show_collection(area: js.Element, now: CollectionPanel, last: CollectionPanel | None) -> None:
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
        find(area, ".columns").replaceChildren(*map(chart, now.charts))
    if not last or last.table != now.table:
        rows = [_table_with_races(now.table)] if now.table and now.table.rows else []
        find(area, ".games").replaceChildren(*rows)


def _show_filter(area: js.Element, now: CollectionPanel, last: CollectionPanel | None) -> None:
    if not last or (last.kinds, last.players) != (now.kinds, now.players):
        for part, choices in (("kind", now.kinds), ("whose", now.players)):
            options = (html("option", name, value=f"{part}={key}") for key, name in choices)
            find(area, f"[name={part}]").replaceChildren(*options)
    for part, value in now.wanted._asdict().items():
        field = find_field(area, f"[name={part}]")
        if field.value != (text := value if part == "text" else f"{part}={value}"):
            field.value = text


def _table_with_races(content: TextTable) -> js.Element:
    whole = table(content)
    head, *rows = whole.querySelectorAll("tr")
    head.insertBefore(html("th", words.race(), scope="col"), head.children[1])
    for row, name, (date, *_, player, _) in zip(rows, content.games, content.rows, strict=True):
        label = words.race_against(date, player)
        race = button(Command.RACE, name, words.race(), class_="link", aria_label=label)
        row.insertBefore(html("td", race), row.children[1])
    return whole
