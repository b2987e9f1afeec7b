"""What lessons and drills share."""

from abc import abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from minesweeper.app import App, Button, Buttons, Command, Handlers, Mode, commands
from minesweeper.app.events import Cue
from minesweeper.app.pointing import point_out
from minesweeper.coach.replies import Remark, Reply
from minesweeper.features import learn
from minesweeper.wording.pointing import ByPlace


class Tone(Enum):
    TEACHING = auto()
    PRAISE = auto()
    WARNING = auto()


_TONES = {
    **dict.fromkeys([Remark.RIGHT, Remark.DONE, Remark.ALREADY_DONE], Tone.PRAISE),
    **dict.fromkeys([Remark.TASK, Remark.WAY, Remark.IDLE], Tone.TEACHING),
}


class Headline(NamedTuple):
    """The line above an exercise's note."""

    text: str
    aside: str
    tone: Tone


class Exercise(Mode):
    """The base of the modes for lessons and drills, with their buttons."""

    name = "exercise"
    place = learn.PLACE
    is_done = False
    panel: Headline | None = None
    way_back: tuple[Command[()], Mode] | None = None

    def __init__(self, app: App) -> None:
        self.app, self.way_back = app, app.mode.way_back

    @abstractmethod
    def show_way(self) -> None:
        """Show the move that is wanted."""

    @abstractmethod
    def go_on(self) -> None:
        """Go to the next exercise."""

    def buttons(self) -> Buttons:
        back = {self.way_back[0] if self.way_back else commands.CLOSE: Button()}
        if self.is_done:
            return {**back, learn.NEXT_EXERCISE: Button(is_main=True)}
        switch = Button(is_on=self.app.stance.flag_mode)
        return {**back, learn.SHOW_ME: Button(), commands.FLAG_MODE: switch}

    def handlers(self) -> Handlers:
        if self.way_back:
            back, mode = self.way_back
            yield from (each.to(partial(self._go_back, mode)) for each in (back, commands.CLOSE))
        yield from (each.to(self.show_way) for each in (learn.SHOW_ME, commands.HINT))
        yield from (each.to(self.go_on) for each in (learn.NEXT_EXERCISE, commands.NEW_GAME))

    def show_reply(
        self, reply: Reply, headline: str, sentence: Callable[[ByPlace], str], aside: str = ""
    ) -> None:
        """Mark a reply's cells, and show and announce its headline and its sentence."""
        self.is_done |= reply.remark is Remark.DONE
        self.app.annotations.drop_message()
        self.panel = Headline(headline, aside, _TONES.get(reply.remark, Tone.WARNING))
        self.app.announce(headline)
        self.annotation = point_out(self.app, reply.marks, sentence, reply.odds, follows=True)

    def _go_back(self, mode: Mode) -> None:
        self.app.enter(mode)
        self.app.emit(Cue.WENT_BACK)
