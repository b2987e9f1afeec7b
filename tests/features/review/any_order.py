"""The review's part in tests/app/test_any_order.py."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from minesweeper.features.review import REPLAY
from tests.app.any_order.tabs import picks


class Rules:
    @rule(presses=st.lists(picks, max_size=2))
    def review_a_game(self, presses):
        self.play_well(5, ends_on_a_mine=True)
        self.tab.run(REPLAY)
        self.take_offers(None, presses)


MORE_RULES = [Rules]
ODD_ADDRESSES = ["#review"]
