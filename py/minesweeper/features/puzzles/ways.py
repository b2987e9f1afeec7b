"""The ways into the place: its pages, a puzzle's link, the page's attribute, and Endless."""

from contextlib import suppress

from minesweeper.app import App, GiveUp, handles, hooks
from minesweeper.features import puzzles
from minesweeper.features.puzzles import words
from minesweeper.features.puzzles.attempt import Attempt
from minesweeper.features.puzzles.course import stops
from minesweeper.features.puzzles.pages import ChapterPage, OverviewPage
from minesweeper.features.puzzles.playing import PuzzleMode
from minesweeper.features.puzzles.progress import Progress, Source
from minesweeper.features.puzzles.sitting import Sitting
from minesweeper.features.puzzles.supply import Supply
from minesweeper.puzzles.course import Chapter
from minesweeper.puzzles.links import PREFIX, puzzle_code, reading_puzzle
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.records import UnreadableError
from minesweeper.wording import errors, saved_games

handles(puzzles.PUZZLES)(lambda app: app.enter(OverviewPage(app)))
handles(puzzles.ENDLESS)(lambda app, _: app.start_opening(_deal(app)))


@handles(puzzles.CHAPTER)
def _open_chapter(app: App, name_or_link: str) -> None:
    """Open a chapter's page, or for a name that is none of them the list of all."""
    name = name_or_link.removeprefix(puzzles.CHAPTER_LINK)
    app.enter(ChapterPage(app, Chapter(name)) if name in list(Chapter) else OverviewPage(app))


@handles(puzzles.PUZZLE)
def _open_puzzle(app: App, link: str) -> None:
    """Play the puzzle of a link or a code, or with neither the one that the page poses."""
    if stop := stops().get(link.removeprefix(PREFIX)):
        _sit_down(app, Source.COURSE, stop.puzzle)
    else:
        app.start_opening(_follow(app, link) if link else _show_posed(app, True))


def _sit_down(app: App, source: Source, puzzle: Puzzle, *, takes_focus: bool = True) -> None:
    app.enter(PuzzleMode(app, Sitting(app, source, puzzle)), takes_focus=takes_focus)


async def _follow(app: App, link: str) -> None:
    try:
        puzzle = await app.work_on(saved_games.opening(), reading_puzzle(link))
    except UnreadableError as error:
        raise GiveUp(errors.cannot_open_link(error)) from None
    code = puzzle_code(puzzle)
    is_endless = app.the(Progress).get(Attempt, Source.ENDLESS.key(code)).date_ms
    source = Source.COURSE if code in stops() else Source.ENDLESS if is_endless else Source.LINK
    _sit_down(app, source, puzzle)


async def _deal(app: App) -> None:
    progress = app.the(Progress)
    puzzle = await app.the(Supply).take(progress.pace)
    key = Source.ENDLESS.key(puzzle_code(puzzle))
    progress.change(key, Attempt())  # So that its address still leads to Endless after a reload.
    _sit_down(app, Source.ENDLESS, puzzle)


class _Posed:
    """The page's puzzle, which is read once: measuring its depth can take a moment."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._read: dict[str, Puzzle] = {}

    async def read(self) -> Puzzle:
        if (link := self._app.host.puzzle) not in self._read:
            self._read = {link: await self._app.think(reading_puzzle(link))}
        return self._read[link]


@handles(hooks.READ_PUZZLE)
async def _read_posed(app: App) -> None:
    with suppress(UnreadableError):  # Showing it will say why.
        await app.the(_Posed).read()


@handles(hooks.SHOW_PUZZLE)
async def _show_posed(app: App, takes_focus: bool) -> None:
    try:
        puzzle = await app.the(_Posed).read()
    except UnreadableError as error:
        raise GiveUp(words.cannot_pose(error)) from None
    _sit_down(app, Source.POSED, puzzle, takes_focus=takes_focus)
