"""The stored totals never disagree with the games, and seldom need them all to be read."""

from dataclasses import replace
from random import Random

import pytest

from minesweeper.app import DatabaseError, Ends, commands
from minesweeper.app.storage.archive import Archive
from minesweeper.app.storage.filing import finished_totals
from minesweeper.app.storage.library import Library
from minesweeper.jobs import finish
from minesweeper.records.cards import making_card, read_card
from minesweeper.records.digs import fingerprinting
from minesweeper.records.merging import making_copy
from minesweeper.records.record import Act, Entry, Origin, board_record
from minesweeper.records.record_text import from_text, to_text
from tests.app import fakes
from tests.app.pilot import Pilot
from tests.boards import layout_from
from tests.records.at_once import summarise
from tests.records.test_totals import check_totals


class Database(fakes.Database):
    """It takes its time, so that the tabs' transactions come in any order."""

    full_readings, longest_ms, has_room_for_totals = 0, 0, True

    def __init__(self, clock, random):
        super().__init__(clock)
        self._random = random

    async def lines(self, shelf):
        self.full_readings += shelf == "summaries"
        return await super().lines(shelf)

    async def write(self, changes):
        if list(changes) == ["totals"] and not self.has_room_for_totals:
            raise DatabaseError
        await super().write(changes)
        await self._clock.sleep(self._random.random() * self.longest_ms)  # A tab can die here.

    async def _open(self):
        await self._clock.sleep(self._random.random() ** 3 * self.longest_ms)
        return await super()._open()


