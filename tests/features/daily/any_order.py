"""The daily board's part in tests/app/test_any_order.py."""

from datetime import timedelta

from hypothesis import strategies as st
from hypothesis.stateful import rule

from minesweeper.features.daily.view import DailyCard
from tests.features.daily.plain_model import Dailies


class Rules:
    @rule(days=st.sampled_from([0, 1, -1]), plays=st.sampled_from([0, 2, 256]))
    def follow_a_daily_link(self, days, plays):
        self.front.follow(f"#daily={self.clock.today() + timedelta(days)}")
        self.play_well(plays, ends_on_a_mine=False)


def check_address(tab):
    # While today's board is being made, the game behind the wait is still the last one.
    if tab.view.address == "#daily" and not tab.view.is_arriving and tab.app.game.is_under_way:
        day = tab.app.game.record.day
        assert day == str(tab.clock.today()), "Another day's board has today's address."


def check_card(tab):
    card, dailies = tab.extra(DailyCard), tab.device.notebook.pages[Dailies]
    shown = card.title, card.line or card.note, card.week, card.action
    assert shown == dailies.card(tab.clock.today())


RULES, AT_EVERY_STEP, AT_REST = [Rules], [check_address], [check_card]
UNSEEN_WORK = ["follow_time"]
ODD_ADDRESSES = ["#daily=2100-01-01"]
