"""Coroutines that start at once, and clean up at once when they are ended.

An asyncio task does both a turn of the event loop later, and a tap can come in between. An
activity may await asyncio's futures all the same, and so JavaScript's promises.
"""

from collections.abc import Callable, Coroutine, Generator
from contextlib import AbstractContextManager
from enum import Flag, auto
from types import CodeType, CoroutineType
from typing import Any, Protocol, TypeAlias, cast


class Ends(Flag):
    """What ends an activity before its time."""

    NEVER = 0
    ON_MOVE = auto()
    ON_CANCEL = auto()
    ON_LEAVING = auto()
    """Something else is put on the board."""
    WITH_SHEET = auto()
    ON_TAKEOVER = ON_MOVE | ON_CANCEL | ON_LEAVING


class GiveUp(Exception):  # noqa: N818, for it is news and no error.
    """Raise this to end an activity. The player is told its text, if it has any."""


class _Future(Protocol):
    def add_done_callback(self, callback: Callable[[object], object], /) -> None: ...


class _Function(Protocol):
    @property
    def __code__(self) -> CodeType: ...


Work: TypeAlias = Coroutine[_Future, None, object]


class Signal:
    """Something to await, whose waiters go on within the call that fires it."""

    def __init__(self) -> None:
        self._waiters: list[Callable[[object], object]] = []

    def __await__(self) -> Generator["Signal", None, None]:
        yield self

    def add_done_callback(self, callback: Callable[[object], object], /) -> None:
        self._waiters.append(callback)

    def forget(self) -> None:
        self._waiters = []

    def fire(self) -> None:
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            waiter(self)


async def until_ended() -> None:
    """Wait for ever, in an activity that has only to keep something on show."""
    await Signal()


class Activities:
    """The running activities. Each is known by its `async def`, and each of its steps is a turn."""

    def __init__(
        self, turn: Callable[[], AbstractContextManager[object]], tell: Callable[[str], object]
    ) -> None:
        self._turn, self._tell = turn, tell
        self._running: dict[int, tuple[Work, Ends]] = {}
        self._stepping: set[Work] = set()
        self._endings: dict[int, Signal] = {}

    def __contains__(self, function: _Function) -> bool:
        return id(function.__code__) in self._running

    def start(self, work: Work, ends: Ends, *, alone: bool = True) -> None:
        """Run `work` up to its first wait. If it runs `alone`, it ends any other of its kind."""
        key = id(cast("CoroutineType[Any, Any, Any]", work).cr_code if alone else work)
        self._stop(key)
        self._running[key] = work, ends
        self._step(key, work)

    def stop(self, function: _Function) -> None:
        self._stop(id(function.__code__))

    async def ended(self, function: _Function) -> None:
        """Wait until this activity, if it is running, has ended in any way."""
        if function in self:
            await self._endings.setdefault(id(function.__code__), Signal())

    def end(self, cause: Ends) -> bool:
        """End all that `cause` ends, and say whether there were any. `NEVER` ends every one."""
        keys = [key for key, (_, ends) in self._running.items() if cause in ends]
        for key in keys:
            self._stop(key)
        return bool(keys)

    def _stop(self, key: int) -> None:
        if key in self._running:
            work, _ = self._running.pop(key)
            if work not in self._stepping:  # One that ends itself goes on to its next await.
                work.close()
            if key in self._endings:
                self._endings.pop(key).fire()

    def _is_live(self, key: int, work: Work) -> bool:
        return key in self._running and self._running[key][0] is work

    def _step(self, key: int, work: Work) -> None:
        if not self._is_live(key, work):
            return
        with self._turn():
            awaited = None
            self._stepping.add(work)
            try:
                if (awaited := work.send(None)) is None:
                    raise TypeError(f"{work} awaits nothing, as `asyncio.sleep(0)` does")
            except StopIteration:
                pass
            except GiveUp as reason:
                if str(reason):
                    self._tell(str(reason))
            finally:
                self._stepping.remove(work)
                if not self._is_live(key, work):
                    work.close()
                elif awaited is None:
                    self._stop(key)
                else:
                    awaited.add_done_callback(lambda _: self._step(key, work))
