"""The messages of the lessons and the drills."""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.coach.checks import Fault, Objection
from minesweeper.coach.lessons import Lesson
from minesweeper.coach.replies import Remark, Reply
from minesweeper.features.learn.drills import Drill, Goal
from minesweeper.features.learn.progress import OWN_MISTAKES, Progress, Score
from minesweeper.solver.answers import Guess, Proof, Technique
from minesweeper.wording import hints
from minesweeper.wording.catalogue import (
    Phrase,
    _,
    decimal,
    if_any,
    ngettext,
    number,
    phrase,
    sentences,
    series,
)
from minesweeper.wording.cells import chance, seconds
from minesweeper.wording.coaching import better_guess, nudge
from minesweeper.wording.pointing import ByMark, ByPlace, drawn


class LessonText(NamedTuple):
    title: Phrase
    idea: Phrase
    task: Callable[[], str]
    moral: Phrase


_ONE, _TWO = drawn("1"), drawn("2")
PATTERNS = {
    Technique.ONE_NUMBER: phrase("Counting"),
    Technique.ONE_ONE: phrase("One beside one"),
    Technique.ONE_TWO: phrase("One beside two"),
    Technique.ONE_TWO_ONE: phrase("One, two, one"),
    Technique.ONE_TWO_TWO_ONE: phrase("One, two, two, one"),
    Technique.TWO_NUMBERS: phrase("Two at a time"),
    Technique.CHAIN: phrase("A chain of numbers"),
    Technique.MINE_COUNT: phrase("The last mines"),
}
# A board may be shown turned, so no lesson speaks of left, right, rows or columns.
LESSONS = {
    "basics": LessonText(
        phrase("How to play"),
        phrase("Numbers count mines"),
        phrase("Each one says how many mines it touches, corners too."),
        phrase("Open every safe cell and you win. That’s the whole game! Flags are just notes."),
    ),
    "counting": LessonText(
        PATTERNS[Technique.ONE_NUMBER],
        phrase("Count the hidden cells"),
        lambda: _(
            "The corner {two} touches just two hidden cells. Flag both, "
            "then open the other {two}’s last cell.",
            two=_TWO,
        ),
        phrase("Once a number has all its mines, its other cells are safe."),
    ),
    "chording": LessonText(
        phrase("Open many at once"),
        phrase("Here’s a shortcut"),
        lambda: _(
            "The {one} has its flag, so its other cells are safe. Open them in one go.", one=_ONE
        ),
        phrase("Players call that a chord. It trusts your flags, so a wrong one loses the game."),
    ),
    "1-1": LessonText(
        PATTERNS[Technique.ONE_ONE],
        phrase("Two 1s share a mine"),
        lambda: _(
            "The corner {one} has a mine in one of its two hidden cells. "
            "The next {one} touches both, so open its third.",
            one=_ONE,
        ),
        phrase("When two 1s start at an edge, the third cell along is safe. That’s a 1-1."),
    ),
    "1-2": LessonText(
        PATTERNS[Technique.ONE_TWO],
        phrase("The 2 needs one more"),
        lambda: _(
            "The {one} and the {two} share two hidden cells, which can hold only one mine. "
            "Flag the cell past the {two}, and open the one past the {one}.",
            one=_ONE,
            two=_TWO,
        ),
        phrase("That’s a 1-2: the cell past the 2 is a mine, and the cell past the 1 is safe."),
    ),
    "1-2-1": LessonText(
        PATTERNS[Technique.ONE_TWO_ONE],
        phrase("Use the trick twice"),
        phrase(
            "It’s a 1-2 from each side. The ringed numbers touch five hidden cells: "
            "flag the two mines, and open the rest."
        ),
        phrase("In a 1-2-1, the mines lie straight across from the 1s."),
    ),
    "1-2-2": LessonText(
        phrase("One, two, two"),
        phrase("Spot the 1 beside a 2"),
        lambda: _(
            "Start with the {one} and the {two} next to it. Flag the hidden cell past that {two}, "
            "and open the one past the {one}.",
            one=_ONE,
            two=_TWO,
        ),
        phrase("A mine lies straight across from the far 2. The cell past the 1 is safe."),
    ),
    "1-2-2-1": LessonText(
        PATTERNS[Technique.ONE_TWO_TWO_ONE],
        phrase("Work from each end"),
        phrase(
            "It’s a 1-2 from each end. The ringed numbers touch six hidden cells: "
            "flag the two mines, and open the rest."
        ),
        phrase("In a 1-2-2-1, the mines lie straight across from the 2s."),
    ),
    "subtracting": LessonText(
        phrase("Patterns in disguise"),
        phrase("Take away the flag"),
        phrase(
            "Each ringed number touches the flag, so take 1 from each. "
            "Flag their two other mines, and open their three safe cells."
        ),
        phrase("That 2-3-2 was a 1-2-1 in disguise. Always take away the mines you know."),
    ),
    "mine-count": LessonText(
        PATTERNS[Technique.MINE_COUNT],
        phrase("Check the counter"),
        phrase(
            "The mine counter says just one is left. It has to touch the 1, "
            "so open the two hidden cells that don’t."
        ),
        phrase("When the numbers need all the mines that are left, every other cell is safe."),
    ),
    "guessing": LessonText(
        phrase("A good guess"),
        phrase("Pick the lower risk"),
        phrase(
            "Nothing is sure here. Each ringed number touches eight hidden cells. "
            "Open one where a mine is least likely."
        ),
        phrase(
            "Around the 1, one cell in eight is a mine. Around the 3, three are. "
            "Guess only when you’re stuck."
        ),
    ),
}
title = phrase("Learn")
start = phrase("Start")
go_on = phrase("Continue")
practise = phrase("Practise")
done = phrase("Done")
all_done = phrase("You’ve done every lesson")
next_lesson = phrase("Next lesson")
all_lessons = phrase("All lessons")
back_to_game = phrase("Play your game")
finding = phrase("Finding a board…")
my_mistakes = phrase("My mistakes")
no_mistakes = phrase("Nothing to practise: your recent games have no mistakes left to solve.")
no_such_lesson = phrase("That lesson doesn’t exist. You’ll find them all under Learn.")
_HEADLINES = {
    Remark.WAY: phrase("Here’s how"),
    Remark.RIGHT: phrase("That’s right"),
    Remark.DONE: phrase("Well done!"),
    Remark.ALREADY_DONE: phrase("Well done!"),
    Remark.OBJECTION: phrase("Not that one"),
    Remark.KEEP_THE_FLAG: phrase("Keep that flag"),
    Remark.USE_A_CHORD: phrase("There’s a quicker way"),
    Remark.FAIR_GUESS: phrase("No need to guess yet"),
    Remark.BESIDE_THE_POINT: phrase("True, but there’s more"),
}
_REMARKS = {
    Remark.ALREADY_DONE: phrase("You’ve solved this one. Ready for another?"),
    Remark.IDLE: phrase("Open a hidden cell, or flag one."),
    Remark.KEEP_THE_FLAG: phrase("There has to be a mine under it."),
    Remark.USE_A_CHORD: phrase("That cell is safe, but you can open them all at once."),
    Remark.FAIR_GUESS: phrase(
        "That’s a fair guess, but there’s a sure move first. Can you find it?"
    ),
    Remark.BESIDE_THE_POINT: phrase("That’s not the move you missed."),
}
_GOALS = {
    Goal.ANY_MOVE: phrase("Find one sure move"),
    Goal.SAFE_CELL: phrase("Find the safe cell"),
    Goal.THE_MINE: phrase("Find the mine"),
}


