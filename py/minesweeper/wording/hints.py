"""Proofs and guesses in plain sentences."""

from dataclasses import replace

from minesweeper.coach.marks import ignored_flags, premises, second_side
from minesweeper.records.crop import Crop, cells_along
from minesweeper.rules import Cell, Face, Position
from minesweeper.solver.answers import ContradictionError, Guess, Motive, Proof, Technique
from minesweeper.wording.catalogue import (
    _,
    if_any,
    ngettext,
    number,
    phrase,
    phrase_about,
    plural,
    sentences,
)
from minesweeper.wording.cells import chance
from minesweeper.wording.pointing import (
    GUESS,
    KNOWN,
    MINE,
    MOST_NAMED,
    SAFE,
    SHARED,
    ByPlace,
    capitalised,
)
from minesweeper.wording.touching import or_for_knight

_only_cells_left = plural(
    "{count} mine is left, and just {count} cell for it.",
    "{count} mines are left, and just {count} cells for them.",
)
_mines_left = plural("{count} mine is left.", "{count} mines are left.")
_only_so_many_left = plural("Only {count} mine is left.", "Only {count} mines are left.")
_needs_mines = plural("{number} needs {count} mine.", "{number} needs {count} mines.")
_needs_more = plural("{number} needs {count} more mine.", "{number} needs {count} more mines.")
_needs_besides = plural(
    "Besides {found}, {number} needs {count} mine.",
    "Besides {found}, {number} needs {count} mines.",
)
_need_mines = plural(
    "{numbers} need {terms} = {count} mine.", "{numbers} need {terms} = {count} mines."
)
_need_besides = plural(
    "Besides {found}, {numbers} need {terms} = {count} mine.",
    "Besides {found}, {numbers} need {terms} = {count} mines.",
)
_can_take = or_for_knight(
    plural("At most {count} can touch {numbers}.", "At most {count} can touch {numbers}."),
    plural("{numbers} can reach at most {count}.", "{numbers} can reach at most {count}."),
)
_touches_just = or_for_knight(
    plural(
        "{number} touches just {count} hidden cell, so {cells} is a mine.",
        "{number} touches just {count} hidden cells, so {cells} are mines.",
    ),
    plural(
        "{number} reaches just {count} hidden cell, so {cells} is a mine.",
        "{number} reaches just {count} hidden cells, so {cells} are mines.",
    ),
)
_already_touches = or_for_knight(
    plural("{number} already touches {count} mine.", "{number} already touches {count} mines."),
    plural("{number} already reaches {count} mine.", "{number} already reaches {count} mines."),
)
_touches_no_mine = or_for_knight(
    phrase("{number} touches no mine."),
    phrase("{number} reaches no mine."),
)
_touches_them_too = or_for_knight(
    plural(
        "Wherever it is, {number} touches it too and needs no more.",
        "Wherever they are, {number} touches them too and needs no more.",
    ),
    plural(
        "Wherever it is, {number} reaches it too and needs no more.",
        "Wherever they are, {number} reaches them too and needs no more.",
    ),
)
_fit_in = plural("So at most {count} fits in {cells}.", "So at most {count} fit in {cells}.")
_enough_anywhere = plural(
    "Wherever it is in {cells}, that’s enough for {numbers}.",
    "Wherever they are in {cells}, that’s enough for {numbers}.",
)
_enough_left = plural(
    "That leaves {count} in {cells}, enough for {numbers}.",
    "That leaves {count} in {cells}, enough for {numbers}.",
)
_no_other_room = plural(
    "There’s just {count} other cell, so {cells} is a mine.",
    "There are just {count} other cells, so {cells} are mines.",
)
_PATTERN_NAMES = {
    Technique.ONE_ONE: "1-1",
    Technique.ONE_TWO: "1-2",
    Technique.ONE_TWO_ONE: "1-2-1",
    Technique.ONE_TWO_TWO_ONE: "1-2-2-1",
}
_MOTIVES = {
    Motive.SAFEST: phrase("No cell is safer."),
    Motive.PROGRESS: phrase("It isn’t the safest, but it promises more progress."),
    Motive.UNAVOIDABLE: phrase("Waiting won’t help, so go now."),
    Motive.ESTIMATE: phrase("That’s an estimate, as the board is so tangled."),
}
_ROWS_OF_NUMBERS = {
    Technique.ONE_TWO_ONE: phrase_about(
        "Of {numbers}, the middle one still needs two mines, and can share only one with each end."
    ),
    Technique.ONE_TWO_TWO_ONE: phrase_about(
        "Of {numbers}, each inner one still needs two mines, and can share only one with "
        "the end beside it."
    ),
}


