"""Shows how today's board stands, on each of its cards, and the calendar."""

from __future__ import annotations

import js

from minesweeper.browser.dom import aria_bool, find, set_text
from minesweeper.browser.panels.build import button, html
from minesweeper.browser.surface import Surface, draws
from minesweeper.features import daily
from minesweeper.features.daily import first_words as words
from minesweeper.features.daily.view import CalendarPanel, DailyCard, Day, DayResult

_SIGNS = {DayResult.LOST: "×"}


@draws(DailyCard)
def _show_card(surface: Surface, today: DailyCard, _: DailyCard | None) -> None:
    action = words.calendar() if today.leads_to_calendar else today.action
    texts = {"b": today.title, "small": today.line, ".run span": today.streak, ".go span": action}
    for card in surface.root.querySelectorAll(".daily-card"):
        card.classList.remove("unknown")
        card.setAttribute("data-leads", "calendar" if today.leads_to_calendar else "board")
        card.classList.toggle("played", not today.action)
        for selector, text in texts.items():
            find(card, selector).textContent = text
        week = zip(today.initials, today.week, strict=False)
        days = (html("i", _SIGNS.get(how, day), data_result=how) for day, how in week)
        find(card, ".week").replaceChildren(*days)


@draws(CalendarPanel)
def _show_calendar(surface: Surface, month: CalendarPanel, last: CalendarPanel | None) -> None:
    page = surface.find(".calendar")
    find(page, ".next-board").textContent = month.next_board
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
