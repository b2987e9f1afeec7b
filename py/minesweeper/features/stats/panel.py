"""Draws the statistics: the chips, the figures, the chart, the advice and the list of games."""

from __future__ import annotations

import js

from minesweeper.browser.dom import aria_bool, find, set_text
from minesweeper.browser.panels.build import button, html
from minesweeper.browser.panels.charts import chart
from minesweeper.browser.panels.games import game_entry
from minesweeper.browser.panels.widgets import emblem, icon, label, numbers, small_board
from minesweeper.browser.surface import Surface, draws
from minesweeper.features import stats
from minesweeper.features.stats import words
from minesweeper.features.stats.view import Advice, StatisticsPanel


@draws(StatisticsPanel)
def _show(surface: Surface, now: StatisticsPanel, last: StatisticsPanel | None) -> None:
    area = surface.find(".statistics")
    area.setAttribute("data-kind", now.kind)
    for selector, is_shown in {
        ".blank": not now.kinds,
        ".chips": now.kinds,
        ".columns": now.kinds,
        ".advice": now.advice,
        ".past-games": now.history.rows,
        ".segments": len(now.orders) > 1,
        ".show-more": now.has_more,
    }.items():
        find(area, selector).hidden = not is_shown
    for selector, text in ((".today", now.today), (".trend", now.trend), (".rest", now.left_out)):
        set_text(find(area, f"p{selector}"), text)
    _show_chips(find(area, ".chips"), now, last)
    for choice in area.querySelectorAll(".segments button"):
        choice.hidden = choice.getAttribute("value") not in now.orders
        choice.setAttribute("aria-pressed", aria_bool(choice.getAttribute("value") == now.order))
    if not last or last.totals != now.totals:
        find(area, ".totals div").replaceChildren(numbers(now.totals))
    if not last or last.chart != now.chart:
        find(area, ".times div").replaceChildren(chart(now.chart) if now.chart else "")
    if now.advice and not (last and last.advice == now.advice):
        find(area, ".advice").replaceChildren(*_advice(now.advice))
    if not last or last.history != now.history:
        _show_games(find(area, ".games"), now, last)


def _show_chips(row: js.Element, now: StatisticsPanel, last: StatisticsPanel | None) -> None:
    if not last or (last.kinds, last.has_more_kinds) != (now.kinds, now.has_more_kinds):
        had_focus = row.matches(":focus-within")
        chips = [button(stats.STATISTICS, key, name, class_="chip") for key, name in now.kinds]
        more = {"type": "button", "data_command": stats.MORE_KINDS.name, "class_": "chip quiet"}
        row.replaceChildren(*chips)
        if now.has_more_kinds:
            row.append(html("button", words.more(), icon("chevron-down"), **more))
        if had_focus:
            find(row, f"[value='{now.kind}']").focus()
    for chip in row.querySelectorAll("[value]"):
        chip.setAttribute("aria-pressed", aria_bool(chip.getAttribute("value") == now.kind))


def _advice(advice: Advice) -> list[js.Element]:
    text = label(advice.title, advice.line)
    if not (pattern := advice.pattern):
        return [emblem(icon("target"), "violet"), text]
    drill = button(pattern.drill, advice.technique, words.practise(), class_="primary")
    return [text, small_board(pattern.picture, pattern.rings), drill]


def _show_games(games: js.Element, now: StatisticsPanel, last: StatisticsPanel | None) -> None:
    """List the games. If the player has asked for more, the first of those takes the focus."""
    rows, before = now.history.rows, last.history.rows if last and last.has_more else ()
    if before and rows[: len(before)] == before:
        games.append(*(added := list(map(game_entry, rows[len(before) :]))))
        added[0].focus()
    else:
        games.replaceChildren(*map(game_entry, rows))