class World:
    """Three tabs of one device, and all that can befall its games."""

    def __init__(self, seed=0):
        self.random, self.device = Random(seed), fakes.Device()
        self.database = self.device.database = Database(self.device.clock, self.random)
        self.shelves, self.tabs = self.database.shelves, [Pilot(self.device) for _ in range(3)]
        self._records = []

    def game(self, name="", ago_ms=0):
        random = self.random
        record = board_record(layout_from(random.choice(["..*.", "..*.*."])), 0)
        last = random.choice([2, 3, 3])  # It is lost, or won on one board and left on the other.
        record.entries += Entry(0, Act.OPEN, 0), Entry(random.randrange(10, 9999), Act.OPEN, last)
        name, date_ms = name or f"{random.getrandbits(64):016x}", self.device.clock.date_ms()
        record = replace(record, id=name, origin=Origin.DEALT, date_ms=date_ms - ago_ms)
        self._records.append(record)
        return finish(making_copy(record, to_text(record), is_finished=True))

    def any_of(self, shelf):
        return self.random.choice(sorted(self.shelves[shelf]) or ["0" * 16])

    async def finish_a_game(self, app):
        await app.the(Archive).add(self.game())

    async def give_up_an_old_game(self, app):
        await app.the(Archive).add(self.game(ago_ms=5000))

    async def restore_another_copy(self, app):
        game = self.game(self.any_of("games"), self.random.randrange(5000))
        await app.the(Archive).replace({game.record.id: (game.text, game.summary)})

    async def remove_a_game(self, app):
        await app.the(Archive).replace({self.any_of("games"): None})

    async def import_an_own_replay(self, app):
        """Of a game that the archive has, or gets next, or never gets."""
        game = self.game()
        record = self.random.choice(self._records[-3:])
        replay = replace(record, origin=Origin.IMPORTED, id=finish(fingerprinting(record)))
        card = finish(making_card(replay))._replace(is_own=True)
        await app.the(Library).add({replay.id: (to_text(replay), card)})
        if record is game.record:
            await finished_totals(app)
            await app.the(Archive).add(game)

    async def mark_a_replay(self, app):
        await app.the(Library).claim([self.any_of("cards")], is_own=self.random.random() < 0.5)

    async def remove_a_replay(self, app):
        await app.the(Library).remove([self.any_of("cards")])

    async def finish_in_an_old_release(self, _app, name=""):
        game = self.game(name)
        self.shelves["games"][game.record.id] = game.text
        self.shelves["summaries"][game.record.id] = "2" + game.summary.line[1:]

    async def restore_in_an_old_release(self, app):
        await self.finish_in_an_old_release(app, self.any_of("games"))
        self.device.store["archive-revision"] = str(self.random.random())

    async def damage_the_totals(self, _app):
        name = self.any_of("totals")
        self.shelves["totals"][name] = self.shelves["totals"].get(name, "")[::2]

    async def read_the_totals(self, app):
        await finished_totals(app)

    def do(self, action, tab=0):
        self.tabs[tab].app.start(action(self.tabs[tab].app), Ends.NEVER, alone=False)

    def games(self):
        """Return the games that count, from the records themselves."""
        records = list(map(from_text, self.shelves["games"].values()))
        games = list(map(summarise, records))
        played = {(finish(fingerprinting(r)), summarise(r).time_ms // 10) for r in records}
        left = {finish(fingerprinting(r)) for r in records if summarise(r).result == "left"}
        for card in map(read_card, self.shelves["cards"].values()):
            is_played = (card.game.id, card.game.time_ms // 10) in played or card.game.id in left
            games += [card.game] * (card.is_own and not is_played)
        return sorted(games, key=lambda game: (game.date_ms, game.result, game.id))

    def check(self, tab=0):
        """Let all come to rest, check the totals, and say whether every game had to be read."""
        found = []

        async def read(app):
            found.append(await finished_totals(app))

        self.device.clock.advance(1000)
        before = self.database.full_readings
        self.do(read, tab)
        self.device.clock.advance(1000)
        check_totals(*found, self.games(), self.device.clock.date_ms())
        return self.database.full_readings > before


@pytest.mark.parametrize("seed", range(25))
def test_the_totals_agree_with_the_games_whatever_tabs_do_at_once(seed):
    world = World(seed)
    random, world.database.longest_ms = world.random, 20
    rare = [
        *(world.give_up_an_old_game, world.restore_another_copy, world.remove_a_game),
        *(world.import_an_own_replay, world.mark_a_replay, world.remove_a_replay),
        *(world.finish_in_an_old_release, world.restore_in_an_old_release, world.damage_the_totals),
    ]
    for _ in range(20):
        actions = [world.finish_a_game, world.read_the_totals, random.choice(rare)]
        for action in random.choices(actions, [2, 3, 1], k=random.randint(1, 7)):
            world.do(action, random.randrange(3))
            world.device.clock.advance(random.randrange(15))
            if random.random() < 0.1:
                random.choice(world.tabs).reload()
        world.check(random.randrange(3))


def test_games_that_two_tabs_finish_at_once_are_added_without_reading_the_others():
    world = World()
    world.do(world.finish_in_an_old_release)
    assert [world.check(), world.check(1)] == [True, False]
    for tab in (0, 1):
        world.do(world.finish_a_game, tab)
    assert (world.check(2), len(world.games()), len(world.shelves["totals"])) == (False, 3, 1)


def test_a_tab_that_stores_its_totals_late_cannot_hide_a_change():
    world = World()
    world.do(world.finish_a_game)
    world.check()
    late = dict(world.shelves["totals"])
    world.device.store.is_full = True  # So that no revision tells of it.
    world.do(world.restore_another_copy)
    assert world.check()
    world.shelves["totals"] = late | world.shelves["totals"]
    assert [world.check(), world.check()] == [True, False]


def test_with_no_room_for_totals_the_figures_are_right_all_the_same():
    world = World()
    world.check()
    world.database.has_room_for_totals = False
    for action in (world.finish_a_game, world.finish_a_game, world.restore_another_copy):
        world.do(action)
        world.check()


def test_neither_a_win_nor_the_menu_nor_the_statistics_read_every_game():
    world = World()
    world.check()
    pilot, before = world.tabs[0], world.database.full_readings
    for _ in range(2):
        pilot.press("n")
        pilot.win()
        pilot.wait(1000)
    assert ("2", "wins in a row") in pilot.view.result.figures
    pilot.run(commands.MENU)
    pilot.run(commands.GO, "stats")
    pilot.wait()
    assert (len(pilot.view.panel.history.rows), world.database.full_readings) == (2, before)
