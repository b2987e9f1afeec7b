"""What the Puzzles place says."""

from typing import NamedTuple

from minesweeper.app.view import Result
from minesweeper.features.puzzles.attempt import Attempt, Medal
from minesweeper.features.puzzles.course import Stop
from minesweeper.features.puzzles.moves import Slip
from minesweeper.features.puzzles.pace import CLEAN_TO_CLIMB, Pace
from minesweeper.features.puzzles.progress import Source
from minesweeper.puzzles.course import Chapter
from minesweeper.rules import Board, Shape
from minesweeper.wording import errors, labels
from minesweeper.wording.catalogue import (
    Phrase,
    _,
    if_any,
    ngettext,
    number,
    phrase,
    phrase_about,
    plural,
    sentences,
    series,
)
from minesweeper.wording.hints import where_to_look
from minesweeper.wording.pointing import MINE, ByPlace


class ChapterText(NamedTuple):
    title: Phrase
    line: Phrase
    idea: Phrase
    """What its page says, and its first puzzles too."""


CHAPTERS = {
    Chapter.SINGLES: ChapterText(
        phrase("First steps"),
        phrase("One number at a time"),
        phrase(
            "A number counts the mines around it. If it has just enough hidden cells, "
            "they’re mines. Once it has its mines, the rest are safe."
        ),
    ),
    Chapter.PAIRS: ChapterText(
        phrase("Two at a time"),
        phrase("Compare neighbours"),
        phrase(
            "A 2 can share only one mine with a 1, so its other mine is where the 1 doesn’t reach."
        ),
    ),
    Chapter.COUNT: ChapterText(
        phrase("The last mines"),
        phrase("Use the mine count"),
        phrase(
            "The counter above the board is a clue too. If the numbers need all the mines "
            "that are left, every other cell is safe."
        ),
    ),
    Chapter.CHAINS: ChapterText(
        phrase("Chains"),
        phrase("Three clues together"),
        phrase(
            "Some steps take three clues. Suppose a cell is a mine, and follow it from number "
            "to number. If one breaks, the cell is safe."
        ),
    ),
    Chapter.HEX: ChapterText(
        phrase("Hexagons"),
        phrase("Six neighbours each"),
        phrase("A number counts the mines in the six cells around it."),
    ),
    Chapter.WRAP: ChapterText(
        phrase("Wrapped edges"),
        phrase("No walls, no corners"),
        phrase(
            "The edges are joined: left to right, and top to bottom. "
            "A number at an edge counts cells on the far side too."
        ),
    ),
    Chapter.KNIGHT: ChapterText(
        phrase("Knight’s move"),
        phrase("Numbers count by jumps"),
        phrase(
            "A number counts the mines a knight’s move away: two cells one way, then one "
            "to the side."
        ),
    ),
    Chapter.DEEP: ChapterText(
        phrase("Deep water"),
        phrase("Four and five clues at once"),
        phrase(
            "The hardest steps take four or five clues, and the mine count can be one of them. "
            "Try things out with the pencil."
        ),
    ),
}
_STANDINGS = {
    Medal.NONE: phrase("unsolved"),
    Medal.SOLVED: phrase("solved"),
    Medal.CLEAN: phrase("solved cleanly"),
}

title = phrase("Puzzles")
next_for_you = phrase("Next for you")
start = phrase("Start")
go_on = phrase("Continue")
play = phrase("Play")
posed = phrase("This page’s puzzle")
half_done = phrase("Half done")
endless = phrase("Endless")
endless_line = phrase("A new puzzle each time")
shape = phrase("Shape")
depth = phrase("Depth")
depth_of = phrase_about("Depth {depth}")
pace_rule = phrase(
    "Three clean solves in a row take you deeper. "
    "Three slips or hints in one puzzle take you a step back."
)
making = phrase("Making a puzzle…")
not_made = phrase("That one didn’t work out. Please try again.")
all_chapters = phrase("All chapters")
back_to_the_list = phrase("Back to the list")
key_to_solved = phrase("Solved")
key_to_clean = phrase("Clean: no slip, no hint")
clean_tally = plural("{count} cleanly", "{count} cleanly")

titled = phrase_about("{title}.")
goal = phrase("Open every safe cell.")
rule = phrase("Only proven cells open: a guess is a slip.")
numbers = phrase("A number counts the mines around it, corners too.")
first_step = phrase(
    "A number counts the mines around it. Find a 2 with just two hidden cells, and flag them both."
)
second_step = phrase("Now find a number that has all its flags. Its other cells are safe to open.")
third_step = phrase("That’s it! Go on until every safe cell is open. You never need to guess.")
dot = phrase("A dot is safe, but gives no clue.")
all_flagged = phrase("That’s a flag for every mine. If they’re right, open the rest to finish.")
turned_round = phrase("The same puzzle, turned round, so you’ll have to work it out afresh.")
moved_on = phrase("You’ve played on in another tab, so here’s where you got to.")
not_in_a_puzzle = phrase("That doesn’t work in a puzzle.")
slip_put_away = phrase("Back to the puzzle. Nothing was opened.")
slips = plural("{count} slip", "{count} slips")
hints = plural("{count} hint", "{count} hints")

