"""Anything that a player can do, in any order, on two devices, against a plain model.

For a long run with a new seed: ANY_ORDER_RUNS=1000 pytest tests/app/test_any_order.py
"""

import json
import os
import sys
from copy import deepcopy
from datetime import date, datetime, timedelta

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from minesweeper.app import commands
from minesweeper.app.events import Ended, Moved
from minesweeper.features.daily.view import DailyCard
from minesweeper.features.hints import WATCH
from minesweeper.features.replays import CLAIM, FIND, LIBRARY, REMOVE
from minesweeper.features.stats import STATISTICS
from minesweeper.formats.writers import WRITERS
from minesweeper.jobs import finish
from minesweeper.play.facing import Turning
from minesweeper.play.round import Stage
from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from minesweeper.rules.moves import Unchanged
from tests.app import fakes
from tests.app.likeness import likeness
from tests.app.offers import PLACES, offers
from tests.app.pilot import Pilot
from tests.app.plain_model import STRAY_MOVES, Game, Notebook
from tests.boards import layout_from
from tests.features.replays.library import THREE

RUNS = int(os.environ.get("ANY_ORDER_RUNS", 0))
KEYS = [*" fnuhopvz.jcgm", "Escape", "ArrowDown", "ArrowLeft", "End"]
ADDRESSES = [
    *("", "#daily", "#calendar", "#learn", "#solver", "#stats", "#drill", "#review"),
    *("#lesson=basics", "#lesson=none", "#board=damaged", "#daily=2100-01-01"),
    board_link(board_record(layout_from("...*.", "...*.", "*...."), 0)),
]
UNSEEN_WORK = {
    "keep_up",
    "_tick",
    "finish",
    "_warm_up",
    "_file_games",
    "_explain",
    "_show",
    "_restore",
}
WHEN_SLOW_MS = 300
picks = st.integers(0, 255)


class Device(fakes.Device):
    def __init__(self, seed, clock):
        super().__init__(seed=seed, clock=clock)
        self.store["board"] = "6x6x7"
        self.notebook, self.tabs = Notebook(), []

    def finished(self):
        return {name: json.loads(text) for name, text in self.database.shelves["games"].items()}

    def stored(self):
        saved = {key.split(".")[1] for key in self.store if key.startswith("game.")}
        return saved | set(self.database.shelves["games"])

    def left(self):
        games = self.notebook.games
        return {n: game["date_ms"] for n, game in self.finished().items() if not games[n].result}


class Tab(Pilot):
    """Writes what it is shown in its device's notebook. Only a game's identity is looked up."""

    def __init__(self, device):
        self.ways_back, self.watch = [], Stopwatch(device.clock)
        super().__init__(device)
        device.tabs.append(self)

    def _show(self, view, events):
        last = getattr(self, "view", None)
        super()._show(view, events)
        self.watch.time(None)
        if view.stage in (None, Stage.FRESH):
            return
        record, notebook = self.app.game.record, self.device.notebook
        moves = [event for event in events if isinstance(event, Moved)]
        if record.id not in notebook.games:
            # A game that is not the player's from its start says so in its title.
            by_hand = moves and not view.buttons.get(WATCH, (None, False))[1]
            is_practice = (last if by_hand and record.day else view).title == "Practice"
            day = date.fromisoformat(record.day) if record.day else None
            kind = f"{record.board}{'n' * bool(record.logic)}"
            notebook.begin(record.id, Game(kind, day, is_practice, shown_ms=record.clock_ms))
            if not moves and view.result:
                notebook.games[record.id].result = view.stage.value
        game = notebook.games[record.id]
        if moves:
            notebook.move(record.id, self.clock.today())
            game.moves += sum(not isinstance(move.outcome, Unchanged) for move in moves)
            assert (view.title == "Practice") == game.is_practice
        for end in (event for event in events if isinstance(event, Ended)):
            assert not game.result, "A game ended twice."
            game.result, game.ended_ms = "won" if end.won else "lost", self.clock.date_ms()
        minutes, seconds = map(int, view.clock.split(":"))
        assert 60 * minutes + seconds <= game.shown_ms / 1000, "The clock ran while away."
        if view.stage is Stage.RUNNING:
            opened = sum(face <= 8 for face in view.position.faces)
            assert opened >= game.opened, "Moves were lost."
            game.opened = opened
            self.watch.time(game)

    def run(self, command, *arguments):
        game = self.device.notebook.games.get(self.app.game.record.id)
        if game and command.name in ("new-game", "choose-board", "custom-board", "fill-screen"):
            game.was_replaced = True
        super().run(command, *arguments)

    def close(self):
        self.watch.time(None)
        super().close()

    def shut(self):
        self.close()
        self.device.tabs.remove(self)

    def backup_and_notebook(self):
        return self.back_up(), deepcopy(self.device.notebook)

    def restore(self, backup, theirs):
        self.open_file("backup.jsonl", backup)
        assert self.note.startswith("Added")
        mine, stored = self.device.notebook, self.device.finished()
        for name in mine.games.keys() & theirs.games.keys():
            ours, copy = mine.games[name], theirs.games[name]
            if ours.rank == copy.rank:
                # Which of two such copies is further is a matter of 3BV and clicks.
                ours.opened, ours.moves = min(ours.opened, copy.opened), min(ours.moves, copy.moves)
                ours.shown_ms = max(ours.shown_ms, copy.shown_ms)
                ours.was_replaced |= copy.was_replaced
                if ours.result and stored[name]["date_ms"] == copy.ended_ms:
                    mine.games[name] = Game(**vars(copy))
                elif not ours.result and ours.is_practice != copy.is_practice:
                    text = self.device.store.get(f"game.{name}") or json.dumps(stored[name])
                    ours.is_practice = json.loads(text)["origin"] == "practice"
        mine.merge(theirs)

    def rest(self):
        """Until all that is slow is done."""
        self.solver.delay_ms, self.download.succeeds = 0, True
        self.wait(4 * WHEN_SLOW_MS)

    @property
    def is_playable(self):
        return self.view.stage in (Stage.FRESH, Stage.RUNNING) and not self.view.sheet


