"""The messages of the lessons and the drills."""

from typing import NamedTuple

from minesweeper.coach.checks import Fault, Objection
from minesweeper.coach.lessons import Lesson
from minesweeper.coach.replies import Remark, Reply
from minesweeper.features.learn.drills import Drill, Goal
from minesweeper.features.learn.progress import OWN_MISTAKES, Progress, Score
from minesweeper.solver.answers import Guess, Proof, Technique
from minesweeper.wording import figures, hints
from minesweeper.wording.catalogue import (
    Phrase,
    _,
    decimal,
    if_any,
    ngettext,
    number,
    phrase,
    phrase_about,
    sentences,
    series,
)
from minesweeper.wording.cells import chance, seconds
from minesweeper.wording.coaching import better_guess, nudge
from minesweeper.wording.pointing import ByMark, ByPlace, capitalised
from minesweeper.wording.tables import TextTable


class LessonText(NamedTuple):
    title: Phrase
    task: Phrase
    moral: Phrase


# A board may be shown turned, so no lesson speaks of left, right, rows or columns.
LESSONS = {
    "basics": LessonText(
        phrase("How to play"),
        phrase("Open all but the mines. A number counts the mines touching it, corners too."),
        phrase("You win when every safe cell is open. A flag is just your note of a mine."),
    ),
    "counting": LessonText(
        phrase("Counting"),
        phrase(
            "One ringed 2 touches just two hidden cells, counting corners. Flag both. "
            "Then open the other 2's last cell."
        ),
        phrase("Once a number touches all its mines, its other cells are safe."),
    ),
    "chording": LessonText(
        phrase("Chording"),
        phrase("The ringed 1 touches a flag, so its other cells are safe. Open them all at once."),
        phrase("That is a chord. It trusts your flags, so a wrong one loses the game."),
    ),
    "1-1": LessonText(
        phrase("1-1"),
        phrase(
            "The corner 1 has a mine in one of its two hidden cells. The next 1 touches both, "
            "so open its third."
        ),
        phrase("Where two 1s start at an edge, the third cell along is safe."),
    ),
    "1-2": LessonText(
        phrase("1-2"),
        phrase(
            "The ringed 1 and 2 share two hidden cells, with one mine at most. "
            "Flag the 2's third cell, and open the 1's."
        ),
        phrase("The 2's other mine must be shared, and that is all the 1 can take."),
    ),
    "1-2-1": LessonText(
        phrase("1-2-1"),
        phrase(
            "This is a 1-2 from each side. The ringed numbers touch five hidden cells: "
            "flag the two mines, and open the rest."
        ),
        phrase("In a 1-2-1, the mines lie straight across from the 1s."),
    ),
    "1-2-2": LessonText(
        phrase("1-2-2"),
        phrase(
            "Start with the ringed 1 and the 2 beside it. Flag the hidden cell that touches "
            "that 2 but not the 1. Open the one that touches the 1 but not that 2."
        ),
        phrase("A mine lies straight across from the far 2. The cell past the 1 is safe."),
    ),
    "1-2-2-1": LessonText(
        phrase("1-2-2-1"),
        phrase(
            "This is a 1-2 from each end. The ringed numbers touch six hidden cells: "
            "flag the two mines, and open the rest."
        ),
        phrase("In a 1-2-2-1, the mines lie straight across from the 2s."),
    ),
    "subtracting": LessonText(
        phrase("Subtracting known mines"),
        phrase(
            "Each ringed number touches the flag, so take 1 from each. "
            "Flag their two other mines, and open their three safe cells."
        ),
        phrase("Less the flag, 2-3-2 was a 1-2-1. Always subtract known mines first."),
    ),
    "mine-count": LessonText(
        phrase("The mine count"),
        phrase(
            "The mine counter says one mine has no flag yet. It must touch the 1, "
            "so open the two hidden cells that do not."
        ),
        phrase("When the numbers need all the mines left, every other cell is safe."),
    ),
    "guessing": LessonText(
        phrase("Choosing a guess"),
        phrase(
            "No cell here is certain. Each ringed number touches eight hidden cells. "
            "Open one with the least chance of a mine."
        ),
        phrase(
            "By the 1, one cell in eight is a mine. By the 3, three are. Guess only when stuck."
        ),
    ),
}
PATTERNS = {
    Technique.ONE_NUMBER: phrase("One number"),
    Technique.ONE_ONE: phrase("1-1"),
    Technique.ONE_TWO: phrase("1-2"),
    Technique.ONE_TWO_ONE: phrase("1-2-1"),
    Technique.ONE_TWO_TWO_ONE: phrase("1-2-2-1"),
    Technique.TWO_NUMBERS: phrase("Two numbers"),
    Technique.CHAIN: phrase("A chain"),
    Technique.MINE_COUNT: phrase("The mine count"),
}
title = phrase("Learn")
finding = phrase("Finding a position…")
my_mistakes = phrase("My mistakes")
no_mistakes = phrase(
    "No missed deduction is waiting: your recent games have none, or you have solved them."
)
no_such_lesson = phrase("There is no such lesson; the menu lists them under Learn.")
lesson_is_done = phrase("Done ✓")
drill_title = phrase_about("Drill · {title}")
_REMARKS = {
    Remark.ALREADY_DONE: phrase("This one is done. Choose Next for another."),
    Remark.IDLE: phrase("Open a hidden cell, or flag one."),
    Remark.KEEP_THE_FLAG: phrase("That flag is on a proven mine, so it stays."),
    Remark.USE_A_CHORD: phrase("That cell is safe, but there is a quicker way."),
    Remark.FAIR_GUESS: phrase("That guess is fair, but a move can be proven first. Find it."),
    Remark.BESIDE_THE_POINT: phrase("That is proven, but it is not what you missed."),
}


