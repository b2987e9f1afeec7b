"""What lessons and drills share."""

from abc import abstractmethod
from collections.abc import Callable

from minesweeper.app.commands import Command, Commands
from minesweeper.app.help.pointing import point_out
from minesweeper.app.modes.mode import Mode
from minesweeper.app.view import Button, Buttons, Place
from minesweeper.coach.replies import Remark, Reply
from minesweeper.wording.pointing import ByPlace


class Exercise(Mode):
    name = "exercise"
    place = Place.LEARN
    is_done = False

    @abstractmethod
    def show_way(self) -> None: ...

    @abstractmethod
    def go_on(self) -> None: ...

    def buttons(self) -> Buttons:
        return {
            **dict.fromkeys([Command.LEARN, Command.SHOW_ME, Command.CLOSE], Button()),
            Command.NEXT_EXERCISE: Button(is_main=self.is_done),
            Command.FLAG_MODE: Button(is_on=self.app.flag_mode),
        }

    def commands(self) -> Commands:
        return {
            **dict.fromkeys([Command.SHOW_ME, Command.HINT], self.show_way),
            **dict.fromkeys([Command.NEXT_EXERCISE, Command.NEW_GAME], self.go_on),
        }

    def show_reply(self, reply: Reply, sentence: Callable[[ByPlace], str]) -> None:
        self.is_done |= reply.remark is Remark.DONE
        self.app.annotations.drop_message()
        self.annotation = point_out(self.app, reply.marks, sentence, reply.odds)