class Stopwatch:
    def __init__(self, clock):
        self._clock, self._game, self._since_ms = clock, None, 0

    def time(self, game):
        if self._game:
            self._game.shown_ms += self._clock.now_ms() - self._since_ms
        self._game, self._since_ms = game, self._clock.now_ms()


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

    @rule(days=st.sampled_from([0, 1, -1]), plays=st.sampled_from([0, 2, 256]))
    def follow_a_daily_link(self, days, plays):
        self.front.follow(f"#daily={self.clock.today() + timedelta(days)}")
        self.play_well(plays, ends_on_a_mine=False)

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

    def begin_a_game(self):
        tab = self.tab = self.start_afresh(self.front.device)
        tab.run(commands.NEW_GAME)
        tab.open(tab.view.cursor)
        tab.rest()

    @rule(
        file=st.sampled_from(sorted(THREE)[:2]), choice=st.sampled_from(["yes", "no", "", "remove"])
    )
    def use_the_library(self, file, choice):
        tab = self.tab = self.start_afresh(self.front.device)
        replays = tab.device.notebook.replays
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

    @rule(pattern=picks, cells=st.lists(picks, min_size=1, max_size=3))
    def drill(self, pattern, cells):
        tab = self.tab = self.start_afresh(self.front.device)
        tab.run(commands.GO, "learn")
        drills = tab.view.panel.drills
        tab.choose(drills[pattern % len(drills)])
        for cell in cells:
            if tab.view.has_board:
                tab.open(cell % tab.view.position.grid.area)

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

    @rule()
    def claim_an_exported_game_on_the_other_device(self):
        """Once the game itself has come too, the notebook's figures hold: it counts once."""
        self.begin_a_game()
        self.tab.win()
        replay = finish(WRITERS[".evf"](self.tab.app.game.record))
        here, self.tab = self.start_both_afresh()
        self.tab.drop({"own.evf": replay})
        self.tab.run(FIND, "own.evf")
        self.tab.run(CLAIM, "yes")
        self.tab.restore(*here.backup_and_notebook())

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
        self.clock.jump(60_000)
        card = tab.extra(DailyCard)
        assert (card.title, card.line, card.week) == device.notebook.card(self.clock.today())
        tab.run(LIBRARY)
        tab.run(FIND, ".rawvf")
        marks = {row[-1]: "(you)" in row[-2] for row in tab.view.panel.table.rows}
        assert marks == {file: is_own for file, (_, is_own) in device.notebook.replays.items()}
        tab.run(commands.GO, "stats")
        for kind in sorted({game.kind for game in device.notebook.games.values()}):
            games, wins, streak, best = device.notebook.totals(kind, device.left())
            if kind not in dict(tab.view.panel.kinds):
                assert not games
                continue
            tab.run(STATISTICS, kind)
            count, rate, *streaks = (value for _, value in tab.view.panel.totals)
            assert [count, *streaks] == [str(games), str(streak), str(best)]
            assert rate == (f"{wins / games:.0%}" if games else "–")

    @invariant()
    def check_every_step(self):
        for device in self.devices:
            check_no_game_is_lost(device)
        for tab in self.tabs:
            check_clocks(tab)
            check_marks(tab)
            if tab.view.address == "#daily" and tab.app.game.is_under_way:
                days = [tab.app.game.record.day, str(self.clock.today())]
                assert days[0] == days[1], "Another day's board has today's address."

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


