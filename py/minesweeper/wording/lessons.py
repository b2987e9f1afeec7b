"""The words of lessons, drills and the analysis board."""

from typing import NamedTuple

from minesweeper.coach.progress import Progress
from minesweeper.solver.answers import ContradictionError, Odds, Proof, Technique
from minesweeper.wording import hints
from minesweeper.wording.cells import amount, chance
from minesweeper.wording.pointing import ByPlace
from minesweeper.wording.tables import TextTable


class LessonText(NamedTuple):
    title: str
    task: str
    moral: str


LESSONS = {
    "basics": LessonText(
        "How to play",
        "Open every cell that hides no mine. A number counts the mines that touch it.",
        "That is the whole game: flag what must be a mine, and open what then must be safe.",
    ),
    "counting": LessonText(
        "Counting",
        "One ringed 2 touches just two hidden cells. Flag them, then open what that frees.",
        "Too little room means mines; enough mines means the rest is safe.",
    ),
    "chording": LessonText(
        "Chording",
        "The ringed 1 has its flag. Choose the number itself, to open all the rest around it.",
        "That is a chord. It trusts your flags, so a wrong one loses.",
    ),
    "1-1": LessonText(
        "1-1",
        "The edge 1 has its mine in two cells, and both touch the next 1. Open what that frees.",
        "From an edge, the third cell along a 1-1 is safe.",
    ),
    "1-2": LessonText(
        "1-2",
        "The ringed 2 can take only one mine from the cells that it shares with the 1. "
        "Flag its other mine, and open the cell that the 1 then frees.",
        "Beyond the 2 is a mine; beyond the 1 is safe.",
    ),
    "1-2-1": LessonText(
        "1-2-1",
        "This is a 1-2 from each side. Settle the five cells along the wall.",
        "The mines face the two 1s.",
    ),
    "1-2-2": LessonText(
        "1-2-2",
        "Start with the 1-2. Two cells along the wall follow from the ringed numbers: settle them.",
        "A mine faces the far 2, and the cell beyond the 1 is safe.",
    ),
    "1-2-2-1": LessonText(
        "1-2-2-1",
        "A 1-2 from each end again. Settle the six cells that the ringed numbers touch.",
        "The mines face the two 2s.",
    ),
    "subtracting": LessonText(
        "Subtracting known mines",
        "Each ringed number already touches the flag. Take 1 from each, and settle the wall.",
        "2-3-2 was a 1-2-1 in disguise. Always subtract first.",
    ),
    "mine-count": LessonText(
        "The mine count",
        "The counter says one mine is left, and the 1 says roughly where. Open what is safe.",
        "When the numbers use up the count, every other cell is safe.",
    ),
    "guessing": LessonText(
        "Choosing a guess",
        "Nothing here can be proven. Choose a cell with the least chance of a mine.",
        "Here a cell by the 1 risks one in eight, and by the 3 three. Guess last, and guess low.",
    ),
}
PATTERNS = {
    Technique.ONE_NUMBER: "One number",
    Technique.ONE_ONE: "1-1",
    Technique.ONE_TWO: "1-2",
    Technique.ONE_TWO_ONE: "1-2-1",
    Technique.ONE_TWO_TWO_ONE: "1-2-2-1",
    Technique.TWO_NUMBERS: "Two numbers",
    Technique.CHAIN: "A chain",
    Technique.MINE_COUNT: "The mine count",
}
USE_A_CHORD = "That cell is safe, but there is a quicker way: choose the ringed number itself."
FINDING = "Finding a position…"
MY_MISTAKES = "My mistakes"
MISTAKE_TASK = "From one of your games, turned or mirrored: make a move that is proven."
NO_MISTAKES = (
    "No missed deduction is waiting: your recent games have none, or you have solved them."
)
NO_SUCH_LESSON = "There is no such lesson; the menu lists them under Learn."
ANSWERED = "This one is done. Choose Next for another."
MAKE_A_MOVE = "Open a hidden cell, or flag one."
FAIR_GUESS = "That guess will have to be made, but a mine can be proven first: flag that."
ANALYSIS_HELP = "Choose a cell to ask about it, or pick a brush to change it."
MINES_ARE_A_NUMBER = "Give the number of mines on the whole board, flagged or not."
NOTHING_LEFT = "Every safe cell is open."


def how_to(proof: Proof, *, touch: bool) -> str:
    if proof.mines:
        return f"{'Hold it' if touch else 'Right-click it, or press F,'} to flag it."
    return f"{'Tap' if touch else 'Click'} it to open it."


def lesson_done(name: str) -> str:
    return f"Well done. {LESSONS[name].moral}"


def drill_task(technique: Technique) -> str:
    return f"{PATTERNS[technique]}: open a safe cell, or flag a mine."


def drill_done(time_ms: int, *, right: bool) -> str:
    return f"Right, in {time_ms / 1000:.1f} s." if right else "That is the one."


def drill_figures(progress: Progress, technique: Technique) -> list[str]:
    """Tries, accuracy and speed; nothing for a pattern that has not been tried."""
    tries, rights, total_ms = progress.drills.get(technique.name.lower(), (0, 0, 0))
    speed = f"{total_ms / rights / 1000:.1f} s" if rights else "–"
    return [f"{tries:,}", f"{rights / tries:.0%}", speed] if tries else []


def drill_table(progress: Progress) -> TextTable:
    rows = [[name, *found] for t, name in PATTERNS.items() if (found := drill_figures(progress, t))]
    return TextTable("Drills", ["Pattern", "Tries", "Right", "Mean time"], rows, [""] * len(rows))


def mistakes_waiting(progress: Progress) -> str:
    count = len(progress.mistakes)
    return f"{amount(count, 'position')} waiting" if count else "Deductions that you missed in play"


def uncertain(odds: Odds, cell: int) -> str:
    about = "" if odds.exact else "about "
    risk = chance(odds.chances[cell] or 0)
    return f"Nothing proves that cell. Its chance of a mine is {about}{risk}."


def impossible(error: ContradictionError, point: ByPlace) -> str:
    return f"No layout fits: {hints.contradiction(error, point)}."


def drill_line(progress: Progress, technique: Technique) -> str:
    found = drill_figures(progress, technique)
    return "{1} right of {0}, {2}".format(*found) if found else ""
