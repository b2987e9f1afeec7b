"""The text of a game's figures: its time, 3BV, speed, efficiency and marks."""

from collections.abc import Iterable

from minesweeper.records.measures import efficiency, speed
from minesweeper.records.record import Level
from minesweeper.records.summary import Summary, split_kind
from minesweeper.records.week import DayLevel
from minesweeper.rules import Board
from minesweeper.wording import labels
from minesweeper.wording.catalogue import _, decimal, ngettext, number, phrase, series
from minesweeper.wording.cells import percent_text, seconds

NONE = "–"
RESULTS = {"won": phrase("Won"), "lost": phrase("Lost"), "left": phrase("Left")}
_MARKS = {
    "daily": phrase("daily"),
    "shared": phrase("shared"),
    "practice": phrase("practice"),
    "imported": phrase("imported"),
    "assisted": phrase("with help"),
    "paused": phrase("paused"),
    "resumed": phrase("resumed"),
    "flagless": phrase("no flags"),
}


def exact_time(time_ms: int) -> str:
    minutes, rest_ms = divmod(time_ms, 60_000)
    return f"{minutes}:{decimal(rest_ms / 1000, 3).zfill(6)}" if minutes else seconds(rest_ms, 3)


def rate(fraction: float) -> str:
    """Return a share in percent, with enough digits that only none is 0% and only all is 100%."""
    percent = 100 * fraction
    for digits in range(4):
        if round(percent, digits) not in (0, 100) or round(percent, digits) == percent:
            break
    return percent_text(decimal(percent, digits))


def bbbv(game: Summary) -> str:
    return str(game.bbbv) if game.won else f"{game.solved_bbbv}/{game.bbbv}"


def bbbv_a_second(game: Summary) -> str:
    return speed_text(speed(game.solved_bbbv, game.time_ms))


def speed_text(value: float | None) -> str:
    return NONE if value is None else decimal(value, 2)


def percent_efficient(game: Summary) -> str:
    return efficiency_text(efficiency(game.solved_bbbv, game.clicks))


def efficiency_text(value: float | None) -> str:
    return NONE if value is None else percent_text(round(100 * value))


def measures(game: Summary) -> list[str]:
    parts = [
        _("3BV {bbbv}", bbbv=bbbv(game)),
        _("{speed} 3BV/s", speed=bbbv_a_second(game)),
        ngettext("{count} click", "{count} clicks", game.clicks),
        _("{percent} efficiency", percent=percent_efficient(game)),
    ]
    return [part for part in parts if NONE not in part]


def explained(game: Summary) -> list[tuple[str, str, str]]:
    """Return the names, values and meanings of the figures that need no speed tools."""
    return [
        (_("Time"), labels.fine_clock(game.time_ms), _("From your first cell, without pauses.")),
        (_("Clicks"), number(game.clicks), _("All of them, even those that did nothing.")),
    ]


def outcome(game: Summary, *, is_exact: bool) -> str:
    """Return how a game ended, and when."""
    plain_time = labels.fine_clock if game.won else labels.clock
    time = exact_time(game.time_ms) if is_exact else plain_time(game.time_ms)
    if game.result == "left":
        return _("Left after {time}", time=time)
    return _("Won in {time}", time=time) if game.won else _("Lost after {time}", time=time)


def pace(game: Summary) -> str:
    """Return a speed player's figures of a game, short enough for one line of a phone."""
    return _(
        "3BV {bbbv} · {speed}/s · {percent} eff.",
        bbbv=bbbv(game),
        speed=bbbv_a_second(game),
        percent=percent_efficient(game),
    )


def listed_marks(said: Iterable[str]) -> str:
    return series([_MARKS[mark]() for mark in said if mark in _MARKS])


def kind_name(kind: str) -> str:
    if day_level := DayLevel.__members__.get(kind.partition("-")[2].upper()):
        return labels.day_level(day_level)
    size, level = split_kind(kind)
    name = labels.board_title(Board.parse(size, is_checked=False))
    match level:
        case Level.ORDINARY:
            return name
        case Level.CLASSIC:
            return _("{board}, classic start", board=name)
        case Level.FAIR:
            return _("{board}, Fair", board=name)
        case Level.DEEP:
            return _("{board}, deep", board=name)
    return _("{board}, no guess", board=name)
