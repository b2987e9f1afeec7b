"""A browser made of dictionaries, in which time passes only when a test says so."""

from datetime import datetime, time, timedelta
from heapq import heappop, heappush
from itertools import count
from random import Random

from minesweeper.app.activities import Signal
from minesweeper.app.ports import DatabaseError, SolverError
from minesweeper.app.storage.memory import MemoryDatabase, MemoryStore
from minesweeper.jobs import finish
from minesweeper.solver.service import job_for
from minesweeper.wording.catalogue import ENGLISH


class Clock:
    def __init__(self, start):
        self._start, self._now_ms = start, 0
        self._alarms, self._order = [], count()

    def now_ms(self):
        return self._now_ms

    def now(self):
        return self._start + timedelta(milliseconds=self._now_ms)

    def date_ms(self):
        return (self.now() - datetime(1970, 1, 1)) // timedelta(milliseconds=1)

    def today(self):
        return self.now().date()

    def ms_to_midnight(self):
        midnight = datetime.combine(self.today() + timedelta(1), time())
        return (midnight - self.now()) / timedelta(milliseconds=1)

    def day_text(self, day, part):
        return day.strftime({"day": "%d %B %Y", "weekday": "%a", "month": "%B %Y"}[part])

    def date_text(self, date_ms, in_utc=False):
        return str((datetime(1970, 1, 1) + timedelta(milliseconds=date_ms)).date())

    def sleep(self, delay_ms):
        alarm = Signal()
        heappush(self._alarms, (self._now_ms + delay_ms, next(self._order), alarm))
        return alarm

    def advance(self, delay_ms):
        until = self._now_ms + delay_ms
        while self._alarms and self._alarms[0][0] <= until:
            due, _, alarm = heappop(self._alarms)
            self._now_ms = max(self._now_ms, due)
            alarm.fire()
        self._now_ms = until

    def jump(self, delay_ms):
        """As a sleeping device does: no timer fires on the way."""
        self._now_ms += delay_ms
        self.advance(0)


class PageClock:
    """The device's clock as one page has it. No timer fires while the page is frozen."""

    def __init__(self, clock):
        self._clock, self._thawed = clock, None

    def __getattr__(self, name):
        setattr(self, name, method := getattr(self._clock, name))
        return method

    def sleep(self, delay_ms):
        alarm = Signal()

        def ring(_):
            self._thawed.add_done_callback(ring) if self._thawed else alarm.fire()

        self._clock.sleep(delay_ms).add_done_callback(ring)
        return alarm

    def freeze(self):
        self._thawed = Signal()

    def thaw(self):
        thawed, self._thawed = self._thawed, None
        thawed.fire()


class Store(MemoryStore):
    is_full = False
    written = 0

    def write(self, key, text):
        if self.is_full:
            return False
        self.written += len(text)
        return super().write(key, text)


class Database(MemoryDatabase):
    def __init__(self, clock):
        super().__init__()
        self.is_blocked, self._clock = False, clock

    async def _open(self):
        await self._clock.sleep(0)
        if self.is_blocked:
            raise DatabaseError
        return self.shelves


class Locks:
    def __init__(self, everyones):
        self._everyones, self._name = everyones, None

    def hold(self, name):
        self._name = name
        self._everyones.add(name)

    def release(self):
        self._everyones.discard(self._name)

    async def held(self):
        return set(self._everyones)


class Solver:
    """Each question takes `delay_ms`, or no time at all."""

    def __init__(self, clock, random):
        self.delay_ms = self.import_ms = 0
        self.is_warm = False
        self.has_worker = True
        self._clock, self._random = clock, random

    def warm_up(self):
        self.is_warm = True

    async def ask(self, question, progress=None):
        await self._clock.sleep(0)
        if not self.has_worker:
            raise SolverError
        return await self.think(job_for(question, self._random), progress)

    async def think(self, job, progress=None):
        if self.delay_ms:
            if progress:
                progress(0)  # A job's fraction may be an int, which other WebAssembly rounds.
            await self._clock.sleep(self.delay_ms / 2)
            if progress:
                progress(0.5)
            await self._clock.sleep(self.delay_ms / 2)
        return finish(job)

    async def load(self, module):
        if self.import_ms:
            await self._clock.sleep(self.import_ms)


class Download:
    def __init__(self, clock):
        self.is_done = self.succeeds = self.has_rest = self.rest_succeeds = True
        self.delay_ms, self.in_the_way = 0, ""
        self._clock = clock

    async def obstacle(self):
        return self.in_the_way

    async def finish(self):
        if not self.is_done:
            await self._clock.sleep(self.delay_ms)
            self.is_done = self.succeeds
        return self.is_done

    async def fetch_rest(self):
        if not self.has_rest:
            await self._clock.sleep(self.delay_ms)
            self.has_rest = self.rest_succeeds
        return self.has_rest


class File:
    def __init__(self, name, data):
        self.name, self.path = name.rpartition("/")[2], name
        self.size, self._data = len(data), data

    async def read(self, start, stop):
        return self._data[start:stop]


class NewFile:
    def __init__(self, downloads):
        self._downloads, self._parts = downloads, []

    def write(self, data):
        self._parts.append(data)

    def offer(self, name, head=b""):
        self._downloads.append((name, b"".join([head, *self._parts])))


class Device:
    """All that the tabs of one browser share."""

    address = "https://example.org/"

    def __init__(self, start=datetime(2026, 12, 26, 12), seed=1, clock=None):
        self.clock = clock or Clock(start)
        self.store, self.database = Store(), Database(self.clock)
        self.locks, self.random = set(), Random(seed)
        self.is_installed, self.can_copy = False, True
        self.times_asked_to_keep, self.languages = 0, Languages()
        self.downloads, self.clipboard = [], ""
        self.has_share_sheet, self.shared = False, ""

    def ask_to_keep_storage(self):
        self.times_asked_to_keep += 1

    def new_file(self):
        return NewFile(self.downloads)

    async def share(self, text):
        self.shared = text if self.has_share_sheet else self.shared
        return self.has_share_sheet

    async def copy(self, text):
        self.clipboard = text if self.can_copy else self.clipboard
        return self.can_copy


class Languages:
    def __init__(self):
        self.words, self.can_fetch, self.restarts = ENGLISH, True, 0

    async def fetch(self, code):
        return self.can_fetch

    def restart(self):
        self.restarts += 1