def lesson_reply(
    lesson: Lesson, reply: Reply, point: ByPlace, *, touch: bool, flag_mode: bool
) -> str:
    """Answer a move in a lesson. The text refers to `reply.marks`."""
    text = LESSONS[lesson.name]
    if reply.objection:
        return objection(reply.objection, point)
    if reply.remark is Remark.DONE:
        return sentences(_("Well done."), text.moral())
    if lesson.name == "chording":
        how = _("Tap the ringed 1 itself.") if touch else _("Click the ringed 1 itself.")
    else:
        flags = reply.answer.mines if isinstance(reply.answer, Proof) else lesson.to_flag
        how = _how_to(flag=bool(flags), touch=touch, flag_mode=flag_mode)
    way = hints.explain(reply.answer, point) if reply.answer else ""
    match reply.remark:
        case Remark.TASK if lesson.is_guided:
            clue = point.numbers(reply.marks.clue)
            first_step = _("{number} touches just one hidden cell: a mine.", number=clue)
            return sentences(text.task(), capitalised(first_step), how)
        case Remark.TASK | Remark.IDLE:
            return sentences(text.task(), how, _rings(lesson, point))
        case Remark.WAY:
            return sentences(way, how)
        case Remark.RIGHT:
            return sentences(_("Right."), way or _still_to_do(lesson), how)
        case Remark.KEEP_THE_FLAG:
            return sentences(_REMARKS[reply.remark](), _still_to_do(lesson))
    return sentences(_REMARKS[reply.remark](), how)


def _how_to(*, flag: bool, touch: bool, flag_mode: bool) -> str:
    if flag and flag_mode:
        return _("Tap to flag.") if touch else _("Click to flag.")
    if flag:
        return _("Press and hold to flag.") if touch else _("Right-click or press F to flag.")
    if flag_mode:
        return _("Press and hold to open.") if touch else _("Right-click to open.")
    return _("Tap to open.") if touch else _("Click to open.")


def _rings(lesson: Lesson, point: ByPlace) -> str:
    """Name the ringed numbers, for a player who cannot see the rings."""
    if isinstance(point, ByMark) or not lesson.ringed:
        return ""
    return _("Ringed: {numbers}.", numbers=point.numbers(lesson.ringed))


