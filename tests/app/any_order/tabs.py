"""A device and its tabs, which write what they are shown in the plain model's notebook."""

import json
from copy import deepcopy
from datetime import date

from hypothesis import strategies as st

from minesweeper import api
from minesweeper.app.events import Ended, Moved
from minesweeper.features.hints import WATCH
from minesweeper.play.round import Stage
from minesweeper.rules.moves import Unchanged
from tests.app import fakes
from tests.app.any_order.plain_model import Game, Notebook
from tests.app.pilot import Pilot
from tests.feature_steps import feature_items

WHEN_SLOW_MS = 300
picks = st.integers(0, 255)


class Device(fakes.Device):
    def __init__(self, seed, clock):
        super().__init__(seed=seed, clock=clock)
        self.store["board"] = "6x6x7"
        self.notebook, self.tabs = Notebook(feature_items("plain_model", "PAGES")), []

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
            kind = f"{record.board}{'n' * bool(record.logic)}{'f' * record.is_fair}"
            notebook.begin(record.id, Game(kind, day, is_practice, shown_ms=record.clock_ms))
            if not moves and view.result:
                notebook.games[record.id].result = view.stage.value
        game = notebook.games[record.id]
        notebook.see(record.id, view.title, self.clock.today())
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

    def safe_cells(self):
        """In a Fair game luck does not help, so the proven cells come first."""
        cells = super().safe_cells()
        if not self.app.game.record.is_fair:
            return cells
        return sorted(api.odds(self.view.position).safe.intersection(cells)) or cells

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
        assert self.note.startswith(("Added", "No new games."))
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