def where_to_look(proof: Proof, point: ByPlace) -> str:
    warning = _("One of your flags is wrong.") if _wrong_flags(proof, point.position) else ""
    if not proof.clues:
        return sentences(warning, _("Look at the mine counter."))
    numbers = point.numbers(proof.clues)
    if proof.technique is Technique.MINE_COUNT:
        return sentences(warning, _("Look at the mine counter, and at {numbers}.", numbers=numbers))
    return sentences(warning, _("Look at {numbers}.", numbers=numbers))


def explain(answer: Proof | Guess, point: ByPlace) -> str:
    """Explain a proof or a guess. The text refers to the marks from `coach.marks.marks_of`."""
    if isinstance(answer, Guess):
        return _best_guess(answer, point)
    wrong = _wrong_flags(answer, point.position)
    parts = [_past_the_edge(answer, point.position), *_premises(answer, point)]
    parts += [*_reasons(answer, point), point.wrong_flags(wrong) if wrong else "", _pattern(answer)]
    return sentences(*map(capitalised, parts))


def contradiction(error: ContradictionError, point: ByPlace) -> str:
    """Say why no layout fits, with no capital and no full stop, as errors are worded."""
    mines, numbers = point.position.mines, point.numbers(error.clues)
    if len(error.clues) == 1:
        return _("{number} touches too few hidden cells", number=numbers)
    if len(error.clues) == 2:
        return _("{numbers} cannot both be right", numbers=numbers)
    if error.clues or mines is None:
        return _("{numbers} cannot all be right", numbers=numbers)
    fewest, most = error.possible_mines
    parts = {"mines": number(mines), "fewest": number(fewest), "most": number(most)}
    if mines < fewest:
        return _("the mine count is {mines}, but the numbers need at least {fewest}", **parts)
    if mines > most:
        return _("the mine count is {mines}, but there is room for at most {most}", **parts)
    return _("the mine count is {mines}, but the numbers don’t work with that many", **parts)


def _best_guess(guess: Guess, point: ByPlace) -> str:
    cell, risk = point.cells([guess.cell], GUESS), chance(guess.risk)
    if guess.motive is Motive.FAIR:
        return _(
            "You have to guess, so any cell that doesn’t have to be a mine is safe. Try {cell}.",
            cell=cell,
        )
    return sentences(
        _("No safe cell turned up.")
        if guess.motive is Motive.ESTIMATE
        else _("You have to guess."),
        _("Your best bet is {cell}, with a risk of {risk}.", cell=cell, risk=risk),
        _MOTIVES[guess.motive]()
        if guess.win_chance is None
        else _(
            "It’s your best chance to win: {wins}, with perfect play.",
            wins=chance(guess.win_chance),
        ),
    )


def _past_the_edge(proof: Proof, position: Position) -> str:
    """Say that the proof counts cells that cannot be seen, if it does."""
    if not isinstance(position, Crop) or (proof.technique is Technique.ONE_NUMBER and proof.safe):
        return ""
    grid = position.grid
    beside_margins = {near for cell in position.margins() for near in grid.neighbours(cell)}
    if (cells_along(grid, position.open_sides) | beside_margins).isdisjoint(proof.clues):
        return ""
    return _("Count the cells past the edge as hidden.")


def _premises(proof: Proof, point: ByPlace) -> list[str]:
    """Say which mines the proof takes as known, where the flags do not show just those."""
    position = point.position
    ignores_flags = bool(ignored_flags(proof, position))
    if not (known := premises(proof, position)):
        return [_("Ignore the flags.")] if ignores_flags else []
    # However many there are, those that touch a named number are named too.
    near = {cell for clue in proof.clues[:MOST_NAMED] for cell in position.grid.neighbours(clue)}
    nearest_first = sorted(known, key=lambda cell: cell not in near)
    cells = point.cells(nearest_first, KNOWN, most=max(MOST_NAMED, len(near.intersection(known))))
    return [
        ngettext(
            "We know {cells} is a mine.", "We know {cells} are mines.", len(known), cells=cells
        ),
        _("Ignore other flags.") if ignores_flags else "",
    ]


