"""Chooses what is written under a puzzle, so that each thing is explained where it is first met."""

from contextlib import suppress

from minesweeper.app import App
from minesweeper.features.puzzles import words
from minesweeper.features.puzzles.progress import Progress, Source
from minesweeper.features.puzzles.sitting import Sitting
from minesweeper.puzzles.course import Chapter
from minesweeper.puzzles.links import from_code
from minesweeper.records import UnreadableError
from minesweeper.wording import labels
from minesweeper.wording.catalogue import sentences

_PUZZLES_TO_LEARN = 3


class Guide:
    """Goes by the puzzles that the player has solved, on this device or in a backup."""

    def __init__(self, app: App, sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting
        self._solved = self._with_dots = 0
        for source in Source:
            for code, attempt in app.the(Progress).attempts(source).items():
                self._solved += bool(attempt.best)
                if attempt.best and self._with_dots < _PUZZLES_TO_LEARN:
                    with suppress(UnreadableError):
                        self._with_dots += bool(from_code(code, depth=0).silent)

    def text(self) -> str:
        app, sitting, stop = self._app, self._sitting, self._sitting.stop
        position, touch = sitting.position, app.screen.is_touch
        shape = labels.what_numbers_count(position.grid.shape)
        dot = words.dot() if sitting.shows_a_dot and self._with_dots < _PUZZLES_TO_LEARN else ""
        how = labels.controls(touch=touch, flag_mode=app.stance.flag_mode).splitlines()[0]
        if stop and (stop.chapter, stop.number) == (Chapter.SINGLES, 1):  # It is taught by steps.
            if sitting.attempt.opened:
                return words.third_step()
            has_flags = sitting.attempt.flags.bit_count() > 1
            return sentences(words.second_step() if has_flags else words.first_step(), how)
        idea = words.CHAPTERS[stop.chapter].idea() if stop and stop.number == 1 else ""
        if not (self._solved or sitting.attempt.opened):
            return sentences(words.goal(), idea or shape or words.numbers(), dot, how)
        if position.mines_left == 0:
            return words.all_flagged()
        if idea:
            return sentences(idea, dot)
        tips = words.tips(touch=touch, has_pencil=not app.host.is_compact)
        tip = tips[self._solved % len(tips)]
        return sentences(shape, dot, "" if shape and dot else tip)
