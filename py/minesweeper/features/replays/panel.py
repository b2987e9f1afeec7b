"""The library of replays."""

from __future__ import annotations

import js

from minesweeper.app.hooks import GameAction
from minesweeper.browser.dom import aria_bool, find, find_field, set_text
from minesweeper.browser.panels.build import button, html
from minesweeper.browser.panels.charts import chart
from minesweeper.browser.panels.games import game_entry
from minesweeper.browser.surface import Surface, draws
from minesweeper.features.replays import words
from minesweeper.features.replays.listing import LibraryPanel
from minesweeper.wording.tables import Chart, GameRow


@draws(LibraryPanel)
def _show(surface: Surface, now: LibraryPanel, last: LibraryPanel | None) -> None:
    area = surface.find(".collection")
    for selector, text in {
        ".report b": now.report,
        ".rows": now.rows,
        ".chosen h3": words.all_listed(now.own + now.others),
        ".whose": now.whose,
        "[data-command=claim]": words.claim() if now.others else words.disown(),
        ".question p": now.question,
    }.items():
        set_text(find(area, selector), text)
    for selector, is_shown in {
        ".adding": now.table,
        ".report": now.report,
        ".filters": now.table and not now.is_empty,
        ".replays": now.table and not now.is_empty,
        ".turning": now.has_earlier or now.has_later,
        ".chosen": now.own or now.others,
        ".question": now.question,
    }.items():
        find(area, selector).hidden = not is_shown
    find(area, ".adding").classList.toggle("blank", now.is_empty)
    find(area, ".choose").classList.toggle("primary", now.is_empty)
    find(area, "[data-command=claim]").setAttribute("value", "yes" if now.others else "no")
    # Not hidden or disabled, which would take the focus from the one just pressed.
    for step, is_of_use in (("-1", now.has_earlier), ("1", now.has_later)):
        find(area, f"[value='{step}']").setAttribute("aria-disabled", aria_bool(not is_of_use))
    if last and bool(last.question) != bool(now.question) and last.wanted == now.wanted:
        find(area, ".question button" if now.question else "[data-command=remove]").focus()
    _show_filter(area, now, last)
    if not last or last.failures != now.failures:
        parts = (html("div", html("dt", why), html("dd", names)) for why, names in now.failures)
        find(area, ".report dl").replaceChildren(*parts)
    if not last or last.charts != now.charts:
        find(area, ".charts").replaceChildren(*(_chart_card(*each) for each in now.charts))
    if not last or last.table != now.table:
        rows = now.table.rows if now.table else ()
        find(area, ".games").replaceChildren(*(_row(row, now.actions) for row in rows))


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


def _row(row: GameRow, actions: tuple[GameAction, ...]) -> js.Element:
    player = row.facts[1] or words.no_name()
    others = (
        button(command, row.game, title, class_="link", aria_label=label(row.date, player))
        for command, title, label in actions
    )
    return html("div", game_entry(row), *others)
