"""What the statistics say."""

from collections.abc import Sequence
from datetime import timedelta

from minesweeper.app.ports import Clock
from minesweeper.records.statistics import WINS_CHARTED, Tally
from minesweeper.records.summary import Summary
from minesweeper.records.trend import change, median
from minesweeper.records.week import level_of
from minesweeper.wording import figures, labels
from minesweeper.wording.catalogue import _, ngettext, number, phrase, phrase_about, plural
from minesweeper.wording.cells import seconds
from minesweeper.wording.tables import GameList, GameRow, day_played

title = phrase("Stats")
restarts_left_out = plural(
    "{count} quick restart counts as a loss, but isn’t listed.",
    "{count} quick restarts count as losses, but aren’t listed.",
)
not_counted_yet = plural(
    "{count} unfinished game waits in the menu, and doesn’t count yet.",
    "{count} unfinished games wait in the menu, and don’t count yet.",
)
your_losses = phrase("Your losses")
looking = phrase("Looking for a pattern…")
check_flags = phrase("Check your flags")
no_pattern = phrase("No pattern to blame")
review_losses = phrase("Open a lost game to see what happened.")
practise = phrase("Practise")
more = phrase("More")
only_of = phrase_about("{kind} only.")

_PLAIN_MARKS = ("shared", "practice", "imported", "assisted")
_DAY_MS = 86_400_000


def best_time(tally: Tally, kind: str, *, is_exact: bool) -> tuple[str, str]:
    """Return the best time and the words under it, which name any `kind` that it is limited to."""
    time = figures.exact_time if is_exact else labels.fine_clock
    name = _("best on {kind}", kind=kind) if kind else _("best time")
    return time(tally.best[0].time_ms) if tally.best else figures.NONE, name


def totals(tally: Tally, streak: tuple[str, str] | None) -> tuple[tuple[str, str], ...]:
    """Return the share won and the streak, each with the words under it."""
    return (
        (
            figures.rate(tally.wins / tally.games) if tally.games else figures.NONE,
            ngettext("of {count} won", "of {count} won", tally.games),
        ),
        streak or (number(tally.streak), _in_a_row(tally)),
    )


def _in_a_row(tally: Tally) -> str:
    if tally.longest_streak > tally.streak:
        return _("in a row, best\xa0{count}", count=number(tally.longest_streak))
    return _("in a row")


def trend(times_ms: Sequence[int]) -> str:
    """Say how the charted times have changed, if by more than chance, or else what they are."""
    if len(times_ms) < 2:
        if times_ms:
            return _("One more win, and you get a chart of your times.")
        return _("Win a new board without help, and your times show up here.")
    shown = times_ms[-WINS_CHARTED:]
    shift_ms, half = change(shown), len(shown) // 2
    if abs(shift_ms) < 100:
        return _("You usually win in about {time}.", time=labels.clock(int(median(shown))))
    gap = seconds(abs(shift_ms), int(abs(shift_ms) < 3000)).replace(" ", "\xa0")
    if shift_ms < 0:
        return ngettext(
            "You’re about {gap} faster over your last {count} win.",
            "You’re about {gap} faster over your last {count} wins.",
            half,
            gap=gap,
        )
    return ngettext(
        "You’re about {gap} slower over your last {count} win.",
        "You’re about {gap} slower over your last {count} wins.",
        half,
        gap=gap,
    )


def missed_in(some: int, losses: int) -> str:
    if losses == 1:
        return _("You missed it in your last loss.")
    return ngettext(
        "You missed it in {some} of your last {count} loss.",
        "You missed it in {some} of your last {count} losses.",
        losses,
        some=number(some),
    )


def wrong_flag_in(some: int, losses: int) -> str:
    if losses == 1:
        return _("A wrong flag caused your last loss.")
    return ngettext(
        "A wrong flag caused {some} of your last {count} loss.",
        "A wrong flag caused {some} of your last {count} losses.",
        losses,
        some=number(some),
    )


def forced_in(some: int, losses: int) -> str:
    if losses == 1:
        return _("You had to guess in your last loss.")
    return ngettext(
        "You had to guess in {some} of your last {count} loss.",
        "You had to guess in {some} of your last {count} losses.",
        losses,
        some=number(some),
    )


def history(games: Sequence[Summary], clock: Clock, *, has_tools: bool) -> GameList:
    date, noon_ms = clock.date_text, clock.date_ms() + int(clock.ms_to_midnight()) - _DAY_MS // 2
    days_ago = {date(noon_ms - ago * _DAY_MS): ago for ago in range(7)}

    def named(day: str) -> str:
        if (ago := days_ago.get(day)) is None:
            return day
        if ago > 1:
            return clock.day_text(clock.today() - timedelta(ago), "weekday")
        return _("Yesterday") if ago else _("Today")

    def row(game: Summary) -> GameRow:
        day, outcome = day_played(game, date), figures.outcome(game, is_exact=has_tools)
        marks, pace = _marks(game, has_tools=has_tools), figures.pace(game) if has_tools else ""
        facts = (labels.day_level(level), marks) if (level := level_of(game.day)) else (marks,)
        return GameRow(game.id, game.result, outcome, facts, named(day), pace)

    return GameList(tuple(map(row, games)))


def _marks(game: Summary, *, has_tools: bool) -> str:
    marks = (mark for mark in game.marks.split(",") if game.won or mark != "flagless")
    return figures.listed_marks(mark for mark in marks if has_tools or mark in _PLAIN_MARKS)
