"""What a player with a notebook would expect of the daily board."""

from datetime import timedelta

from tests.app.any_order.plain_model import Page


class Dailies(Page):
    def __init__(self, games):
        super().__init__(games)
        self._first_tries = {}
        """By day, the game in which a move was first made on this device."""

    def begin(self, game):
        if game.day and self.daily_result(game.day):
            game.is_practice = True

    def see(self, name, title, today):
        game = self.games[name]
        # The link of a day that is over makes its unfinished game practice, even with no move.
        if game.day and game.day < today and not game.result and title == "Practice":
            game.is_practice = True

    def move(self, name, today):
        game = self.games[name]
        if game.is_first_try:
            is_late = game.day < today
            game.is_practice = is_late or self._first_tries.setdefault(game.day, name) != name

    def merge(self, other):
        self._first_tries = other._first_tries | self._first_tries

    def daily_result(self, day):
        ends = [(g.ended_ms, g.result) for g in self._dailies() if g.day == day and g.result]
        return min(ends)[1] if ends else ""

    def daily_streak(self, today):
        tomorrow, day, days = today + timedelta(1), today - timedelta(1), 0
        if self.daily_result(today):
            day = tomorrow if self.daily_result(tomorrow) else today
        while self.daily_result(day - timedelta(days)) == "won":
            days += 1
        return days

    def card(self, today):
        """Its title, its line, its week and its button. No run is long enough to earn a spare."""
        result = self.daily_result(today)
        title = f"You {result} today’s board" if result else "Today’s board"
        action = "" if result else "Continue" if today in self._first_tries else "Play"
        days = self.daily_streak(today)
        start = "Try again tomorrow" if result == "lost" else "Start a streak"
        if self.daily_result(today) and self.daily_result(today + timedelta(1)) == "lost":
            start = "You lost tomorrow’s board"
        line = {0: start, 1: "1 day in a row"}.get(days, f"{days} days in a row")
        week = tuple(self.daily_result(today + timedelta(n - today.weekday())) for n in range(7))
        return title, line, week, action

    def _dailies(self):
        return [game for game in self.games.values() if game.is_first_try]


PAGES = [Dailies]
