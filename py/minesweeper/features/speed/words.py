"""The messages of the speed tools: figures, where the time went, and replay files."""

from collections.abc import Mapping

from minesweeper.features.speed.spending import SHORTEST_REST_MS, Share
from minesweeper.play.facing import Facing
from minesweeper.records.clicks import Click, Kind, Use
from minesweeper.records.figures import Figures
from minesweeper.rules import Status
from minesweeper.wording import figures
from minesweeper.wording.catalogue import (
    _,
    decimal,
    ngettext,
    number,
    pgettext,
    phrase,
    phrase_about,
    signed,
)
from minesweeper.wording.cells import percent_text, place, seconds

time_title = phrase("Where the time went")
writing = phrase("Writing the replay…")
written = phrase_about("Saved “{name}”. It isn’t an official or signed replay.")

_IDLE = {
    Kind.LEFT: phrase("Left click that opened nothing"),
    Kind.RIGHT: phrase("Right click that marked nothing"),
    Kind.DOUBLE: phrase("Chord that opened nothing"),
}
_MARKS = {
    Use.WRONG_FLAG: phrase("Flag on a safe cell"),
    Use.CHANGED_MARK: phrase("Mark changed or taken off"),
}


def meanings() -> dict[str, tuple[str, str]]:
    """Return each figure's name and meaning by its key, in the order in which they are shown."""
    return {
        "time": (_("Time"), _("Seconds from the first cell opened, without pauses.")),
        "estimate": (_("Est. time"), _("How long the whole board would take at this pace.")),
        "gap": (_("Gap to best"), _("How far the time, or its estimate, is from your best.")),
        "bbbv": (_("3BV"), _("The fewest clicks that clear this board without flags.")),
        "speed": (_("3BV/s"), _("The 3BV that you cleared each second.")),
        "clicks": (_("Clicks"), _("All of them, even those that did nothing.")),
        "left": (pgettext("clicks", "Left"), _("Clicks to open a cell.")),
        "right": (pgettext("clicks", "Right"), _("Clicks to put a mark on, or take it off.")),
        "double": (pgettext("clicks", "Double"), _("Chords, with any button or key.")),
        "ioe": (_("IOE"), _("The 3BV that you cleared for each click.")),
        "correctness": (
            _("Correctness"),
            _("The share of clicks that opened a cell or found a mine."),
        ),
        "throughput": (_("Throughput"), _("The 3BV that you cleared for each correct click.")),
        "zini": (_("ZiNi"), _("About the fewest clicks that clear this board with flags.")),
        "openings": (_("Openings"), _("Patches of blanks. One click opens each.")),
        "islands": (_("Islands"), _("Groups of numbers that no blank opens.")),
        "path": (_("Path"), _("How far the mouse moved, in pixels at 16 to a cell.")),
        "rqp": (_("RQP"), _("Time divided by 3BV/s. Lower is better.")),
        "stnb": (_("STNB"), _("Speed on one scale for Easy, Medium and Expert. Higher is better.")),
    }


def explained(known: Mapping[str, str]) -> list[tuple[str, str, str]]:
    return [(name, known.get(key, figures.NONE), text) for key, (name, text) in meanings().items()]


def live(time_ms: int | None, left: int, right: int, double: int) -> dict[str, str]:
    counts = {"clicks": left + right + double, "left": left, "right": right, "double": double}
    time = {} if time_ms is None else {"time": f"{time_ms // 1000}.{time_ms % 1000 // 100}"}
    return time | {key: number(count) for key, count in counts.items()}


def values(game: Figures, best_ms: int | None) -> dict[str, str]:
    is_won, estimate_ms = game.status is Status.WON, game.estimated_ms
    decimals = {
        "time": (game.time_ms / 1000, 3),
        "estimate": (None if is_won or not estimate_ms else estimate_ms / 1000, 2),
        "speed": (game.bbbv_per_second, 2),
        "ioe": (game.ioe, 3),
        "correctness": (game.correctness, 3),
        "throughput": (game.throughput, 3),
        "rqp": (game.rqp or None, 2),
        "stnb": (game.stnb or None, 1),
    }
    counts = {"zini": game.zini, "openings": game.openings, "islands": game.islands}
    counts |= {} if game.path is None else {"path": round(game.path)}
    known = live(None, game.left, game.right, game.double)
    known |= {key: decimal(value, n) for key, (value, n) in decimals.items() if value is not None}
    known |= {key: number(count) for key, count in counts.items()}
    known["bbbv"] = str(game.bbbv) if is_won else f"{game.solved_bbbv}/{game.bbbv}"
    if best_ms is not None and estimate_ms is not None and (is_won or estimate_ms):
        known["gap"] = signed((estimate_ms - best_ms) / 1000, 3 if is_won else 2)
    return known


def spent(kind: Kind | None, share: Share, time_ms: int) -> tuple[str, str]:
    """Return a title and a line for the time before one kind of click, or None for wasted ones."""
    parts = _share_parts(share, time_ms)
    titles = {
        Kind.LEFT: _("Before left clicks: {time}, {percent}", **parts),
        Kind.RIGHT: _("Before flags: {time}, {percent}", **parts),
        Kind.DOUBLE: _("Before chords: {time}, {percent}", **parts),
        None: _("Before wasted clicks: {time}, {percent}", **parts),
    }
    return titles[kind], ngettext(
        "{count} click, {mean} on average. Go to the slowest.",
        "{count} clicks, {mean} on average. Go to the slowest.",
        share.count,
        mean=seconds(share.total_ms / share.count, 2),
    )


def rested(share: Share, time_ms: int) -> tuple[str, str]:
    return _("Mouse at rest: {time}, {percent}", **_share_parts(share, time_ms)), ngettext(
        "{count} stop of {least} or more, within those times. Go to the longest.",
        "{count} stops of {least} or more, within those times. Go to the longest.",
        share.count,
        least=seconds(SHORTEST_REST_MS, 1),
    )


def wasted_title(count: int, listed: int, clicks: int) -> str:
    parts = {"wasted": number(count), "clicks": number(clicks)}
    if listed < count:
        return _("Wasted clicks: {wasted} of {clicks}, the first {listed}", listed=listed, **parts)
    return _("Wasted clicks: {wasted} of {clicks}", **parts)


def wasted(click: Click, facing: Facing) -> tuple[str, str]:
    what, time = (_MARKS.get(click.use) or _IDLE[click.kind])(), seconds(click.at_ms, 2)
    if click.cell is None:
        return what, _("At {time}, off the board.", time=time)
    return what, _("At {time}, {place}.", time=time, place=place(facing, click.cell))


def _share_parts(share: Share, time_ms: int) -> dict[str, str]:
    percent = percent_text(round(100 * share.total_ms / max(1, time_ms)))
    return {"time": seconds(share.total_ms, 1), "percent": percent}
