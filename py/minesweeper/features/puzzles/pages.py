"""The page of chapters and endless puzzles, and the page of one chapter."""

from collections.abc import Iterator
from contextlib import suppress
from operator import itemgetter
from typing import NamedTuple

from minesweeper.app import App, Button, Buttons, Handlers, Item, Page, commands
from minesweeper.app.events import Cue
from minesweeper.features import puzzles
from minesweeper.features.puzzles import words
from minesweeper.features.puzzles.attempt import Attempt, Medal
from minesweeper.features.puzzles.course import medals, next_unsolved, stops
from minesweeper.features.puzzles.pace import Pace
from minesweeper.features.puzzles.progress import PACE_KEY, Progress, Source
from minesweeper.features.puzzles.supply import Supply
from minesweeper.puzzles.course import Chapter
from minesweeper.puzzles.links import from_code
from minesweeper.records import UnreadableError
from minesweeper.rules import Shape

_MOST_LISTED = 4


class Overview(NamedTuple):
    up_next: Item
    invitation: str
    """The words on the button that leads to `up_next`."""
    medals: tuple[tuple[Medal, ...], ...]
    """Those of each chapter's puzzles."""
    half_done: tuple[Item, ...]
    """The latest puzzles from outside the course that wait to be finished."""
    pace: Pace


class Tile(NamedTuple):
    """The button of one puzzle in a chapter."""

    code: str
    medal: Medal
    is_half_done: bool
    size: str


class Contents(NamedTuple):
    chapter: Chapter
    tiles: tuple[Tile, ...]
    up_next: str
    """The code of the chapter's first unsolved puzzle, if it has one."""


class OverviewPage(Page):
    name, place, address = "puzzles", puzzles.PLACE, "#puzzles"
    panel: Overview | None = None

    def begin(self) -> None:
        progress = self.app.the(Progress)
        attempts = progress.attempts(Source.COURSE)
        waiting = [item for _, item in sorted(_half_done(progress), key=itemgetter(0))[::-1]]
        self.title = words.title()
        self.panel = Overview(
            *self._up_next(attempts),
            tuple(tuple(medals(chapter, attempts).values()) for chapter in Chapter),
            tuple(waiting[:_MOST_LISTED]),
            progress.pace,
        )
        self.app.the(Supply).prepare(progress.pace)

    def _up_next(self, attempts: dict[str, Attempt]) -> tuple[Item, str]:
        """Return the puzzle that was left half done, or else the next unsolved one after it."""
        if self.app.host.puzzle:
            return Item(words.posed(), words.next_for_you(), puzzles.PUZZLE), words.go_on()
        played = [code for code in attempts if code in stops()]
        last = max(played, key=lambda code: attempts[code].date_ms, default="")
        code = last if last and not attempts[last].is_solved else next_unsolved(attempts, last)
        if not code:
            return Item(words.endless(), words.course_done(), puzzles.ENDLESS), words.play()
        title = words.name(Source.COURSE, stops()[code])
        invitation = words.go_on() if last else words.start()
        return Item(title, words.next_for_you(), puzzles.PUZZLE, code), invitation

    def handlers(self) -> Handlers:
        yield puzzles.SHAPE.to(self._choose_shape)
        yield puzzles.DEPTH.to(self._choose_depth)

    def _choose_shape(self, name: str) -> None:
        progress = self.app.the(Progress)
        progress.change(PACE_KEY, progress.pace._replace(shape=Shape(name)))
        self.begin()

    def _choose_depth(self, figure: str) -> None:
        progress = self.app.the(Progress)
        if int(figure) != progress.pace.depth:
            progress.change(PACE_KEY, progress.pace._replace(depth=int(figure), run=0))
        self.begin()


def _half_done(progress: Progress) -> Iterator[tuple[int, Item]]:
    for source in (Source.ENDLESS, Source.LINK):
        for code, attempt in progress.attempts(source).items():
            if attempt.is_half_done:
                with suppress(UnreadableError):
                    board = words.board(from_code(code, depth=0).board)
                    yield attempt.date_ms, Item(words.name(source), board, puzzles.PUZZLE, code)


class ChapterPage(Page):
    name, place = "chapter", puzzles.PLACE
    panel: Contents | None = None

    def __init__(self, app: App, chapter: Chapter) -> None:
        super().__init__(app)
        self._chapter, self.address = chapter, puzzles.CHAPTER_LINK + chapter

    def begin(self) -> None:
        attempts = self.app.the(Progress).attempts(Source.COURSE)
        won = medals(self._chapter, attempts)

        def tile(code: str) -> Tile:
            grid, is_half_done = (
                stops()[code].puzzle.grid,
                attempts.get(code, Attempt()).is_half_done,
            )
            return Tile(code, won[code], is_half_done, f"{grid.width}×{grid.height}")

        up_next = next((code for code in won if not won[code]), "")
        self.title = words.CHAPTERS[self._chapter].title()
        self.panel = Contents(self._chapter, tuple(map(tile, won)), up_next)

    def buttons(self) -> Buttons:
        return {commands.CLOSE: Button(words.all_chapters())}

    def handlers(self) -> Handlers:
        yield commands.CLOSE.to(self._go_back)

    def _go_back(self) -> None:
        self.app.enter(OverviewPage(self.app))
        self.app.emit(Cue.WENT_BACK)
