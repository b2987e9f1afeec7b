"""The puzzles' part in tests/app/test_any_order.py."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from tests.app.any_order.tabs import picks
from tests.features.puzzles.solving import course_link


class Rules:
    @rule(cells=st.lists(picks, min_size=1, max_size=3))
    def puzzle(self, cells):
        tab = self.tab = self.start_afresh(self.front.device)
        tab.follow(course_link())
        for cell in cells:
            if tab.view.mode == "puzzle":
                tab.open(cell % tab.view.position.grid.area)


RULES = [Rules]
ODD_ADDRESSES = ["#puzzle=none", "#puzzles=none"]
UNSEEN_WORK = ["_show_slip", "_make_ahead"]
