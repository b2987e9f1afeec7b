"""The rules that play on two devices and carry backups between them."""

import sys
from datetime import datetime

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from minesweeper.app import commands
from minesweeper.play.round import Stage
from tests.app import fakes
from tests.app.any_order.checks import (
    check_clocks,
    check_fair_rule,
    check_marks,
    check_no_game_is_lost,
    work_in_sight,
)
from tests.app.any_order.tabs import WHEN_SLOW_MS, Device, Tab, picks
from tests.app.likeness import likeness
from tests.feature_steps import feature_items


class TwoDevices(RuleBasedStateMachine):
    """Only what backups carry, so that copies of one game or replay often meet."""

    @initialize(seed=picks)
    def open_two_devices(self, seed):
        self.clock = fakes.Clock(datetime(2026, 12, 30, 12))
        self.devices = [Device(2 * seed + number, self.clock) for number in range(2)]
        self.tab, _ = map(Tab, self.devices)
        self.drawer = []

    @property
    def tabs(self):
        return [tab for device in self.devices for tab in device.tabs]

    @property
    def front(self):
        """The tab that the player acts in, a moment after the last act."""
        self.clock.advance(1)
        self.tab.hide(hidden=False)
        return self.tab

    # Hypothesis pads a run with the first rule by name that has no argument, so it must be cheap.
    @rule()
    def hide(self):
        self.tab.hide()

    @rule(moves=st.sampled_from([1, 2, 3, 5, 256]), ends_on_a_mine=st.booleans())
    def play_well(self, moves, ends_on_a_mine):
        tab = self.front
        if tab.view.stage is Stage.PAUSED:
            tab.press("p")
        for move in range(moves):
            if not tab.is_playable:
                break
            before = tab.view.position
            if tab.view.stage is Stage.FRESH:
                tab.open(min(tab.marked("start"), default=tab.view.cursor))
            elif ends_on_a_mine and move == 3:
                tab.lose()
            elif safe := tab.safe_cells():
                tab.open(safe[0])
            if tab.view.position == before:
                break

    @rule(pick=picks)
    def take_up_a_waiting_game(self, pick):
        self.front.run(commands.MENU)
        if waiting := getattr(self.tab.view.sheet, "waiting", None):
            self.tab.choose(waiting[pick % len(waiting)])

    @rule(short_ms=st.sampled_from([-1, 50]))
    def sleep_until_midnight(self, short_ms):
        self.clock.jump(max(0, int(self.clock.ms_to_midnight()) - short_ms))

    @rule(pick=picks, hides=st.booleans())
    def switch_tab(self, pick, hides):
        self.tab.hide(hidden=hides)
        self.tab = self.tabs[pick % len(self.tabs)]

    @rule(shares=st.booleans(), wins=st.booleans())
    def give_up_a_game(self, shares, wins):
        self.begin_a_game()
        if shares:
            source, other = self.start_both_afresh()
            other.restore(*source.backup_and_notebook())
            self.tab = source
        self.begin_a_game()
        self.tab.win() if wins else self.tab.play_on()

    @rule(taps=st.lists(picks, max_size=4), is_slow=st.booleans())
    def tap_away_in_a_fair_game(self, taps, is_slow):
        self.front.run(commands.NO_GUESS, "fair")
        self.begin_a_game()
        self.tab.run(commands.NO_GUESS, "off")
        self.tab.solver.delay_ms = WHEN_SLOW_MS * is_slow
        for pick in taps:
            self.tab.open(pick % self.tab.view.position.grid.area)

    def begin_a_game(self):
        tab = self.tab = self.start_afresh(self.front.device)
        tab.run(commands.NEW_GAME)
        tab.open(tab.view.cursor)
        tab.rest()

    @rule()
    def put_a_backup_by(self):
        self.tab = self.start_afresh(self.tab.device)
        self.drawer.append(self.tab.backup_and_notebook())

    @precondition(lambda self: self.drawer)
    @rule(pick=picks)
    def open_an_old_backup(self, pick):
        self.tab = self.start_afresh(self.tab.device)
        self.tab.restore(*self.drawer[pick % len(self.drawer)])

    @rule(stop=st.sampled_from(["", "cancel", "reload"]), after_ms=st.integers(0, 30))
    def carry_a_backup_over(self, stop, after_ms):
        source, self.tab = self.start_both_afresh()
        backup, notebook = source.backup_and_notebook()
        if stop:
            self.tab.solver.delay_ms = 1
            self.tab.open_file("backup.jsonl", backup)
            self.tab.wait(after_ms)
            self.tab.run(commands.CANCEL) if stop == "cancel" else self.tab.reload()
            self.tab.rest()
        self.tab.restore(backup, notebook)

    @rule(at_once=st.booleans())
    def swap_backups(self, at_once):
        here, there = self.start_both_afresh()
        early = there.backup_and_notebook()
        there.restore(*here.backup_and_notebook())
        here.restore(*(early if at_once else there.backup_and_notebook()))
        settled = likeness(here)
        assert likeness(there) == settled
        for backup in [early, *self.drawer[-1:]]:
            for tab in (here, there):
                tab.restore(*backup)
        assert likeness(here) == likeness(there)
        assert self.drawer or likeness(here) == settled
        self.tab = here

    def start_both_afresh(self):
        """The device in use comes first."""
        devices = sorted(self.devices, key=lambda device: device is not self.tab.device)
        return [self.start_afresh(device) for device in devices]

    def start_afresh(self, device):
        """With one tab, which takes up whatever the others left."""
        for tab in [*device.tabs]:
            tab.shut()
        tab = Tab(device)
        tab.rest()
        return tab

    def check_figures(self, tab):
        device = tab.device
        for each in device.tabs:
            each.run(commands.CLOSE_SHEET)
            each.press("Escape")
            if not each.download.is_done or each.ways_back:
                each.ways_back.clear()
                each.reload()
            each.rest()
        for each in device.tabs:
            each.hide()
            assert not (each.view.note and each.view.note.is_waiting)
            assert not work_in_sight(each), "Endless work would excuse any waiting note."
        self.clock.jump(60_000)
        for check in feature_items("any_order", "AT_REST"):
            check(tab)

    @invariant()
    def check_every_step(self):
        for device in self.devices:
            check_no_game_is_lost(device)
        for tab in self.tabs:
            check_fair_rule(tab)
            for check in (check_clocks, check_marks, *feature_items("any_order", "AT_EVERY_STEP")):
                check(tab)

    def teardown(self):
        if sys.exception():
            return  # More checks would only hide the first failure.
        for device in self.devices:
            tab = self.start_afresh(device)
            tab.run(commands.MENU)
            reachable = {item.value for item in tab.view.sheet.waiting}
            reachable |= {tab.app.game.record.id, *device.finished()}
            assert reachable >= device.stored()
            self.check_figures(tab)
