"""The rules for every other thing that a player, a browser or a network can do."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from minesweeper.app import commands
from minesweeper.play.facing import Turning
from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from minesweeper.rules import Layout
from minesweeper.rules.shapes import HexGrid
from tests.app.addresses import ADDRESSES, PLACES
from tests.app.any_order.tabs import WHEN_SLOW_MS, Tab, picks
from tests.app.any_order.two_devices import TwoDevices
from tests.app.offers import offers
from tests.boards import layout_from
from tests.feature_steps import feature_items

KEYS = [*" fnuhopvz.jcgm", "Escape", "ArrowDown", "ArrowLeft", "End"]
OPENERS = [None, None, commands.MENU, commands.BOARDS, commands.SETTINGS, commands.SHARE]
LINKS = [
    *("", "#board=damaged", *ADDRESSES, *feature_items("any_order", "ODD_ADDRESSES")),
    board_link(board_record(layout_from("...*.", "...*.", "*...."), 0)),
    board_link(board_record(Layout(HexGrid(5, 4), frozenset([3, 8, 15])), 0)),
]


class Anything(TwoDevices):
    """All that a player can do, whether or not a backup carries it."""

    @rule(pick=picks, flags=st.booleans())
    def point_anywhere(self, pick, flags):
        tab = self.front
        if tab.view.has_board and not tab.view.sheet:
            (tab.flag if flags else tab.open)(pick % tab.view.position.grid.area)

    @rule(first=st.sampled_from(OPENERS), presses=st.lists(picks, min_size=1, max_size=4))
    def take_offers(self, first, presses):
        if first:
            self.front.run(first)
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

    @rule(address=st.sampled_from(LINKS))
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
