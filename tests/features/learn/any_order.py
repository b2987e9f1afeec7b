"""The lessons' and drills' part in tests/app/test_any_order.py."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from minesweeper.app import commands
from tests.app.any_order.tabs import picks


class Rules:
    drills_left = 3
    """The search for a drill is slow, and a few give the devices different progress."""

    @precondition(lambda self: self.drills_left)
    @rule(pattern=picks, cells=st.lists(picks, min_size=1, max_size=3))
    def drill(self, pattern, cells):
        self.drills_left -= 1
        tab = self.tab = self.start_afresh(self.front.device)
        tab.run(commands.GO, "learn")
        drills = tab.view.panel.drills
        tab.choose(drills[pattern % len(drills)])
        for cell in cells:
            if tab.view.has_board:
                tab.open(cell % tab.view.position.grid.area)


RULES = [Rules]
ODD_ADDRESSES = ["#drill", "#lesson=none"]
