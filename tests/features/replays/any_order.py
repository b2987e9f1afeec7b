"""The library's part in tests/app/test_any_order.py."""

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from minesweeper.features.replays import CLAIM, FIND, LIBRARY, REMOVE
from minesweeper.formats.writers import WRITERS
from minesweeper.jobs import finish
from minesweeper.records import UnreadableError
from minesweeper.rules import Shape
from tests.features.replays.library import THREE, listed, players
from tests.features.replays.plain_model import Marks


class Rules:
    exports_left = 2
    """Each one makes every later backup slower, and a third shows nothing new."""

    @rule(
        file=st.sampled_from(sorted(THREE)[:2]), choice=st.sampled_from(["yes", "no", "", "remove"])
    )
    def use_the_library(self, file, choice):
        tab = self.tab = self.start_afresh(self.front.device)
        replays = tab.device.notebook.pages[Marks].by_file
        tab.drop({file: THREE[file]})
        replays.setdefault(file, (0, False))
        tab.run(FIND, file)
        if choice == "remove":
            tab.run(REMOVE)
            tab.run(REMOVE, "yes")
            del replays[file]
        elif choice:
            tab.run(CLAIM, choice)
            replays[file] = self.clock.date_ms(), choice == "yes"

    @precondition(lambda self: self.exports_left)
    @rule(suffix=st.sampled_from(sorted(WRITERS)))
    def claim_an_exported_game_on_the_other_device(self, suffix):
        """Once the game itself has come too, the notebook's figures hold: it counts once."""
        self.exports_left -= 1
        self.begin_a_game()
        self.tab.win()
        record = self.tab.app.game.record
        if record.board.shape is not Shape.SQUARE or (record.is_fair and suffix == ".rawvf"):
            with pytest.raises(UnreadableError):
                finish(WRITERS[suffix](record))
            return
        replay = finish(WRITERS[suffix](record))
        here, self.tab = self.start_both_afresh()
        self.tab.drop({f"own{suffix}": replay})
        self.tab.run(FIND, f"own{suffix}")
        self.tab.run(CLAIM, "yes")
        self.tab.restore(*here.backup_and_notebook())


def check_marks_of_replays(tab):
    tab.run(LIBRARY)
    tab.run(FIND, "")
    rows = zip(listed(tab), players(tab), strict=True)
    shown = {file: "(you)" in player for file, player in rows if file in THREE}
    noted = tab.device.notebook.pages[Marks].by_file
    assert shown == {file: is_own for file, (_, is_own) in noted.items()}


RULES, AT_REST = [Rules], [check_marks_of_replays]
