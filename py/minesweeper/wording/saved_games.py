"""The messages about saved games, practice, links and the choice of language."""

from minesweeper.records import Origin, Record
from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary, kind_of
from minesweeper.wording import figures, labels
from minesweeper.wording.catalogue import _, if_any, ngettext, number, phrase, plural, sentences

undone = phrase("The fatal move is undone. This is practice now: the loss stands.")
nothing_to_undo = phrase("Only the move that lost a game can be undone.")
no_details_yet = phrase("A game’s details come once it is over.")
nothing_pasted = phrase("Paste a link, a game ID or a position first.")
name_may_be_misread = phrase("If a name looks garbled, pick its alphabet in Settings.")
opening = phrase("Opening…")
making_links = phrase("Making the links…")
copied = phrase("Copied.")
copy_by_hand = phrase("The browser would not copy it. It is selected, for you to copy.")
game_has_gone = phrase("That game is no longer waiting. Another tab may have taken it up.")
game_was_removed = phrase("That game is gone. It was removed in another tab.")
no_archive = phrase("This browser’s storage is blocked, so there are no finished games to show.")
language_not_downloaded = phrase("That language could not be downloaded. Check your connection.")
language_needs_storage = phrase(
    "This browser’s storage is full or blocked, so the language cannot be changed here. "
    "Change it in the browser’s settings."
)
suggest_backup = phrase(
    "Your games are only in this browser, which may clear them after a week away. Save a backup. "
    "An installed copy of the game may start empty: open the backup there."
)
newer_games = plural(
    "Not shown: {count} game from a newer version.",
    "Not shown: {count} games from a newer version.",
)


def arrived(board: Record, day: str = "") -> str:
    """Introduce a board that came with its mines. `day` is a daily board's date, in words."""
    day = day or board.day
    if board.origin is not Origin.PRACTICE:
        name = _("The daily board of {day}.", day=day) if day else _("A shared board.")
    elif day:
        name = _("Practice on the daily board of {day}.", day=day)
    else:
        name = _("Practice on the same board.")
    if board.logic:
        return sentences(name, _("Start at the marked cell. From there, no guess is needed."))
    return sentences(name, _("Start at the marked cell."))


def new_best(game: Summary, totals: Tally) -> str:
    if totals.best[:1] == [game]:
        return _("Best time")
    return _("Best flagless time") if totals.best_flagless[:1] == [game] else ""


def waiting_game(record: Record) -> tuple[str, str]:
    if record.origin is Origin.DAILY:
        name = _("Daily, {day}", day=record.day)
    elif record.challenge:
        name = _("{board}, race", board=labels.board_title(record.board))
    elif record.origin is Origin.PRACTICE:
        name = _("{board}, practice", board=record.day or labels.board_title(record.board))
    else:
        name = figures.kind_name(kind_of(record))
    return name, _("Go on from {time}", time=labels.clock(record.clock_ms))


def today(*, games: int, wins: int, best_ms: int | None, restarts: int) -> str:
    if not games + restarts:
        return _("No game of this kind yet today.")
    return sentences(
        ngettext(
            "Today: {count} game, {wins} won.",
            "Today: {count} games, {wins} won.",
            games,
            wins=number(wins),
        ),
        "" if best_ms is None else _("Best {time}.", time=figures.exact_time(best_ms)),
        if_any("Also {count} restart.", "Also {count} restarts.", restarts),
    )
