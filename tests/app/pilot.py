"""Plays the application as a player would, knowing only what it publishes."""

from random import Random

from minesweeper import features
from minesweeper.app import commands, start
from minesweeper.app.activities import Ends
from minesweeper.app.composing import Composer
from minesweeper.app.events import Said
from minesweeper.app.host import Host, Screen
from minesweeper.app.keys import Focus, command_for, is_for_the_game
from minesweeper.app.ports import Ports
from minesweeper.play.round import Stage
from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from minesweeper.records.record_text import from_text
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from tests.app import fakes
from tests.boards import layout_from, picture
from tests.feature_steps import feature_items

SOON_MS = 200
"""Long enough for all that waits for a paint."""
SLOW_MS = 1000
_FAKE_PORTS = feature_items("fakes", "PORTS")


class Pilot:
    """One tab. Every action lets what follows at once take place, but no time passes."""

    def __init__(self, device=None, host=None, screen=None, *, is_downloaded=True):
        self.device = device or fakes.Device()
        self.clock = self.device.clock
        self._host, self._screen = host or Host(), screen or Screen()
        self._tab_store = fakes.Store()
        self._load(is_downloaded)

    @classmethod
    def on(cls, *rows, start=0, shape="square", **options):
        """With this board, from a link, and its start opened."""
        pilot = cls(**options)
        pilot.follow(board_link(board_record(layout_from(*rows, shape=shape), start)))
        pilot.open(start)
        return pilot

    def _load(self, is_downloaded=True):
        device, clock = self.device, fakes.PageClock(self.clock)
        random = Random(device.random.random())
        self.solver, self.download = fakes.Solver(clock, random), fakes.Download(clock)
        self.download.is_done = self.download.succeeds = is_downloaded
        stores = device.store, self._tab_store, device.database, fakes.Locks(device.locks)
        self.provided = {"Worker": self.solver} | {
            kind.__name__: kind(clock) for kind in _FAKE_PORTS
        }
        ports = clock, *stores, self.solver, self.download, device, random, self._provide
        self.app = app = start.make_app(
            Ports(*ports, device.languages), self._host, features.load()
        )
        self.events, self.views = [], 0
        app.start(start.lay_table(app), Ends.NEVER)
        start.begin(app, self, self._screen)
        self.wait(0)

    def _provide(self, port):
        return self.provided[port.__name__]

    def show_board(self, _events):
        self.view = self.app.the(Composer).with_board(self.view)

    def show(self, events):
        self._show(self.app.the(Composer).view(), events)

    def _show(self, view, events):
        self.view = view
        self.events += events
        self.views += 1

    def wait(self, delay_ms=SOON_MS):
        self.clock.advance(delay_ms)

    def run(self, command, *arguments):
        self.app.run_control(command, *arguments)
        self.wait(0)

    def press(self, *keys, focus=Focus.BOARD):
        for key in keys:
            app = self.app
            is_taken = app.take_key(key)
            command = None if is_taken else command_for(app.features.keys, key, "", app.settings)
            if command and is_for_the_game(command, focus, app.mode, key):
                self.run(command)
        self.wait(0)

    def open(self, cell):
        self.app.point(Open(cell))
        self.wait(0)

    def flag(self, cell):
        self.app.point(Flag(cell))
        self.wait(0)

    def choose(self, item):
        self.run(item.command, *filter(None, [item.value]))

    def follow(self, link):
        self.run(commands.ADDRESS, link)

    def open_file(self, name, data):
        self.run(commands.READ_FILE, fakes.File(name, data))

    def drop(self, files):
        """Many at once, as data by name."""

        async def listing(most):
            return [fakes.File(*file) for file in files.items()][:most]

        self.run(commands.READ_FILES, listing)

    def back_up(self):
        self.run(commands.BACK_UP)
        return self.device.downloads[-1][1]

    def hide(self, *, hidden=True):
        self.app.adapt(self.app.screen._replace(is_hidden=hidden))

    def close(self):
        self.app.close()

    def reload(self, *, is_downloaded=True):
        self.close()
        self._load(is_downloaded)
        return self

    def leave_by_link(self):
        """The browser keeps the page. Gives the function that goes back to it."""
        kept = dict(vars(self))
        self.hide()
        self.app.tab.leave()
        self.app.ports.clock.freeze()

        def go_back():
            self.close()
            vars(self).update(kept)
            self.hide(hidden=False)
            start.come_back(self.app)
            self.app.ports.clock.thaw()
            self.wait(0)

        self._load()
        return go_back

    @property
    def picture(self):
        return picture(self.view.position)

    @property
    def said(self):
        return next((e.text for e in reversed(self.events) if isinstance(e, Said)), "")

    @property
    def note(self):
        return self.view.sheet_note or (self.view.note.text if self.view.note else "")

    @property
    def offered(self):
        """The buttons on show, by their `data-command`."""
        return {command.name for command in self.view.buttons}

    @property
    def badges(self):
        return [badge.text for badge in self.view.result.badges]

    def extra(self, kind):
        """The companion's panel of this class, if it shows one."""
        return next((each for each in self.view.extras if type(each) is kind), None)

    def marked(self, name):
        return set(self.view.marks.get(name, ()))

    def archived(self):
        """The finished games, oldest first."""
        self.wait()
        games = map(from_text, self.device.database.shelves["games"].values())
        return sorted(games, key=lambda game: game.date_ms)

    # For tests that are not about deduction, these look at the layout.

    def safe_cells(self):
        mines = self.app.game.record.layout.mines
        return [cell for cell in self.view.position.showing(Face.HIDDEN) if cell not in mines]

    def play_on(self, moves=4):
        """Enough for a new game to be clearly wanted, and not enough to end it."""
        if not self.view.position.has_open_cell:
            self.open(self.view.cursor)
        hidden = self.view.position.showing(Face.HIDDEN)[0]
        for _ in range(moves + moves % 2):
            self.flag(hidden)

    def win(self):
        if not self.view.position.has_open_cell:
            self.open(self.view.cursor)
        while not self.view.result:
            assert self.view.stage is not Stage.PAUSED, "Press P first."
            before = self.view.position
            for cell in self.safe_cells():  # Training holds back those that are not proven.
                self.open(cell)
                if self.view.position != before:
                    break
            assert self.view.position != before, "No safe cell opens."

    def lose(self):
        if not self.view.position.has_open_cell:
            self.open(self.view.cursor)
        self.open(min(self.app.game.record.layout.mines))
