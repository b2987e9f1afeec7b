"""The coach's words on a move, a loss and a game."""

from collections import Counter

from minesweeper.coach.checks import Fault, Objection
from minesweeper.coach.grades import Grade, Judgement
from minesweeper.coach.review import Cause, GradedMove, Pause, Review, Verdict
from minesweeper.play.facing import Facing
from minesweeper.solver.answers import Guess, Motive, Proof
from minesweeper.wording import hints, labels
from minesweeper.wording.cells import chance, place
from minesweeper.wording.pointing import ByPlace, listing

TIMELINE = "Chance of having survived"
REVIEWING = "Reviewing the game…"
_HEADINGS = {
    Cause.PROVABLE_MINE: "That mine could be proven",
    Cause.NEEDLESS_GUESS: "You guessed, but a cell was safe",
    Cause.WRONG_FLAG: "You chorded over a wrong flag",
    Cause.FORCED_GUESS: "Bad luck: you had to guess",
}


def heading(loss: Verdict) -> str:
    if loss.cause is Cause.FORCED_GUESS and loss.judgement.grade is Grade.WEAKER_GUESS:
        return "You had to guess, but there was a better one."
    return f"{_HEADINGS[loss.cause]}."


def verdict(loss: Verdict, point: ByPlace) -> str:
    """What goes under the heading."""
    if loss.cause is Cause.WRONG_FLAG:
        proof = loss.evidence if loss.judgement.grade is Grade.BLUNDER else None
        return _joined(
            "A chord trusts your flags.", _why(proof, point) or "That one was not proven."
        )
    if loss.cause is Cause.FORCED_GUESS:
        return _forced(loss.judgement, point)
    risk = f"Its chance of a mine was {chance(loss.judgement.risk)}."
    return _joined(risk * (loss.cause is Cause.NEEDLESS_GUESS), _why(loss.evidence, point))


def graded(judgement: Judgement, evidence: Proof | Guess | None, point: ByPlace) -> str:
    name = f"{judgement.grade.value.capitalize()}."
    if judgement.grade is Grade.NEEDLESS_GUESS:
        name += f" It risked {chance(judgement.risk)} while a cell was safe."
    return _joined(name, _forced(judgement, point) if judgement.best else _why(evidence, point))


def _forced(judgement: Judgement, point: ByPlace) -> str:
    best, risk = judgement.best, f"The chance of a mine was {chance(judgement.risk)}"
    if not best or judgement.grade is Grade.BEST_GUESS:
        if best and best.motive is Motive.UNAVOIDABLE:
            return f"{risk}, the best on offer: no later move could have settled it."
        return f"No cell was certain. {risk}, and no guess on offer was better."
    where = point.cells([best.cell], "?")
    return f"{risk}; the best on offer was {where}, at {chance(best.risk)}."


def _why(evidence: Proof | Guess | None, point: ByPlace) -> str:
    return hints.explain(evidence, point) if evidence else ""


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def summary(review: Review) -> str:
    counts = Counter(move.judgement.grade for move in review.moves)
    parts = [_counted(grade, counts[grade]) for grade in Grade if counts[grade]]
    if not parts:
        return "There is no move after the first to grade."
    survival, moves = review.moves[-1].survival, f"Graded moves: {listing(parts)}."
    if survival in (0, 1):
        return _joined(moves, "Luck played no part." * (survival == 1))
    return f"{moves} The chance of surviving them all was {chance(survival)}."


def _counted(grade: Grade, count: int) -> str:
    plural = {Grade.PROVEN: "", Grade.BLUNDER: "s"}.get(grade, "es")
    return f"{count:,} {grade.value}{plural * (count > 1)}"


def moment(move: GradedMove, facing: Facing) -> tuple[str, str]:
    judgement = move.judgement
    risk = (
        "a certain mine" if judgement.grade is Grade.BLUNDER else f"{chance(judgement.risk)} risk"
    )
    so_far = f"; {chance(move.survival)} to survive so far" if move.survival else ""
    return (
        f"{labels.clock(move.at_ms)} {judgement.grade.value.capitalize()}",
        f"{place(facing, move.cell).capitalize()}: {risk}{so_far}",
    )


def pause(waited: Pause, facing: Facing) -> tuple[str, str]:
    way_on = _why(waited.way_on, ByPlace(waited.position, facing))
    return f"{waited.length_ms / 1000:.1f} s before move {waited.step + 1}", way_on


def objection(against: Objection, point: ByPlace) -> str:
    """In a lesson or a drill, where the answer is the point."""
    match against.fault, against.evidence:
        case Fault.OPENS_A_MINE, evidence:
            return _joined("That is a mine.", _why(evidence, point))
        case Fault.FLAGS_A_SAFE_CELL, evidence:
            return _joined("That cell is safe.", _why(evidence, point))
        case Fault.WEAKER_GUESS, Guess(cell=cell, risk=risk):
            better = point.cells([cell], "?")
            return f"That risks {chance(against.risk)}, but {better} only {chance(risk)}."
    return nudge(against, point)


def nudge(against: Objection, point: ByPlace) -> str:
    """It says where to look, and no more."""
    proof = against.evidence
    where = hints.where_to_look(proof, point) if isinstance(proof, Proof) else ""
    if against.fault is Fault.UNPROVEN:
        return _joined("Nothing proves that.", where and f"Another move is certain. {where}")
    return _joined("The numbers say otherwise.", where)


def next_move(count: int, text: str, facing: Facing | None = None, cell: int = 0) -> str:
    where = f", at {place(facing, cell)}" if facing else ""
    return f"Next, move {count + 1}{where}: {text[0].lower()}{text[1:]}"


def next_mark(count: int) -> str:
    return f"Next, move {count + 1}: a mark, which opens nothing and is not graded."
