"""What is said of practice, links, stored games and backups."""

from collections import Counter

from minesweeper.records.record import Origin, Record
from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary, kind_of
from minesweeper.wording import figures, labels
from minesweeper.wording.catalogue import _, ngettext, number, phrase, sentences

undone = phrase("The fatal move is undone. This is practice now: the loss stands.")
nothing_to_undo = phrase("Only the move that lost a game can be undone.")
nothing_to_review = phrase("A game can be reviewed once it is over.")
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
backing_up = phrase("Gathering your games…")
checking_backup = phrase("Checking the backup…")
importing = phrase("Adding the backup’s games…")
backup_is_next = phrase("That backup is next, once this one is in.")
no_room = phrase("This browser’s storage is full or blocked.")
no_room_to_import = phrase(
    "This browser’s storage is full or blocked, so not every game was added."
)
language_not_downloaded = phrase("That language could not be downloaded. Check your connection.")
language_needs_storage = phrase(
    "This browser’s storage is full or blocked, so the language cannot be changed here. "
    "Change it in the browser’s settings."
)
suggest_backup = phrase(
    "Your games are only in this browser, which may clear them after a week away. Save a backup. "
    "An installed copy of the game may start empty: open the backup there."
)


def arrived(board: Record, day: str = "") -> str:
    """`day` is that of a daily board, in words."""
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


def newer_games(count: int) -> str:
    return ngettext(
        "Not shown: {count} game from a newer version.",
        "Not shown: {count} games from a newer version.",
        count,
    )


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


def backed_up(games: int, replays: int, *, is_whole: bool) -> str:
    saved = ngettext(
        "Saved {count} game and your settings.", "Saved {count} games and your settings.", games
    )
    if replays:
        also = ngettext(
            "The library’s {count} replay is in it too.",
            "The library’s {count} replays are in it too.",
            replays,
        )
        saved = sentences(saved, also)
    if is_whole:
        return sentences(saved, _("Open that file on another device to add them there."))
    return sentences(saved, _("The browser would not give up the finished games."))


def backup_stopped(file: str, done: int, total: int) -> str:
    if not done:
        return _("No games came in from {file}. Open it again to add them.", file=file)
    return ngettext(
        "Stopped after {done} of the {count} game in {file}. Open it again to add the rest.",
        "Stopped after {done} of the {count} games in {file}. Open it again to add the rest.",
        total,
        done=number(done),
        file=file,
    )


def imported(counts: Counter[str]) -> str:
    """Say what became of a backup's contents."""
    others = {
        "replays": ngettext(
            "Added {count} replay to the library.",
            "Added {count} replays to the library.",
            counts["replays"],
        ),
        "updated": ngettext(
            "{count} game had got further in the backup, and was brought up to date.",
            "{count} games had got further in the backup, and were brought up to date.",
            counts["updated"],
        ),
        "ahead": ngettext(
            "{count} game has got further here, and stays as it is.",
            "{count} games have got further here, and stay as they are.",
            counts["ahead"],
        ),
        "marked": ngettext(
            "{count} replay is now marked as in the backup.",
            "{count} replays are now marked as in the backup.",
            counts["marked"],
        ),
        "same": ngettext("{count} was already here.", "{count} were already here.", counts["same"]),
        "unread": ngettext(
            "{count} is damaged or from a newer version, and was set aside.",
            "{count} are damaged or from a newer version, and were set aside.",
            counts["unread"],
        ),
    }
    return sentences(
        ngettext("Added {count} game.", "Added {count} games.", counts["added"]),
        *(sentence for outcome, sentence in others.items() if counts[outcome]),
    )
