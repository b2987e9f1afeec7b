"""The daily boards of a month, and how each went."""

from datetime import date, timedelta

from minesweeper.app import App, Ends, Handlers, Page, handles
from minesweeper.app.storage.filing import readable_totals
from minesweeper.features import daily
from minesweeper.features.daily import first_words, words
from minesweeper.features.daily.standing import Standing
from minesweeper.features.daily.view import CalendarPanel, Day
from minesweeper.records.streak import WINS_FOR_A_SPARE
from minesweeper.records.week import level_of


class Calendar(Page):
    """The page that shows one month, and opens the board of any day in it."""

    name = "calendar"
    place = daily.PLACE
    address = "#calendar"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = first_words.calendar()
        self._first = app.ports.clock.today().replace(day=1)

    def begin(self) -> None:
        self.app.start(readable_totals(self.app), Ends.ON_LEAVING)

    def handlers(self) -> Handlers:
        return [daily.CALENDAR.to(self._turn_to)]

    @property
    def panel(self) -> CalendarPanel:
        clock, standing, first = self.app.ports.clock, self.app.the(Standing), self._first
        today, following = clock.today(), (first + timedelta(31)).replace(day=1)
        before = first.weekday()  # In every country, as the daily's week begins on Monday.
        week = [first + timedelta(n - before) for n in range(7)]
        to_go = standing.streak.wins_to_next_spare
        days = (first + timedelta(n) for n in range((following - first).days))
        return CalendarPanel(
            month=clock.day_text(first, "month"),
            earlier=str((first - timedelta(1)).replace(day=1)),
            later=str(following) if following <= today else "",
            weekdays=tuple(clock.day_text(day, "weekday") for day in week),
            first_column=before + 1,
            days=tuple(self._day(day, today) for day in days),
            next_board=standing.next_board if standing.result(str(today)) else "",
            spares=words.spares_held(standing.streak.spares),
            next_spare=words.next_spare(to_go),
            wins_towards_it=WINS_FOR_A_SPARE - to_go,
            has_levels=bool(level_of(following - timedelta(1))),
        )

    def _day(self, day: date, today: date) -> Day:
        result = self.app.the(Standing).mark(day)
        name = words.day_name(self.app.ports.clock.day_text(day, "day"), level_of(day), result)
        level = level_of(day) or 0
        return Day(str(day), day.day, name, result, int(level), day == today, is_out=day <= today)

    def _turn_to(self, month: str) -> None:
        self._first = date.fromisoformat(month) if month else self._first
        self.app.open_sheet(None)


handles(daily.CALENDAR)(lambda app, _: app.enter(Calendar(app)))
