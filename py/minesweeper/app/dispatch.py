"""The part of `App` that brings commands and hooks to their handlers, once the code has come."""

from abc import abstractmethod
from typing import cast

from minesweeper.app import commands
from minesweeper.app.activities import Ends, Signal
from minesweeper.app.events import Cue
from minesweeper.app.feature import Features
from minesweeper.app.hook import Answer, AnyCommand, AnyHook, Arguments, Async, Command, Hook
from minesweeper.app.ports import Ports
from minesweeper.app.turns import Turns


class Dispatch(Turns):
    """Waits for a handler's download and its imports, and keeps commands in their order."""

    def __init__(self, ports: Ports, features: Features) -> None:
        super().__init__(ports)
        self.features = features
        self._awaited: dict[AnyCommand, Signal] = {}
        self._due: tuple[AnyCommand, tuple[object, ...]] | None = None
        """A command that waits for its modules to be imported, and its arguments."""

    @abstractmethod
    def run(self, command: Command[*Arguments], *arguments: *Arguments) -> None:
        """Give a command to whatever is on the board, or else to `_dispatch`."""

    @abstractmethod
    def pause(self) -> None:
        """Stop the clock of the player's game."""

    def run_control(self, command: AnyCommand, *values: object) -> None:
        """Run a control's command. An argument that it lacks is empty if it is text, else None."""
        missing = ("" if kind is str else None for kind in command.types[len(values) :])
        self.run(command, *[*values[: len(command.types)], *missing])

    def ask(self, hook: Hook[Answer, *Arguments], *arguments: *Arguments) -> list[Answer]:
        """Return the answers of all the hook's handlers, whose code must have come."""
        handlers = self.features.handlers.get(hook, ())
        return [handler.load(hook)(self, *arguments) for handler in handlers]

    async def call(
        self, hook: Hook[Async[Answer], *Arguments], *arguments: *Arguments
    ) -> Answer | None:
        """Wait for the hook's code, and then for each handler until one gives a true answer."""
        await self.download(self.features.needs(hook))
        for handler in self.features.handlers.get(hook, ()):
            await self.ports.solver.load(handler.module)
            if answer := await handler.load(hook)(self, *arguments):
                return cast(Answer, answer)
        return None

    async def load(self, hook: AnyHook) -> None:
        """Import a hook's handlers, whose code must have come, in slices between other tasks."""
        for handler in self.features.handlers.get(hook, ()):
            await self.ports.solver.load(handler.module)

    async def next(self, command: AnyCommand) -> None:
        """Wait for the player to give `command`, which then does nothing else."""
        self._awaited[command] = Signal()
        try:
            await self._awaited[command]
        finally:
            del self._awaited[command]

    def arrive(self, address: str, command: AnyCommand, *values: str) -> None:
        """Run the command that opens an address from outside. Meanwhile the board is not played."""
        self.start(self._arriving(address, command, values), Ends.ON_CANCEL | Ends.ON_LEAVING)

    async def arrived(self) -> None:
        """Wait until any address that is being opened has been, or has been given up."""
        await self.activities.ended(self._arriving)

    def stop_going(self) -> None:
        """Give up any place that was asked for, and has not come yet."""
        for activity in (self._arriving, self._run_later, self._opening):
            self.activities.stop(activity)

    def _dispatch(self, command: Command[*Arguments], *arguments: *Arguments) -> None:
        """Give a command to whoever awaits it, or else to its handlers as soon as they can run."""
        if command in self._awaited:
            self._awaited[command].fire()
        elif not self.has(self.features.needs(command)):
            # Each file waits by itself, and through any move, so that no backup is lost.
            is_file = command in (commands.READ_FILE, commands.READ_FILES)
            ends = Ends.ON_CANCEL if is_file else Ends.ON_TAKEOVER
            self.start(self._run_later(command, *arguments), ends, alone=not is_file)
        elif self.features.is_loaded(command):
            self.ask(command, *arguments)
        else:
            self._due = command, arguments
            self.start(self._run_once_loaded(command), Ends.NEVER)

    async def _run_later(self, command: Command[*Arguments], *arguments: *Arguments) -> None:
        await self.download(self.features.needs(command))
        self.run(command, *arguments)

    async def _run_once_loaded(self, command: AnyCommand) -> None:
        await self.load(command)
        self._run_next_due()

    def _run_due(self) -> None:
        """Run any command that is being imported now, so that nothing later overtakes it."""
        while self._due:  # It may give another.
            self._run_next_due()

    def _run_next_due(self) -> None:
        if self._due:
            (command, arguments), self._due = self._due, None
            self.activities.stop(self._run_once_loaded)
            for handler in self.features.handlers[command]:
                handler.load(command)
            self.run(command, *arguments)

    async def _arriving(self, address: str, command: AnyCommand, values: tuple[str, ...]) -> None:
        self.arriving_at, has_been_tried = address, False
        try:
            if not self.has(needs := self.features.needs(command)):
                self.pause()
                if not self.ports.download.is_done:
                    await self._keep_trying(self.ports.download.finish)
                await self.download(needs)
            await self.load(command)
            has_been_tried = True
            self.run_control(command, *values)
            await self.activities.ended(self._opening)
        finally:
            self.arriving_at = ""
            if not has_been_tried:
                self.emit(Cue.PUT_OFF_ARRIVAL)
