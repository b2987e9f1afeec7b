"""The meanings of a grid's symbols: of all the ways to read them, the least surprising.

To take a blank for a hidden cell never breaks a number, so the numbers alone would always allow
it. What tells them apart is that a game's blanks touch no hidden cell, and that a grid seldom has
two symbols for one thing.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from math import inf
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from minesweeper.formats.posted.evidence import Evidence
from minesweeper.formats.posted.reading import Role
from minesweeper.formats.posted.symbols import PLAIN, habit_of
from minesweeper.jobs import Job

Roles: TypeAlias = Mapping[str, Role]

MOST_SYMBOLS = 7
_CLEAR_LEAD = 1.5
# How surprising each of these is, on the scale of `Habit`.
_BROKEN_NUMBER, _EACH_FURTHER = 8, 1.5
_NO_BLANK = _BLANK_BESIDE_HIDDEN = _BLANK_AND_ZERO = 4
_SECOND_SYMBOL = _ODD_FLAGS = 3
_HIDDEN_APART = 5
_NOTHING_HIDDEN = 2
_MINES_PAST_THE_EDGE = 1.4
_MOSTLY_FLAGS = 0.5


class Fit(NamedTuple):
    surprise: float
    roles: Roles
    is_possible: bool
    floods: bool
    """True if no blank touches a cell that is not open."""
    goes_on: bool = False
    """True if the fit is possible only with mines past the grid's edge."""

    @property
    def blanks(self) -> frozenset[str]:
        return frozenset(symbol for symbol, role in self.roles.items() if role is Role.BLANK)


def best_fits(evidence: Evidence, given: Roles, mines: int | None) -> Job[list[Fit]]:
    """Return the best fit, or two if the numbers do not tell which symbol is an open blank."""
    fits: list[Fit] = []
    odd_flags = {}
    for symbol in evidence.symbols:
        yield None
        odd_flags[symbol] = evidence.odd_flags(symbol) if habit_of(symbol).hidden < inf else 0
    for blanks in _choices_of_blanks(evidence.symbols, given):
        yield None
        covered = [symbol for symbol in evidence.symbols if symbol not in blanks]
        ways = _ways_to_cover(evidence, covered, given, odd_flags)
        surprise, roles = min(ways, key=itemgetter(0))
        surprise += sum(habit_of(symbol).blank for symbol in blanks if symbol not in given)
        kinds_of_blank = len(blanks) + ("0" in evidence.cells)
        surprise += _BLANK_AND_ZERO * (kinds_of_blank - 1) if kinds_of_blank else _NO_BLANK
        floods = not any(evidence.touch(blank, other) for blank in blanks for other in covered)
        surprise += 0 if floods else _BLANK_BESIDE_HIDDEN
        if fits and surprise >= min(fit.surprise for fit in fits) + _CLEAR_LEAD:
            continue
        broken, goes_on = yield from _broken(evidence, blanks)
        # A reading that needs two excuses is more likely wrong than both are right.
        surprise += goes_on * (_MINES_PAST_THE_EDGE if floods else _BROKEN_NUMBER)
        broken += sum(len(evidence.cells[symbol]) for symbol in covered) < (mines or 0)
        surprise += broken and _BROKEN_NUMBER + _EACH_FURTHER * (broken - 1)
        roles = dict.fromkeys(sorted(blanks), Role.BLANK) | roles
        fits.append(Fit(surprise, roles, not broken, floods, goes_on))
    fits.sort(key=lambda fit: fit.surprise)
    close = [fit for fit in fits if fit.surprise < fits[0].surprise + _CLEAR_LEAD]
    return [fit for fit in close if fit.is_possible][:2] or fits[:1]