class AnyOrder(TwoDevices):
    @rule(pick=picks, flags=st.booleans())
    def point_anywhere(self, pick, flags):
        tab = self.front
        if tab.view.has_board and not tab.view.sheet:
            (tab.flag if flags else tab.open)(pick % tab.view.position.grid.area)

    @rule(presses=st.lists(picks, min_size=1, max_size=4))
    def take_offers(self, presses):
        for pick in presses:
            offered = offers(self.front.view)
            self.tab.run(*offered[pick % len(offered)])
            self.check_every_step()

    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=3))
    def press(self, keys):
        self.front.run(commands.CLOSE_SHEET)
        self.tab.press(*keys)

    @rule(takes_back=st.booleans())
    def change_game(self, takes_back):
        self.front.run(commands.TAKE_BACK if takes_back else commands.NEW_GAME)

    @rule(place=st.sampled_from(PLACES))
    def go_to(self, place):
        self.front.run(commands.GO, place)

    @rule(address=st.sampled_from(ADDRESSES))
    def follow(self, address):
        self.front.follow(address)

    @rule(delay_ms=st.sampled_from([30, 160, 1100, 3000]))
    def wait(self, delay_ms):
        self.clock.advance(delay_ms)

    @rule(is_slow=st.booleans(), has_worker=st.booleans())
    def change_solver(self, is_slow, has_worker):
        self.tab.solver.delay_ms, self.tab.solver.has_worker = WHEN_SLOW_MS * is_slow, has_worker

    @rule(network=st.sampled_from(["cached", "slow", "down"]))
    def reload(self, network):
        tab = self.front.reload(is_downloaded=network == "cached")
        tab.download.delay_ms, tab.download.succeeds = WHEN_SLOW_MS, network != "down"

    @rule()
    def hide(self):
        self.tab.hide()

    @rule(turning=st.sampled_from(Turning), is_touch=st.booleans())
    def turn_the_screen(self, turning, is_touch):
        app = self.front.app
        app.adapt(app.screen._replace(turning=turning, is_touch=is_touch))

    @rule(closes=st.booleans())
    def open_a_tab(self, closes):
        device = self.front.device
        if closes or len(device.tabs) > 1:
            self.tab.shut()
        self.tab = Tab(device)

    @rule()
    def leave_or_come_back(self):
        tab = self.front
        if tab.ways_back:
            tab.ways_back.pop()()
        else:
            tab.ways_back.append(tab.leave_by_link())

    @rule()
    def look_at_the_figures(self):
        self.front.reload()
        self.check_figures(self.tab)


def check_no_game_is_lost(device):
    games, stored = device.notebook.games, device.stored()
    for name in games.keys() - stored:
        game = games.pop(name)
        assert game.moves <= STRAY_MOVES, "A game was lost."
        assert not game.result, "A result was lost."
        assert not game.is_first_try, "A daily game was lost."
    for name in device.database.shelves["games"]:
        game = games[name]
        assert game.result or (game.was_replaced and not game.is_first_try), "A game was forfeited."


def check_clocks(tab):
    app, view = tab.app, tab.view
    running = [game for game in [app.game, *app.waiting_games] if game.stage is Stage.RUNNING]
    assert running == [app.game] * (view.stage is Stage.RUNNING)
    assert not (running and tab.app.screen.is_hidden)
    assert not view.stage or view.position == app.game.shown
    assert view.cursor < view.position.grid.area


def check_marks(tab):
    view, at_work = tab.view, {work.__name__ for work, _ in tab.app.activities._running.values()}
    if view.note and view.note.is_waiting:
        assert at_work - UNSEEN_WORK, "A waiting note outlived its activity."
    if view.stage in (Stage.PAUSED, Stage.WON) or not view.has_board:
        assert (view.marks, view.odds) == ({}, None)
    elif view.stage in (Stage.FRESH, Stage.RUNNING):
        assert not view.odds or "odds" in at_work
        is_held_back = bool(view.note) and view.note.text.startswith("Held back")
        if view.marks.keys() - {"start"} and not is_held_back:
            assert at_work & {"hint", "adviser", "dealing"}, "A mark outlived its activity."


TestAnyOrder, TestTwoDevices = AnyOrder.TestCase, TwoDevices.TestCase
TestAnyOrder.settings = settings(
    max_examples=RUNS or 50,
    stateful_step_count=50,
    derandomize=not RUNS,
    suppress_health_check=list(HealthCheck),
    report_multiple_bugs=False,
)
TestTwoDevices.settings = settings(
    TestAnyOrder.settings, max_examples=RUNS or 25, stateful_step_count=30
)
