"""The messages about saving a backup and restoring one."""

from collections import Counter

from minesweeper.wording.catalogue import _, if_any, ngettext, number, phrase, plural, sentences

backing_up = phrase("Gathering your games…")
checking_backup = phrase("Checking the backup…")
importing = phrase("Adding the backup’s games…")
backup_is_next = phrase("That backup is next, once this one is in.")
no_room = phrase("This browser’s storage is full or blocked.")
_OUTCOMES = {
    "waiting": plural(
        "{count} is unfinished, and waits in the menu.",
        "{count} are unfinished, and wait in the menu.",
    ),
    "replays": plural(
        "Added {count} replay to the library.", "Added {count} replays to the library."
    ),
    "updated": plural(
        "{count} game caught up with the backup.", "{count} games caught up with the backup."
    ),
    "ahead": plural(
        "{count} game has got further here, and stays as it is.",
        "{count} games have got further here, and stay as they are.",
    ),
    "marked": plural(
        "The backup changed whether {count} replay counts as yours.",
        "The backup changed whether {count} replays count as yours.",
    ),
    "same": plural("{count} was already here.", "{count} were already here."),
    "unread": plural(
        "{count} is damaged or from a newer version, so it won’t open.",
        "{count} are damaged or from a newer version, so they won’t open.",
    ),
    "settings": plural(
        "{count} setting now follows the backup.", "{count} settings now follow the backup."
    ),
}


def backed_up(games: int, replays: int, *, is_whole: bool) -> str:
    saved = ngettext(
        "Saved {count} game, your progress and your settings.",
        "Saved {count} games, your progress and your settings.",
        games,
    )
    also = if_any(
        "The library’s {count} replay is in it too.",
        "The library’s {count} replays are in it too.",
        replays,
    )
    if is_whole:
        return sentences(saved, also, _("Restore that file on another device to add them there."))
    return sentences(
        saved, also, _("Your finished games are missing: the browser wouldn’t hand them over.")
    )


def more_to_save(part: int) -> str:
    return _(
        "Saved part {part}. Your games don’t fit in one file, so save again for the next part.",
        part=part,
    )


def last_part(part: int) -> str:
    return _(
        "Saved part {part}, the last. Restore all the parts on another device to add your games.",
        part=part,
    )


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
    others = (message(counts[outcome]) for outcome, message in _OUTCOMES.items() if counts[outcome])
    added = if_any("Added {count} game.", "Added {count} games.", counts["added"])
    return sentences(added or _("No new games."), *others)
