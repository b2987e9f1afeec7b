"""The dialog that lists lessons and drills."""

from contextlib import ExitStack

from minesweeper.browser.coach.drills import Drills
from minesweeper.browser.coach.lessons import Lessons
from minesweeper.browser.controller import Controller
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Event, listen
from minesweeper.browser.extras.build import item
from minesweeper.browser.extras.progress_store import stored_progress
from minesweeper.play.commands import Command
from minesweeper.solver.answers import Technique
from minesweeper.wording import lessons as words


class LearnDialog:
    def __init__(
        self, owner: ExitStack, controller: Controller, lessons: Lessons, drills: Drills
    ) -> None:
        self._lessons, self._drills = lessons, drills
        self._dialog = Dialog(owner, controller, "learn")
        controller.commands[Command.LEARN] = self._open
        listen(owner, self._dialog.element, "click", self._pick)

    def _open(self) -> None:
        progress = stored_progress()
        self._dialog.find(".lessons").replaceChildren(
            *(
                item(
                    text.title(),
                    words.lesson_is_done() * (name in progress.lessons),
                    name="lesson",
                    value=name,
                )
                for name, text in words.LESSONS.items()
            )
        )
        self._dialog.find(".drills").replaceChildren(
            item(words.my_mistakes(), words.mistakes_waiting(progress), name="drill"),
            *(
                item(title(), words.drill_line(progress, pattern), name="drill", value=pattern.name)
                for pattern, title in words.PATTERNS.items()
            ),
        )
        self._dialog.open()

    def _pick(self, event: Event) -> None:
        if button := event.target.closest("button[name]"):
            self._dialog.close()
            if button.name == "lesson":
                self._lessons.start(button.value)
            else:
                self._drills.start(Technique[button.value] if button.value else None)
