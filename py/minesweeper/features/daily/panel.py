"""Shows how today's board stands, on each of its cards, and the calendar."""

from __future__ import annotations

import js

from minesweeper.browser.dom import aria_bool, find, set_text
from minesweeper.browser.panels.build import button, html
from minesweeper.browser.panels.widgets import icon
from minesweeper.browser.surface import Surface, draws
from minesweeper.features import daily
from minesweeper.features.daily import first_words as words
from minesweeper.features.daily.view import CalendarPanel, DailyCard, Day, DayResult
from minesweeper.wording.catalogue import series

_SHIELD_ICON = "shield"


@draws(DailyCard)
def _show_card(surface: Surface, today: DailyCard, _: DailyCard | None) -> None:
    action = words.calendar() if today.leads_to_calendar else today.action
    leads_with_level = today.level and today.action
    shown, said = (today.level, today.title) if leads_with_level else (today.title, today.level)
    texts = {"b": shown, ".unseen": series([part for part in (said, today.line) if part])}
    texts |= {".spares": today.note, ".run span": today.streak, ".go span": action}
    for card in surface.root.querySelectorAll(".daily-card"):
        card.classList.remove("unknown")
        card.setAttribute("data-leads", "calendar" if today.leads_to_calendar else "board")
        card.classList.toggle("played", not today.action)
        for selector, text in texts.items():
            find(card, selector).textContent = text
        days = list(map(_dot, words.initials(), today.week))
        days[today.weekday].classList.add("today")
        find(card, ".week").replaceChildren(*days)


def _dot(initial: str, result: DayResult) -> js.Element:
    sign = icon(_SHIELD_ICON) if result.is_covered else "×" if result is DayResult.LOST else initial
    return html("i", sign, data_result=result)


@draws(CalendarPanel)
def _show_calendar(surface: Surface, month: CalendarPanel, last: CalendarPanel | None) -> None:
    page = surface.find(".calendar")
    find(page, ".next-board").textContent = month.next_board
    set_text(find(page, ".spare-days b"), month.spares)
    set_text(find(page, ".spare-days .next"), month.next_spare)
    find(page, ".spare-days progress").setAttribute("value", month.wins_towards_it)
    find(page, ".climb").toggleAttribute("hidden", not month.has_levels)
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
    if day.result.is_covered:
        element.append(icon(_SHIELD_ICON))
    if day.level:
        element.append(html("progress", value=day.level, max=7, aria_hidden="true"))
    element.toggleAttribute("disabled", not day.is_out)
    if day.is_today:
        element.setAttribute("aria-current", "date")
    return element