def plain_fit(evidence: Evidence, given: Roles, mines: int | None) -> Job[Fit | None]:
    """Return the fit of `.mine` text, if the grid has only its symbols and they can be right."""
    if not PLAIN.keys() >= set(evidence.symbols):
        return None
    roles = {symbol: given.get(symbol, PLAIN[symbol]) for symbol in evidence.symbols}
    blanks = frozenset(symbol for symbol in roles if roles[symbol] is Role.BLANK)
    has_room = len(evidence.having(roles.keys() - blanks)) >= (1 if mines is None else mines)
    broken, goes_on = yield from _broken(evidence, blanks)
    if blanks and (not has_room or broken or (goes_on and Role.HIDDEN not in roles.values())):
        return None
    return Fit(0, roles, is_possible=True, floods=False, goes_on=goes_on)


def _broken(evidence: Evidence, blanks: frozenset[str]) -> Job[tuple[int, bool]]:
    """Count the numbers that cannot be met, and tell whether mines past the edge meet them all."""
    broken = yield from evidence.broken_numbers(blanks)
    could_be_a_part = evidence.open_sides and not blanks.issuperset(evidence.symbols)
    if broken and could_be_a_part and not (yield from evidence.broken_in_a_part(blanks)):
        return 0, True
    return broken, False


def bare_mine(evidence: Evidence) -> str | None:
    """Return the mine's symbol, if the grid has one for mines, one for the rest, and no numbers."""
    if len(evidence.cells) != 2 or not evidence.cells.keys() - evidence.symbols <= {"0", "1"}:
        return None
    if "1" in evidence.cells:
        return "1" if "0" in evidence.cells else None
    surprises = {}
    for mine, rest in (evidence.cells, reversed(evidence.cells)):
        habit = habit_of(rest)
        if rest == "0" or habit.blank < inf or habit.mine < inf:
            share = len(evidence.cells[mine]) / evidence.grid.area
            surprises[mine] = habit_of(mine).mine + 4 * share if mine != "0" else inf
    best = min(surprises, key=surprises.__getitem__, default=None)
    return best if best and surprises[best] < inf else None


def _choices_of_blanks(symbols: list[str], given: Roles) -> Iterator[frozenset[str]]:
    free = [symbol for symbol in symbols if symbol not in given]
    fixed = [symbol for symbol in symbols if given.get(symbol) is Role.BLANK]
    able = [symbol for symbol in free if habit_of(symbol).blank < inf]
    for count in (1, 0, 2):  # A lawn's blanks come in two colours.
        for chosen in combinations(able, count):
            yield frozenset([*fixed, *chosen])


def _ways_to_cover(
    evidence: Evidence, covered: list[str], given: Roles, odd_flags: Mapping[str, int]
) -> Iterator[tuple[float, dict[str, Role]]]:
    """Yield each way to read `covered` as hidden cells and flags, with its surprise."""
    # The solver trusts no flag, so a slip here changes no answer, and is never asked about.
    options = [[given[each]] if each in given else [Role.HIDDEN, Role.FLAG] for each in covered]
    for choice in product(*options):
        roles = dict(zip(covered, choice, strict=True))
        hidden, flags = ([s for s in covered if roles[s] is r] for r in (Role.HIDDEN, Role.FLAG))
        habits = [(habit_of(symbol), roles[symbol]) for symbol in covered if symbol not in given]
        surprise = sum(habit.flag if role is Role.FLAG else habit.hidden for habit, role in habits)
        surprise += sum(min(_ODD_FLAGS, odd_flags[symbol]) for symbol in flags)
        surprise += _SECOND_SYMBOL * len(flags[1:]) + _NOTHING_HIDDEN * (not hidden)
        # Some symbols mean nothing else, and stand beside any other.
        alike = [habit for habit in map(habit_of, hidden) if habit.mine > 0 or habit.flag < inf]
        surprise += _SECOND_SYMBOL * len(alike[1:])
        for symbol in hidden if len(hidden) > 1 else ():
            is_apart = not any(evidence.touch(symbol, other) for other in hidden if other != symbol)
            surprise += _HIDDEN_APART * (is_apart and habit_of(symbol).blank < inf)
        sizes = [sum(len(evidence.cells[symbol]) for symbol in each) for each in (hidden, flags)]
        yield surprise + _MOSTLY_FLAGS * (sizes[1] > sizes[0]), roles
