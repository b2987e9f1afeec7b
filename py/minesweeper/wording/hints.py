"""Proofs and guesses in plain sentences."""

from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import ContradictionError, Guess, Motive, Proof, Technique
from minesweeper.wording.cells import amount, chance
from minesweeper.wording.pointing import ByPlace

_PATTERNS = {
    Technique.ONE_ONE: "1-1",
    Technique.ONE_TWO: "1-2",
    Technique.ONE_TWO_ONE: "1-2-1",
    Technique.ONE_TWO_TWO_ONE: "1-2-2-1",
}
_MOTIVES = {
    Motive.SAFEST: "No cell is safer.",
    Motive.PROGRESS: "It is not the safest cell, but it does more for the moves after it.",
    Motive.UNAVOIDABLE: "No play elsewhere can lower this risk, so take it now.",
    Motive.ESTIMATE: "The position is too tangled to count, so that is an estimate.",
}


def where_to_look(proof: Proof, point: ByPlace) -> str:
    warning = "A flag is wrong. " if _wrong_flags(proof, point.position) else ""
    places = ["the mine counter"] if proof.technique is Technique.MINE_COUNT else []
    places += [point.numbers(proof.clues)] if proof.clues else []
    return f"{warning}Look at {', and at '.join(places)}."


def explain(answer: Proof | Guess, point: ByPlace) -> str:
    return _why(answer, point) if isinstance(answer, Proof) else _best_guess(answer, point)


def _why(proof: Proof, point: ByPlace) -> str:
    sentence = _reason(proof, point)
    sentence = sentence[0].upper() + sentence[1:]
    if name := _PATTERNS.get(proof.technique):
        subtracted = ", once the proven mines are subtracted" if proof.known else ""
        sentence = f"A {name} pattern{subtracted}. {sentence}"
    if wrong := _wrong_flags(proof, point.position):
        sentence += f" {point.wrong_flags(wrong)}"
    return sentence


def _best_guess(guess: Guess, point: ByPlace) -> str:
    if guess.win_chance is None:
        motive = _MOTIVES[guess.motive]
    else:
        motive = (
            f"With best play it wins {chance(guess.win_chance)} of the time; no cell wins more."
        )
    certain = "Nothing can be proven" if guess.motive is Motive.ESTIMATE else "No cell is certain"
    return (
        f"{certain}. The best guess is {point.cells([guess.cell], '?')}, "
        f"where the chance of a mine is {chance(guess.risk)}. {motive}"
    )


def contradiction(error: ContradictionError, point: ByPlace) -> str:
    position, numbers = point.position, point.numbers(error.clues)
    if len(error.clues) == 1:
        return f"{numbers} has too few hidden neighbours"
    if error.clues:
        return f"{numbers} cannot {'both' if len(error.clues) == 2 else 'all'} be right"
    fewest, most = error.possible_mines
    if position.mines < fewest:
        return f"the mine count is {position.mines}, but the numbers need at least {fewest}"
    if position.mines > most:
        return f"the mine count is {position.mines}, but there is room for at most {most}"
    return f"the mine count is {position.mines}, and no way to meet the numbers has that many"


def _reason(proof: Proof, point: ByPlace) -> str:
    match proof.technique:
        case Technique.ONE_NUMBER:
            return _one_number(proof, point)
        case Technique.ONE_TWO_ONE:
            return (
                f"of {point.numbers(proof.clues)}, the middle one needs two mines and can share "
                f"only one with each end, so {_verdict(proof, point)}."
            )
        case Technique.ONE_TWO_TWO_ONE:
            return (
                f"of {point.numbers(proof.clues)}, each inner one needs two mines and can share "
                f"only one with the end beside it, so {_verdict(proof, point)}."
            )
        case Technique.CHAIN | Technique.MINE_COUNT if proof.clues:
            return _supposition(proof, point)
        case Technique.MINE_COUNT:
            if proof.safe:
                return f"every mine is found, so {_verdict(proof, point)}."
            return f"as many mines are left as hidden cells, so {_verdict(proof, point)}."
    return _two_numbers(proof, point)


def _one_number(proof: Proof, point: ByPlace) -> str:
    number, verdict = point.number(proof.clues[0]), _verdict(proof, point)
    if proof.mines:
        needs = _needs(proof, point.position, proof.clues[0])
        room = amount(len(proof.mines), "hidden neighbour")
        left = " left" if proof.known else ""
        return f"{number} needs {needs} and has only {room}{left}, so {verdict}."
    if proof.known:
        return f"{number} already touches {amount(len(proof.known), 'proven mine')}, so {verdict}."
    return f"{number} touches no mine, so {verdict}."


def _two_numbers(proof: Proof, point: ByPlace) -> str:
    first, second = proof.clues
    needs = f"{point.number(second, first)} needs {_needs(proof, point.position, second)}"
    other, verdict = point.number(first, second), _verdict(proof, point)
    if not proof.mines:
        return (
            f"{needs}, and every cell it has left also touches {other}. "
            f"That is all {point.again(first, second)} can take, so {verdict}."
        )
    allowed = _missing(proof, point.position, first)
    limit = f"only {allowed}" if allowed else "none"
    return f"{needs}, but {other} allows {limit} in the cells they share, so {verdict}."


def _supposition(proof: Proof, point: ByPlace) -> str:
    cell = point.cells(proof.safe, "✓") if proof.safe else point.cells(proof.mines, "!")
    supposed, truth = ("a mine", "safe") if proof.safe else ("safe", "a mine")
    how = "all at once"
    if proof.technique is Technique.MINE_COUNT:
        left = point.position.mines - len(proof.known)
        how = f"with exactly {amount(left, 'mine')} left on the board"
    return (
        f"if {cell} were {supposed}, there would be no way to satisfy "
        f"{point.numbers(proof.clues)} {how}. So it is {truth}."
    )


def _verdict(proof: Proof, point: ByPlace) -> str:
    parts = []
    if proof.mines:
        are = "is a mine" if len(proof.mines) == 1 else "are mines"
        parts.append(f"{point.cells(proof.mines, '!')} {are}")
    if proof.safe:
        parts.append(
            f"{point.cells(proof.safe, '✓')} {'is' if len(proof.safe) == 1 else 'are'} safe"
        )
    return ", while ".join(parts)


def _missing(proof: Proof, position: Position, clue: Cell) -> int:
    return position.face(clue) - len(set(proof.known).intersection(position.grid.neighbours(clue)))


def _needs(proof: Proof, position: Position, clue: Cell) -> str:
    missing = _missing(proof, position, clue)
    return amount(missing, "mine" if missing == position.face(clue) else "more mine")


def _wrong_flags(proof: Proof, position: Position) -> list[Cell]:
    return [cell for cell in proof.safe if position.face(cell) is Face.FLAG]
