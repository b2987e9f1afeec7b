"""The messages about the daily board, its calendar and its shared result."""

from minesweeper.features.daily import first_words
from minesweeper.features.daily.story import Part, Story
from minesweeper.features.daily.view import DayResult
from minesweeper.records import Record
from minesweeper.records.streak import Streak
from minesweeper.records.week import DayLevel, level_of
from minesweeper.wording import figures, labels, results
from minesweeper.wording.catalogue import _, if_any, ngettext, number, phrase, plural, series

goes_on = phrase("Here’s your daily game, just as you left it.")
practice_goes_on = phrase("Here’s your practice game, just as you left it.")
already_played = phrase("You’ve played this daily board, and this is how it ended.")
name = phrase("Daily")
streak_kept = phrase("Streak kept")
start_at_the_mark = phrase("Start at the marked cell. You won’t need to guess.")
next_spare = plural("{count} win to the next.", "{count} wins to the next.")

_TAKES = {
    DayLevel.GENTLE: phrase("Gentle Monday! One number at a time will do."),
    DayLevel.LIGHT: phrase("Light Tuesday! Now and then, you’ll compare two numbers."),
    DayLevel.STEADY: phrase("Steady Wednesday! You’ll often compare two numbers."),
    DayLevel.TRICKY: phrase("Tricky Thursday! One spot needs three clues at once."),
    DayLevel.TOUGH: phrase("Tough Friday! Two spots need three clues at once."),
    DayLevel.DEEP: phrase("Deep Saturday! Three spots need three clues at once."),
    DayLevel.DEEPEST: phrase("Deepest Sunday! The hardest spot needs four clues at once."),
}
_SQUARES = {
    Part.QUICK: "🟩",
    Part.SLOWER: "🟨",
    Part.SLOWEST: "🟥",
    Part.GUESS: "🎲",
    Part.HINT: "💡",
    Part.MINE: "💥",
    Part.NOT_REACHED: "⬜",
}


def what_it_takes(level: DayLevel) -> str:
    return _TAKES[level]()


def streak_figure(streak: Streak) -> tuple[str, str]:
    if streak.best > streak.days:
        return number(streak.days), _("in a row, best\xa0{count}", count=number(streak.best))
    return number(streak.days), ngettext("day in a row", "days in a row", streak.days)


def spares_held(spares: int) -> str:
    return first_words.spare_days(spares) if spares else _("No spare days")


def day_name(day: str, level: DayLevel | None, result: DayResult) -> str:
    """Return the spoken name of a day in the calendar."""
    day = series([day, labels.day_level(level)]) if level else day
    names = {
        DayResult.WON: _("{day}, won", day=day),
        DayResult.LOST: _("{day}, lost", day=day),
        DayResult.MISSED_BUT_COVERED: _("{day}, missed, covered by a spare day", day=day),
        DayResult.LOST_BUT_COVERED: _("{day}, lost, covered by a spare day", day=day),
    }
    return names.get(result, day)


def result(record: Record, story: Story, days: int | None, link: str) -> str:
    """Return the result to share. `days` is the streak after a first try, and None for practice."""
    level, time = level_of(record.day), labels.clock(story.time_ms)
    title = [
        _("Minesweeper {day}", day=record.day),
        labels.day_level(level) if level else "",
        figures.listed_marks(["practice"]) if days is None else "",
    ]
    facts = [
        f"🏁 {time}" if story.is_won else f"💥 {time}",
        "" if story.is_won else results.cleared(story.end, record.board),
        figures.listed_marks(["paused"]) if story.was_paused else "",
        _help(story),
        _guesses(story),
        f"🔥 {number(days)}" if days else "",
    ]
    paces = {Part.QUICK: _("quick"), Part.SLOWER: _("slower"), Part.SLOWEST: _("slowest")}
    legend = [f"{_SQUARES[part]} {paces[part]}" for part in paces if part in story.parts]
    squares = "".join(_SQUARES[part] for part in story.parts)
    lines = [_dotted(title), squares, _dotted(facts), "  ".join(legend) if legend[1:] else "", link]
    return "\n".join(filter(None, lines))


def _help(story: Story) -> str:
    if not story.hints:
        return f"💡 {figures.listed_marks(['assisted'])}" if story.had_other_help else ""
    if story.had_other_help:
        both = ngettext("{count} hint and other help", "{count} hints and other help", story.hints)
        return f"💡 {both}"
    return "💡 " + ngettext("{count} hint", "{count} hints", story.hints)


def _guesses(story: Story) -> str:
    if guesses := if_any("{count} guess", "{count} guesses", story.guesses or 0):
        return f"🎲 {guesses}"
    return _("no guesses") if story.is_won and story.guesses == 0 else ""


def _dotted(parts: list[str]) -> str:
    return " · ".join(filter(None, parts))
