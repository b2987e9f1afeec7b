"""The page's end of the bots' worker. It believes nothing that it has not checked."""

from collections.abc import Callable

from minesweeper.app.activities import Signal
from minesweeper.bots import messages
from minesweeper.bots.errors import Fault
from minesweeper.bots.messages import Done, Failed, Printed, Ready, Request, Scored, Wants
from minesweeper.features.python.workshop import Workshop

CRASHED = Failed(Fault.CRASHED.value)
_SPOIL_THE_WORKER = (Fault.CRASHED.value, Fault.NOT_STARTED.value, Fault.FLOOD.value)


class Runner:
    """Keeps a worker ready for the bot, and replaces it when it is spoilt or still busy."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._wheels: dict[str, tuple[str, bytes]] = {}
        self.allowed = ""
        self.is_ready = self._is_started = False
        self._woken = Signal()
        self._take: Callable[[Printed | Scored], bool] | None = None
        """The taker of news, which is set only while the worker is busy."""
        self._answer: Done | Wants | Failed | None = None

    def warm_up(self) -> None:
        if not self._is_started:
            self._is_started = True
            self._workshop.start(self._hear)

    def add_wheel(self, name: str, data: bytes) -> None:
        """Give the worker a wheel, in place of any other version of its package."""
        self._wheels[name.partition("-")[0].lower()] = name, data
        self._replace_worker()

    def drop_wheels(self) -> list[str]:
        """Take all wheels away, and return their names."""
        names = [name for name, _ in self._wheels.values()]
        self._wheels.clear()
        self._replace_worker()
        return names

    def allow(self, wants: Wants) -> None:
        """Let the worker install these packages, in place of any that were allowed before."""
        if self.allowed:
            self._replace_worker()
        self.allowed = wants.key

    async def ask(
        self, request: Request, take: Callable[[Printed | Scored], bool]
    ) -> Done | Wants | Failed:
        """Return the answer to a request. `take` gets its news, and says if that makes sense."""
        self._answer = None
        self.warm_up()
        try:
            if not self.is_ready:
                await self._woken
            if self.is_ready:
                self._take = take
                self._workshop.send(messages.write(request))
                await self._woken
        finally:
            self._woken.forget()
            if self._take:
                self._replace_worker()
        return self._answer or CRASHED

    def _hear(self, data: object) -> None:
        reply = messages.read_reply(data)
        if not self.is_ready and isinstance(reply, Ready):
            self.is_ready = True
            for wheel in self._wheels.values():
                self._workshop.send_wheel(*wheel)
        elif not self.is_ready:
            self._answer = Failed(Fault.NOT_STARTED.value)
        elif self._take and isinstance(reply, Printed | Scored) and self._take(reply):
            return
        elif self._take and isinstance(reply, Done | Wants | Failed):
            self._answer, self._take = reply, None
        else:
            self._answer = CRASHED
        if isinstance(self._answer, Failed) and self._answer.fault in _SPOIL_THE_WORKER:
            self._end_worker()
        self._woken.fire()

    def _replace_worker(self) -> None:
        self._end_worker()
        self._answer = None
        self.warm_up()

    def _end_worker(self) -> None:
        self._workshop.end()
        self._take, self.is_ready, self._is_started = None, False, False