solved = phrase("Solved!")
solved_cleanly = phrase("Solved cleanly!")
is_solved = phrase("This puzzle is solved. Press N to go on.")
key_to_go_on = phrase("Press N to go on.")
chapter_done = phrase("You’ve solved the whole chapter!")
course_done = phrase("You’ve solved the whole course!")
onward = phrase("Next")
more = phrase("More puzzles")
try_for_clean = phrase("Try for clean")
link = phrase("A link to this puzzle")
link_line = phrase("A friend starts from the beginning")


def name(source: Source, stop: Stop | None = None) -> str:
    if stop:
        return _("{chapter}, {number}", chapter=CHAPTERS[stop.chapter].title(), number=stop.number)
    return endless() if source is Source.ENDLESS else _("Puzzle")


def shape_name(of: Shape) -> str:
    return labels.shape_name(of) or _("Squares")


def board(of: Board) -> str:
    return series([shape_name(of.shape), labels.board_summary(of)])


def tile(place: int, medal: Medal, *, is_half_done: bool) -> str:
    """Return what a screen reader calls a puzzle's button."""
    standing = _("half done") if is_half_done and not medal else _STANDINGS[medal]()
    return series([_("Puzzle {number}", number=place), standing])


def depth_meaning(clues: int) -> str:
    if clues == 1:
        return _("One number at a time is enough.")
    return ngettext(
        "The hardest step takes {count} clue.",
        "The hardest step takes {count} clues at once.",
        clues,
    )


def light_tip(*, touch: bool) -> str:
    if touch:
        return _("Hold a number to light up its cells. Hold another to compare them.")
    return _("Right-click a number to keep its cells lit, and another to compare them.")


def tips(*, touch: bool, has_pencil: bool, compares: bool, may_be_stuck: bool) -> list[str]:
    """Return the tips, in the order in which a new player needs them."""
    if touch:
        number_tip = _("Tap a number to flag or open its cells, once it leaves no choice.")
    else:
        number_tip = _("Click a number to flag or open its cells, once it leaves no choice.")
    stuck = _("Stuck? A hint shows which clues to use, and leaves the thinking to you.")
    return [
        number_tip,
        number_tip,
        _("There’s always a cell that you can prove. A guess is a slip, even a lucky one."),
        *[light_tip(touch=touch)] * compares,
        stuck if may_be_stuck else number_tip,
        *[_("Try an idea with the pencil: it shows which numbers that breaks.")] * has_pencil,
    ]


def slip_heading(made: Slip) -> str:
    return _("That has to be a mine") if made.proof else _("That could be a mine")


def slip(point: ByPlace, made: Slip, *, by_number: bool, touch: bool) -> str:
    layout = _("The mines could lie like this, and every number would still be right.")
    return sentences(
        _("That number has a flag that isn’t proven.") if by_number else "",
        where_to_look(made.proof, point) if made.proof else layout,
        _("Tap the board to go on.") if touch else _("Click the board to go on."),
    )


def slip_spoken(point: ByPlace, made: Slip) -> str:
    cell = point.cells([made.cell], MINE)
    if made.proof:
        return sentences(
            _("A slip: {cell} has to be a mine, so it stays shut.", cell=cell),
            where_to_look(made.proof, point),
            _("Your next move only goes back to the puzzle."),
        )
    others = sorted(made.mines - {made.cell})
    others.sort(key=lambda other: point.position.grid.distance(other, made.cell))
    return sentences(
        _("A slip: {cell} could be a mine, so it stays shut.", cell=cell),
        _("Your next move only goes back to the puzzle."),
        if_any(
            "The other mine could be at {cells}.",
            "The other mines could be at {cells}.",
            len(others),
            cells=point.cells(others, MINE, most=len(others)),
        ),
    )


def trouble(slipped: int, hinted: int) -> str:
    return _("{slips} and {hints}.", slips=slips(slipped), hints=hints(hinted))


def trouble_figures(slipped: int, hinted: int) -> list[tuple[str, str]]:
    return [
        (number(slipped), ngettext("slip", "slips", slipped)),
        (number(hinted), ngettext("hint", "hints", hinted)),
    ]


def chapter_figure(count: int, total: int) -> tuple[str, str]:
    return f"{count}/{total}", _("in this chapter")


def depth_figure(clues: int) -> tuple[str, str]:
    return number(clues), _("depth")


def spoken(result: Result, attempt: Attempt) -> str:
    return sentences(result.heading, trouble(attempt.slips, attempt.hints), *result.remarks)


def pace_changed(before: Pace, after: Pace) -> str:
    """Say what a solved endless puzzle has done to the depth of the next."""
    if after.depth > before.depth:
        return _("Three clean in a row! On to depth {depth}.", depth=after.depth)
    if after.depth < before.depth:
        return _("That was a tough one. Next is depth {depth}.", depth=after.depth)
    if not after.run:
        return ""
    return ngettext(
        "{count} more clean solve takes you deeper.",
        "{count} more clean solves take you deeper.",
        CLEAN_TO_CLIMB - after.run,
    )


def cannot_pose(error: ValueError) -> str:
    return sentences(_("Couldn’t open this page’s puzzle."), errors.explain(error))


def restored(count: int) -> str:
    return if_any(
        "Added your progress in {count} puzzle.",
        "Added your progress in {count} puzzles.",
        count,
    )


def tally(*, solved: int, total: int) -> str:
    return _("{solved} of {total} solved", solved=solved, total=total)
