"""The part of hints and odds in tests/app/test_any_order.py."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from minesweeper.app.commands import HINT
from minesweeper.features.hints import ODDS, WATCH, autoplay, hint, odds
from minesweeper.play.round import Stage


class Rules:
    @rule(requests=st.lists(st.sampled_from([HINT, ODDS, WATCH]), min_size=1, max_size=3))
    def ask_for_help(self, requests):
        self.play_well(1, ends_on_a_mine=False)
        for command in requests:
            self.tab.run(command)
            self.check_every_step()


def check_odds(tab):
    if tab.view.odds and tab.view.stage in (Stage.FRESH, Stage.RUNNING):
        assert odds._show in tab.app.activities, "The odds outlived their activity."


MORE_RULES, AT_EVERY_STEP = [Rules], [check_odds]
UNSEEN_WORK = [odds._show.__name__]
WORK_THAT_MARKS = [hint._hint, autoplay._advise]
