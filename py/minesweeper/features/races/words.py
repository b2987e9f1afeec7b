"""The messages about a race against a ghost."""

from typing import NamedTuple

from minesweeper.features.races.outcome import Standing, standing
from minesweeper.records import Origin, Record
from minesweeper.records.ghost import Ghost
from minesweeper.records.measures import efficiency, speed
from minesweeper.rules import Board
from minesweeper.wording import figures, saved_games
from minesweeper.wording.catalogue import _, number, phrase, sentences
from minesweeper.wording.cells import percent_text

race = phrase("Race")
counts_as_first_try = phrase("This is the daily board, so the race counts as your first try.")
you = phrase("You")
goes_on = phrase("The race goes on.")


class Table(NamedTuple):
    title: str
    columns: list[str]
    rows: list[list[str]]


class Comparison(NamedTuple):
    outcome: str
    table: Table
    curves: list[list[tuple[float, float]]]
    """The ghost's curve and the player's, as shares of the longer time and of the board."""
    caption: str


def race_against(date: str, player: str) -> str:
    return _("Race: {player}, {date}", player=player, date=date)


def who(ghost: Ghost) -> str:
    return ghost.name or _("Ghost")


def share(cleared: int, safe: int) -> str:
    """Return the share cleared in percent, rounded down so that only a win is 100%."""
    return percent_text(100 * cleared // safe)


def target(ghost: Ghost, safe: int) -> str:
    return figures.exact_time(ghost.time_ms) if ghost.won else share(ghost.cleared[-1], safe)


def introduction(ghost: Ghost, course: Record) -> str:
    parts = {"name": who(ghost), "target": target(ghost, _safe(course.board))}
    return sentences(
        _("{name} won this board in {target}.", **parts)
        if ghost.won
        else _("{name} cleared {target} of this board.", **parts),
        _("Marks: {marks}.", marks=figures.listed_marks(ghost.marks)) if ghost.marks else "",
        _("You’ve seen it before, so this is practice.")
        if course.origin is Origin.PRACTICE
        else "",
        counts_as_first_try() if course.origin is Origin.DAILY else "",
        _("The race starts at the marked cell."),
        saved_games.fair_rule() if course.is_fair else "",
    )


def is_half_way(ghost: Ghost) -> str:
    return _("{name} is halfway there.", name=who(ghost))


def has_stopped(ghost: Ghost, safe: int) -> str:
    if ghost.won:
        return _("{name} has finished.", name=who(ghost))
    return _("{name} has stopped at {share}.", name=who(ghost), share=target(ghost, safe))


def outcome(ours: Ghost, theirs: Ghost, safe: int) -> str:
    parts = {
        "name": who(theirs),
        "gap": figures.exact_time(abs(ours.time_ms - theirs.time_ms)),
        "ours": share(ours.cleared[-1], safe),
        "theirs": target(theirs, safe),
    }
    match standing(ours, theirs), ours.won and theirs.won:
        case Standing.LEVEL, _:
            return _("You tied with {name}.", **parts)
        case Standing.AHEAD, True:
            return _("You beat {name} by {gap}.", **parts)
        case Standing.AHEAD, False:
            return _("You beat {name}, who cleared {theirs}.", **parts)
        case _, True:
            return _("{name} was faster by {gap}.", **parts)
    return _("{name} won this one. You cleared {ours}.", **parts)


def comparison(ours: Ghost, theirs: Ghost, board: Board, *, for_speed: bool) -> Comparison:
    safe, longest_ms = _safe(board), max(ours.time_ms, theirs.time_ms, 1)
    speed_names = _("3BV/s"), _("Efficiency")
    names = [_("Result"), _("Time"), _("Cleared"), _("Clicks"), *speed_names]
    names += [_("Marks")] if ours.marks or theirs.marks else []
    rows = list(map(list, zip(names, _column(theirs, safe), _column(ours, safe), strict=False)))
    rows = [row for row in rows if for_speed or row[0] not in speed_names]
    curves = [
        [
            (step / (len(each.cleared) - 1) * each.time_ms / longest_ms, cleared / safe)
            for step, cleared in enumerate(each.cleared)
        ]
        for each in (theirs, ours)
    ]
    return Comparison(
        outcome(ours, theirs, safe),
        Table(_("The two games"), [_("Figure"), who(theirs), you()], rows),
        curves,
        _("How much you each cleared over time. The solid line is you."),
    )


def _column(ghost: Ghost, safe: int) -> list[str]:
    return [
        figures.RESULTS[ghost.result](),
        figures.exact_time(ghost.time_ms),
        share(ghost.cleared[-1], safe),
        number(ghost.clicks),
        figures.speed_text(speed(ghost.solved_bbbv, ghost.time_ms)),
        figures.efficiency_text(efficiency(ghost.solved_bbbv, ghost.clicks)),
        figures.listed_marks(ghost.marks) or figures.NONE,
    ]


def _safe(board: Board) -> int:
    return board.grid.area - board.mines