def _pattern(proof: Proof) -> str:
    if not (name := _PATTERN_NAMES.get(proof.technique)):
        return ""
    if proof.known:
        return _("Take away the known mines, and it’s a {name} pattern.", name=name)
    return _("That’s a {name} pattern.", name=name)


def _reasons(proof: Proof, point: ByPlace) -> list[str]:
    match proof.technique:
        case Technique.CHAIN | Technique.MINE_COUNT if proof.clues:
            return _supposition(proof, point) if proof.needy is None else _sum(proof, point)
        case Technique.MINE_COUNT:
            reasons = [
                _("No mines are left.") if proof.safe else _only_cells_left(len(proof.mines))
            ]
        case Technique.ONE_NUMBER if proof.mines:
            return [_all_are_mines(proof, point, proof.clues[0], point.number(proof.clues[0]))]
        case Technique.ONE_NUMBER:
            reasons = [_has_its_mines(proof, point)]
        case Technique.ONE_TWO_ONE | Technique.ONE_TWO_TWO_ONE:
            reasons = [_ROWS_OF_NUMBERS[proof.technique](point.numbers(proof.clues))]
        case _ if set(proof.mines).intersection(point.position.grid.neighbours(proof.clues[0])):
            return _in_turn(proof, point)
        case _:
            reasons = _two_numbers(proof, point)
    return reasons + _conclusions(proof, point)


def _all_are_mines(proof: Proof, point: ByPlace, clue: Cell, name: str) -> str:
    missing, cells = _missing(proof, point.position, clue), point.cells(proof.mines, MINE)
    if missing < point.position.face(clue):
        return ngettext(
            "{number} needs {count} more mine and has just {count} cell left, "
            "so {cells} is a mine.",
            "{number} needs {count} more mines and has just {count} cells left, "
            "so {cells} are mines.",
            missing,
            number=name,
            cells=cells,
        )
    return _touches_just(point.position)(missing, number=name, cells=cells)


def _in_turn(proof: Proof, point: ByPlace) -> list[str]:
    """Explain a pair of numbers where the second alone shows mines that satisfy the first."""
    first, second = proof.clues
    return [
        _all_are_mines(proof, point, second, point.number(second, first)),
        _("That gives {number} all its mines.", number=point.number(first, second)),
        *_conclusions(replace(proof, mines=()), point),
    ]


def _has_its_mines(proof: Proof, point: ByPlace) -> str:
    clue = point.number(proof.clues[0])
    if proof.known:
        return _already_touches(point.position)(len(proof.known), number=clue)
    return _touches_no_mine(point.position)(number=clue)


def _two_numbers(proof: Proof, point: ByPlace) -> list[str]:
    position, (first, second) = point.position, proof.clues
    needed, allowed = _missing(proof, position, second), _missing(proof, position, first)
    one, other = point.number(second, first), point.number(first, second)
    if needed == allowed:
        limit = _touches_them_too(position)(needed, number=other)
    elif not allowed:
        limit = _("It can’t share any with {number}, which needs no more.", number=other)
    elif found := position.face(first) - allowed:
        limit = ngettext(
            "It can share only {count} with {number}, which already has {found}.",
            "It can share only {count} with {number}, which already has {found}.",
            allowed,
            number=other,
            found=number(found),
        )
    else:
        limit = ngettext(
            "It can share only {count} with {number}.",
            "It can share only {count} with {number}.",
            allowed,
            number=other,
        )
    is_whole = needed == position.face(second)
    return [(_needs_mines if is_whole else _needs_more)(needed, number=one), limit]


