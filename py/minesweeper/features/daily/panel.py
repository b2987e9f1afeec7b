"""Shows how today's board stands, on its cards and beside its place's name, and the calendar."""

from __future__ import annotations

import js

from minesweeper.browser.dom import aria_bool, find, set_text
from minesweeper.browser.panels.build import button, html
from minesweeper.browser.surface import Surface, draws
from minesweeper.features import daily
from minesweeper.features.daily.view import CalendarPanel, DailyCard, Day
from minesweeper.wording.catalogue import series


@draws(DailyCard)
def _show_card(surface: Surface, today: DailyCard, _: DailyCard | None) -> None:
    surface.find(".badge").textContent = today.badge
    surface.find(".daily-line").textContent = series([today.title, today.line])
    for card in surface.root.querySelectorAll(".daily-card"):
        card.classList.remove("unknown")
        find(card, "b").textContent = today.title
        find(card, "small").textContent = today.line
        find(card, ".week").replaceChildren(*(html("i", data_result=each) for each in today.week))


@draws(CalendarPanel)
def _show_calendar(surface: Surface, month: CalendarPanel, last: CalendarPanel | None) -> None:
    page = surface.find(".calendar")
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
        daily.DAILY, day.date, str(day.number), aria_label=day.name, data_result=day.result
    )
    element.toggleAttribute("disabled", not day.is_out)
    if day.is_today:
        element.setAttribute("aria-current", "date")
    return element
