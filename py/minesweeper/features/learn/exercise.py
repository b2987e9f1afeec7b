"""What lessons and drills share."""

from abc import abstractmethod
from collections.abc import Callable

from minesweeper.app import App, Button, Buttons, Handlers, Mode, commands
from minesweeper.app.pointing import point_out
from minesweeper.coach.replies import Remark, Reply
from minesweeper.features import learn
from minesweeper.wording.pointing import ByPlace


class Exercise(Mode):
    """The base of the modes for lessons and drills, with their buttons."""

    name = "exercise"
    place = learn.PLACE
    is_done = False

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def show_way(self) -> None:
        """Show the move that is wanted."""

    @abstractmethod
    def go_on(self) -> None:
        """Go to the next exercise."""

    def buttons(self) -> Buttons:
        return {
            **dict.fromkeys([learn.LEARN, learn.SHOW_ME, commands.CLOSE], Button()),
            learn.NEXT_EXERCISE: Button(is_main=self.is_done),
            commands.FLAG_MODE: Button(is_on=self.app.stance.flag_mode),
        }

    def handlers(self) -> Handlers:
        yield from (each.to(self.show_way) for each in (learn.SHOW_ME, commands.HINT))
        yield from (each.to(self.go_on) for each in (learn.NEXT_EXERCISE, commands.NEW_GAME))

    def show_reply(self, reply: Reply, sentence: Callable[[ByPlace], str]) -> None:
        """Mark a reply's cells, and show and announce its sentence."""
        self.is_done |= reply.remark is Remark.DONE
        self.app.annotations.drop_message()
        self.annotation = point_out(self.app, reply.marks, sentence, reply.odds)