def _needs(proof: Proof, position: Position, clues: tuple[Cell, ...], name: str) -> str:
    """Say how many mines each of some numbers lacks, and which mines it has already."""
    missing = [_missing(proof, position, clue) for clue in clues]
    needed, terms = sum(missing), " + ".join(map(number, missing))
    near = {cell for clue in clues for cell in position.grid.neighbours(clue)}
    if not (count := len(near.intersection(proof.known))):
        if len(clues) == 1:
            return _needs_mines(needed, number=name)
        return _need_mines(needed, numbers=name, terms=terms)
    if premises(proof, position):
        found = ngettext("the known mine", "the known mines", count)
    else:
        found = ngettext("the flag", "the flags", count)
    if len(clues) == 1:
        return _needs_besides(needed, number=name, found=found)
    return _need_besides(needed, numbers=name, terms=terms, found=found)


def _sum(proof: Proof, point: ByPlace) -> list[str]:
    """Explain a proof in which some clues need mines, and can share only so many with the rest."""
    position, needy = point.position, proof.needy
    if not needy:
        return _more_than_the_numbers_take(proof, point)
    needed = sum(_missing(proof, position, clue) for clue in needy)
    needs = [_needs(proof, position, needy, point.numbers(needy))]
    needs += [_("Those are all different mines.")] if len(needy) > 1 else []
    others, shared = second_side(proof, position)
    if not others:
        return [*needs, _only_so_many_left(needed), *_conclusions(proof, point)]
    names, cells = point.boxed(others), point.cells(shared, SHARED)
    limit, allowed = _needs(proof, position, others, names), needed - len(proof.mines)
    safe = _conclusions(replace(proof, mines=()), point) if proof.safe else []
    if not proof.mines:
        return [limit, *needs, _enough_anywhere(needed, cells=cells, numbers=names), *safe]
    mines = _conclusions(replace(proof, safe=()), point)
    rest = [_enough_left(allowed, cells=cells, numbers=names), *safe] if safe else []
    return [limit, _fit_in(allowed, cells=cells), *needs, *mines, *rest]


def _more_than_the_numbers_take(proof: Proof, point: ByPlace) -> list[str]:
    position, names = point.position, point.numbers(proof.clues)
    left = (position.mines or 0) - len(proof.known)
    return [
        _needs(proof, position, proof.clues, names),
        _mines_left(left),
        _can_take(position)(left - len(proof.mines), numbers=names),
        _no_other_room(len(proof.mines), cells=point.cells(proof.mines, MINE)),
    ]


def _supposition(proof: Proof, point: ByPlace) -> list[str]:
    numbers, left = point.numbers(proof.clues), (point.position.mines or 0) - len(proof.known)
    if proof.technique is Technique.CHAIN:
        clash = _("Otherwise {numbers} couldn’t all be right.", numbers=numbers)
    elif proof.known:
        clash = ngettext(
            "Otherwise {numbers} wouldn’t work with exactly {count} more mine on the board.",
            "Otherwise {numbers} wouldn’t work with exactly {count} more mines on the board.",
            left,
            numbers=numbers,
        )
    else:
        clash = ngettext(
            "Otherwise {numbers} wouldn’t work with exactly {count} mine on the board.",
            "Otherwise {numbers} wouldn’t work with exactly {count} mines on the board.",
            left,
            numbers=numbers,
        )
    if proof.safe:
        cell = point.cells(proof.safe, SAFE)
        return [_("{cell} must be safe.", cell=cell), clash]
    cell = point.cells(proof.mines, MINE)
    return [_("{cell} must be a mine.", cell=cell), clash]


def _conclusions(proof: Proof, point: ByPlace) -> list[str]:
    count, cells = len(proof.safe), point.cells(proof.safe, SAFE)
    if not proof.mines:
        return [ngettext("So {cells} is safe.", "So {cells} are safe.", count, cells=cells)]
    mines = point.cells(proof.mines, MINE)
    return [
        ngettext("So {cells} is a mine.", "So {cells} are mines.", len(proof.mines), cells=mines),
        if_any("{cells} is safe.", "{cells} are safe.", count, cells=cells),
    ]


def _missing(proof: Proof, position: Position, clue: Cell) -> int:
    return position.face(clue) - len(set(proof.known).intersection(position.grid.neighbours(clue)))


def _wrong_flags(proof: Proof, position: Position) -> list[Cell]:
    return [cell for cell in proof.safe if position.face(cell) is Face.FLAG]
