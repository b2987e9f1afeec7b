"""What a player could press on the daily board's card, in the menu and in the calendar."""

from minesweeper.app.sheets import Menu
from minesweeper.features.daily import CALENDAR, DAILY
from minesweeper.features.daily.view import CalendarPanel


def offers(view):
    match view.sheet or view.panel:
        case Menu():
            return [(DAILY,)]
        case CalendarPanel() as panel:
            months = [(CALENDAR, month) for month in (panel.earlier, panel.later) if month]
            days = [(DAILY, day.date) for day in panel.days if day.is_out]
            return [*months, *days[-3:], (DAILY,)]
    return [] if view.sheet else [(DAILY,)]
