"""A month of daily boards."""

from __future__ import annotations

import js

from minesweeper.app.commands import Command
from minesweeper.app.modes.panels import CalendarPanel, Day
from minesweeper.browser.dom import aria_bool, find, set_text
from minesweeper.browser.panels.build import button, html


def show_calendar(page: js.Element, month: CalendarPanel, last: CalendarPanel | None) -> None:
    find(page, ".streak").textContent = month.streak
    if last and last.days == month.days:
        return
    set_text(find(page, "h3"), month.month)
    for name, first_day in (("earlier", month.earlier), ("later", month.later)):
        find(page, f".{name}").setAttribute("value", first_day)
        find(page, f".{name}").setAttribute("aria-disabled", aria_bool(not first_day))
    find(page, ".weekdays").replaceChildren(*(html("span", name) for name in month.weekdays))
    days = list(map(_day, month.days))
    days[0].style.setProperty("grid-column", month.first_column)
    find(page, ".days").replaceChildren(*days)


def _day(day: Day) -> js.Element:
    element = button(
        Command.DAILY, day.date, str(day.number), aria_label=day.name, data_result=day.result
    )
    element.toggleAttribute("disabled", not day.is_out)
    if day.is_today:
        element.setAttribute("aria-current", "date")
    return element