def lesson_number(name: str) -> str:
    parts = {"number": number(list(LESSONS).index(name) + 1), "total": number(len(LESSONS))}
    return _("Lesson {number} of {total}", **parts)


def lesson_headline(lesson: Lesson, reply: Reply) -> str:
    return _HEADLINES.get(reply.remark, LESSONS[lesson.name].idea)()


def drill_headline(drill: Drill, reply: Reply) -> str:
    return _HEADLINES.get(reply.remark, _GOALS[drill.goal])()


def lesson_reply(
    lesson: Lesson, reply: Reply, point: ByPlace, *, touch: bool, flag_mode: bool, flag_key: str
) -> str:
    """Answer a move in a lesson. The text refers to `reply.marks`."""
    text = LESSONS[lesson.name]
    if reply.objection:
        return objection(reply.objection, point)
    if reply.remark is Remark.DONE:
        return text.moral()
    if lesson.name == "chording":
        how = (
            _("Tap the {one} itself.", one=_ONE)
            if touch
            else _("Click the {one} itself.", one=_ONE)
        )
    else:
        flags = reply.answer.mines if isinstance(reply.answer, Proof) else lesson.to_flag
        how = _how_to(flag=bool(flags), touch=touch, flag_mode=flag_mode, key=flag_key)
    way = hints.explain(reply.answer, point) if reply.answer else ""
    match reply.remark:
        case Remark.TASK if lesson.is_guided:
            return sentences(text.task(), way, how)
        case Remark.TASK | Remark.IDLE:
            return sentences(text.task(), how, _rings(lesson, point))
        case Remark.WAY:
            return sentences(way, how)
        case Remark.RIGHT:
            return sentences(way or _still_to_do(lesson), how)
        case Remark.KEEP_THE_FLAG:
            return sentences(_REMARKS[reply.remark](), _still_to_do(lesson))
    return sentences(_REMARKS[reply.remark](), how)