def _still_to_do(lesson: Lesson) -> str:
    mines, safe = len(lesson.to_flag), len(lesson.to_open)
    return sentences(
        if_any("{count} mine is left to flag.", "{count} mines are left to flag.", mines),
        if_any("{count} cell is left to open.", "{count} cells are left to open.", safe),
    )


def unknown_on_page(name: str) -> str:
    return _("This page asks for the lesson “{name}”, which does not exist.", name=name[:40])


def drill_reply(drill: Drill, reply: Reply, point: ByPlace, time_ms: int = 0) -> str:
    """Answer a move made `time_ms` into a drill. The text refers to `reply.marks`."""
    if reply.objection:
        return objection(reply.objection, point)
    match reply.remark:
        case Remark.TASK:
            origin = _("From one of your games, turned or mirrored.") if drill.mistake else ""
            return sentences(origin, _drill_task(drill, point))
        case Remark.WAY:
            return hints.explain(drill.proof, point)
        case Remark.DONE if drill.first_try:
            return _("Right, in {seconds} s.", seconds=decimal(time_ms / 1000, 1))
        case Remark.DONE:
            return _("That is the one.")
        case Remark.BESIDE_THE_POINT:
            return sentences(_REMARKS[reply.remark](), _drill_task(drill, point))
    return _REMARKS[reply.remark]()


def _drill_task(drill: Drill, point: ByPlace) -> str:
    match drill.goal:
        case Goal.ANY_MOVE:
            pattern = PATTERNS[drill.proof.technique]()
            return _("{pattern}: open a safe cell, or flag a mine.", pattern=pattern)
        case Goal.SAFE_CELL:
            return _("You guessed, but a cell was safe. Open one that is.")
        case Goal.THE_MINE:
            return sentences(
                _("Flag the mine that you opened."), hints.where_to_look(drill.proof, point)
            )


def drill_table(progress: Progress) -> TextTable:
    names = {OWN_MISTAKES: my_mistakes} | {t.name.lower(): name for t, name in PATTERNS.items()}
    rows = [
        [name(), number(score.tries), figures.rate(score.rights / score.tries), _mean_time(score)]
        for pattern, name in names.items()
        if (score := progress.score(pattern)).tries
    ]
    heads = [_("Pattern"), _("Tries"), _("Right"), _("Mean time")]
    return TextTable(_("Drills"), heads, rows, [""] * len(rows))


def drill_line(progress: Progress, technique: Technique) -> str:
    return series(_score_parts(progress.score(technique.name.lower())))


def mistakes_line(progress: Progress) -> str:
    parts = _score_parts(progress.score(OWN_MISTAKES))
    if count := len(progress.mistakes):
        parts.append(ngettext("{count} position waiting", "{count} positions waiting", count))
    return series(parts) or _("Deductions that you missed in play")


def _score_parts(score: Score) -> list[str]:
    if not score.tries:
        return []
    right = _("{rights} of {tries} right", rights=score.rights, tries=score.tries)
    return [right, _mean_time(score)] if score.rights else [right]


def _mean_time(score: Score) -> str:
    return seconds(score.total_ms / score.rights, 1) if score.rights else figures.NONE


def objection(against: Objection, point: ByPlace) -> str:
    """Say why a move is refused, with the proof. The text refers to `against.marks`."""
    match against.fault, against.evidence:
        case Fault.OPENS_A_MINE, Proof() as proof:
            return sentences(_("That would open a mine."), hints.explain(proof, point))
        case Fault.FLAGS_A_SAFE_CELL, Proof() as proof:
            return sentences(_("That cell is safe."), hints.explain(proof, point))
        case Fault.WEAKER_GUESS, Guess() as guess:
            risk = _("That risks {risk}.", risk=chance(against.risk))
            return sentences(risk, better_guess(guess, against.risk, point))
    return nudge(against, point)


def numbered(number: int, title: str) -> str:
    return _("{number}. {title}", number=number, title=title)


def lesson_title(number: int, total: int, title: str) -> str:
    return _("{number}/{total} · {title}", number=number, total=total, title=title)
