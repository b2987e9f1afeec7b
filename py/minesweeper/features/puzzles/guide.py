"""Chooses what is written under a puzzle, so that each thing is explained where it is first met."""

from contextlib import suppress
from functools import lru_cache

from minesweeper.app import App
from minesweeper.app.pointing import marking
from minesweeper.app.view import Annotation, Note
from minesweeper.coach.marks import rings_of
from minesweeper.features.puzzles import words
from minesweeper.features.puzzles.progress import Progress, Source
from minesweeper.features.puzzles.sitting import Sitting
from minesweeper.jobs import finish
from minesweeper.puzzles.course import Chapter
from minesweeper.puzzles.links import from_code
from minesweeper.puzzles.reasons import smallest_step
from minesweeper.records import UnreadableError
from minesweeper.rules import Position, Shape
from minesweeper.solver.answers import Proof
from minesweeper.wording import hints, labels
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.pointing import ByMark, ByPlace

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

    def annotation(self) -> Annotation:
        step = self._first_step()
        rings = marking(self._app, rings_of(step), reveal=False)
        return rings._replace(note=Note(self._text(step, ByMark)))

    def spoken(self) -> str:
        return self._text(self._first_step(), ByPlace)

    def _first_step(self) -> Proof | None:
        """Return the step with which a chapter begins, until the player has made a start."""
        sitting, attempt = self._sitting, self._sitting.attempt
        if not sitting.stop or sitting.stop.number > 1 or attempt.opened:
            return None
        step = _step_from(sitting.start)
        return step if step and (step.safe or attempt.flags.bit_count() < len(step.mines)) else None

    def _text(self, step: Proof | None, pointing: type[ByPlace]) -> str:
        app, sitting, stop = self._app, self._sitting, self._sitting.stop
        position, touch, attempt = sitting.position, app.screen.is_touch, sitting.attempt
        shape = labels.what_numbers_count(position.grid.shape)
        dot = words.dot() if sitting.shows_a_dot and self._with_dots < _PUZZLES_TO_LEARN else ""
        how = labels.controls(touch=touch, flag_mode=app.stance.flag_mode).splitlines()[0]
        if stop and (stop.chapter, stop.number) == (Chapter.SINGLES, 1):  # It is taught by steps.
            if attempt.opened:
                return sentences(words.third_step(), words.rule())
            has_flags = attempt.flags.bit_count() > 1
            return sentences(
                words.second_step() if has_flags else words.first_step(), words.rule(), how
            )
        is_early = stop and stop.number <= _PUZZLES_TO_LEARN
        idea = words.CHAPTERS[stop.chapter].idea() if stop and is_early else ""
        look = hints.where_to_look(step, pointing(sitting.start, app.facing)) if step else ""
        if not (self._solved or attempt.opened):
            if idea:  # The card has no room for more, so there the rings speak for themselves.
                return sentences(idea, look if pointing is ByPlace else "", words.rule(), how)
            return sentences(words.goal(), words.rule(), shape or words.numbers(), dot, how)
        if position.mines_left == 0:
            return words.all_flagged()
        if idea:
            light = words.light_tip(touch=touch) if position.grid.shape is Shape.KNIGHT else ""
            return sentences(idea, look or dot, light)
        if sitting.source in (Source.LINK, Source.POSED) and not attempt.opened:
            return sentences(words.goal(), words.rule(), shape, dot)
        return sentences(shape, dot, "" if shape and dot else self._tip())

    def _tip(self) -> str:
        app, attempt = self._app, self._sitting.attempt
        tips = words.tips(
            touch=app.screen.is_touch,
            has_pencil=not app.host.is_compact,
            compares=self._sitting.puzzle.depth > 1,
            may_be_stuck=not (attempt.opened or attempt.flags or attempt.hints),
        )
        return tips[max(self._solved - _PUZZLES_TO_LEARN, 0) % len(tips)]


@lru_cache(maxsize=1)
def _step_from(start: Position) -> Proof | None:
    return finish(smallest_step(start, 0))