def _how_to(*, flag: bool, touch: bool, flag_mode: bool, key: str) -> str:
    if flag and flag_mode:
        return _("Tap to flag.") if touch else _("Click to flag.")
    if flag and touch:
        return _("Hold to flag.")
    if flag:
        return _("Right-click or press {key} to flag.", key=key)
    if flag_mode:
        return _("Hold to open.") if touch else _("Right-click to open.")
    return _("Tap to open.") if touch else _("Click to open.")


def _rings(lesson: Lesson, point: ByPlace) -> str:
    """Name the ringed numbers, for a player who cannot see the rings."""
    if isinstance(point, ByMark) or not lesson.ringed:
        return ""
    return _("Ringed: {numbers}.", numbers=point.numbers(lesson.ringed))


def _still_to_do(lesson: Lesson) -> str:
    mines, safe = len(lesson.to_flag), len(lesson.to_open)
    return sentences(
        if_any("Flag {count} more mine.", "Flag {count} more mines.", mines),
        if_any("Open {count} more cell.", "Open {count} more cells.", safe),
    )


def unknown_on_page(name: str) -> str:
    return _("This page asks for the lesson “{name}”, which does not exist.", name=name[:40])


def drill_reply(drill: Drill, reply: Reply, point: ByPlace, time_ms: int = 0) -> str:
    """Answer a move made `time_ms` into a drill. The text refers to `reply.marks`."""
    if reply.objection:
        return objection(reply.objection, point)
    match reply.remark:
        case Remark.TASK:
            origin = (
                _("This is from one of your games, turned or mirrored.") if drill.mistake else ""
            )
            return sentences(origin, _drill_task(drill, point))
        case Remark.WAY:
            return hints.explain(drill.proof, point)
        case Remark.DONE if drill.first_try:
            return _("You got it in {seconds} s.", seconds=decimal(time_ms / 1000, 1))
        case Remark.DONE:
            return _("That’s the one. Try another on your own?")
        case Remark.BESIDE_THE_POINT:
            return sentences(_REMARKS[reply.remark](), _drill_task(drill, point))
    return _REMARKS[reply.remark]()


def _drill_task(drill: Drill, point: ByPlace) -> str:
    match drill.goal:
        case Goal.ANY_MOVE:
            return _("Open a cell that has to be safe, or flag one that has to be a mine.")
        case Goal.SAFE_CELL:
            return _("You guessed here, but you didn’t need to. Open a safe cell.")
        case Goal.THE_MINE:
            return sentences(
                _("Flag the mine that you opened."), hints.where_to_look(drill.proof, point)
            )


def drill_line(progress: Progress, technique: Technique) -> str:
    return series(_score_parts(progress.score(technique.name.lower())))


def mistakes_line(progress: Progress) -> str:
    parts = _score_parts(progress.score(OWN_MISTAKES))
    if count := len(progress.mistakes):
        parts.append(ngettext("{count} to solve", "{count} to solve", count))
    return series(parts) or _("From your own games")


def tally(score: Score) -> str:
    """Say how many tries were right at once, or nothing before the first."""
    parts = {"rights": number(score.rights), "tries": number(score.tries)}
    return _("{rights} of {tries} right", **parts) if score.tries else ""


def _score_parts(score: Score) -> list[str]:
    mean_time = seconds(score.total_ms / score.rights, 1) if score.rights else ""
    return list(filter(None, [tally(score), mean_time]))


def objection(against: Objection, point: ByPlace) -> str:
    """Say why a move is refused, with the proof. The text refers to `against.marks`."""
    match against.fault, against.evidence:
        case Fault.OPENS_A_MINE, Proof() as proof:
            return sentences(_("That’s a mine."), hints.explain(proof, point))
        case Fault.FLAGS_A_SAFE_CELL, Proof() as proof:
            return sentences(_("That cell is safe."), hints.explain(proof, point))
        case Fault.WEAKER_GUESS, Guess() as guess:
            risk = _("The risk there is {risk}.", risk=chance(against.risk))
            return sentences(risk, better_guess(guess, against.risk, point))
    return nudge(against, point)
