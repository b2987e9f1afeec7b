"""The card of a solved puzzle."""

from minesweeper.app import App
from minesweeper.app.view import Result
from minesweeper.features.puzzles import words
from minesweeper.features.puzzles.attempt import Medal
from minesweeper.features.puzzles.course import medals, next_unsolved
from minesweeper.features.puzzles.progress import Progress, Source
from minesweeper.features.puzzles.sitting import Sitting


def result_of(app: App, sitting: Sitting, news: str = "") -> Result:
    """Return the result of a solved sitting. Any `news` is its remark."""
    attempt = sitting.attempt
    standing = words.depth_figure(sitting.puzzle.depth)
    if sitting.stop:
        attempts = app.the(Progress).attempts(Source.COURSE)
        won = medals(sitting.stop.chapter, attempts).values()
        standing = words.chapter_figure(sum(map(bool, won)), len(won))
        if all(won):
            news = words.chapter_done() if next_unsolved(attempts) else words.course_done()
    key = "" if app.screen.is_touch or app.host.is_compact else words.key_to_go_on()
    return Result(
        words.solved_cleanly() if attempt.medal is Medal.CLEAN else words.solved(),
        (standing, *words.trouble_figures(attempt.slips, attempt.hints)),
        remarks=tuple(filter(None, [news, key])),
    )
