"""The messages of the replay library."""

from collections.abc import Mapping, Sequence

from minesweeper.records.cards import Card
from minesweeper.wording import figures
from minesweeper.wording.catalogue import (
    _,
    if_any,
    ngettext,
    number,
    phrase,
    plural,
    sentences,
    series,
)
from minesweeper.wording.tables import DateText, TextTable, day_played

_MOST_NAMED = 500

title = phrase("Replay library")
importing = phrase("Adding replays to the library…")
see_library = phrase("The replay library is under Stats.")
blocked = phrase("This browser’s storage is blocked, so it can keep no replays.")
not_changed = phrase("This browser’s storage is full or blocked, so that could not be finished.")
all_boards = phrase("All boards")
all_players = phrase("All players")
own = phrase("Marked as mine")
no_name = phrase("No name")
no_room_to_import = phrase(
    "This browser’s storage is full or blocked, so not every game was added."
)
ask_to_remove = plural(
    "Remove {count} replay from this browser? Its file is not touched.",
    "Remove {count} replays from this browser? Their files are not touched.",
)
removed = plural("Removed {count} replay.", "Removed {count} replays.")


def report(added: int, known: int, played: int, failed: int, *, is_whole: bool) -> str:
    if is_whole and not (added or known or played or failed):
        return _("There were no replays to add.")
    return sentences(
        "" if is_whole else _("The import was stopped."),
        ngettext("Added {count} replay.", "Added {count} replays.", added),
        if_any("{count} was already here.", "{count} were already here.", known),
        if_any(
            "{count} is a game that you played here, so your statistics have it already.",
            "{count} are games that you played here, so your statistics have them already.",
            played,
        ),
        if_any("{count} file was not added.", "{count} files were not added.", failed),
    )


def failures(names_by_cause: Mapping[str, Sequence[str]]) -> tuple[tuple[str, str], ...]:
    """Return each cause of failure with the names of its files."""
    return tuple((cause, _files(names)) for cause, names in names_by_cause.items())


def _files(names: Sequence[str]) -> str:
    named, more = series(sorted(names[:_MOST_NAMED])), len(names) - _MOST_NAMED
    if more <= 0:
        return named
    return ngettext("{names} and {count} more", "{names} and {count} more", more, names=named)


def rows(first: int, last: int, total: int) -> str:
    if not total:
        return _("No replay fits this filter.")
    return _(
        "{first} to {last} of {total}", first=number(first), last=number(last), total=number(total)
    )


def whose(count: int, own: int) -> str:
    listed = ngettext(
        "The buttons below act on the {count} replay listed.",
        "The buttons below act on all {count} replays listed.",
        count,
    )
    counted = if_any(
        "{count} is marked as yours, and counts in your statistics.",
        "{count} are marked as yours, and count in your statistics.",
        own,
    )
    none = _("None counts in your statistics until you mark it as yours.")
    return sentences(listed, counted or none)


def claimed(count: int, *, is_own: bool) -> str:
    if is_own:
        return ngettext(
            "{count} replay now counts in your statistics.",
            "{count} replays now count in your statistics.",
            count,
        )
    return ngettext(
        "{count} replay is kept out of your statistics.",
        "{count} replays are kept out of your statistics.",
        count,
    )


def table(cards: Sequence[Card], date: DateText) -> TextTable:
    columns = [_("Date"), _("Board"), _("Time"), _("Result"), _("3BV"), _("3BV/s")]
    lines = [
        [
            day_played(card.game, date),
            figures.kind_name(card.board),
            figures.exact_time(card.game.time_ms),
            figures.RESULTS[card.game.result](),
            figures.bbbv(card.game),
            figures.bbbv_a_second(card.game),
            figures.percent_efficient(card.game),
            _player(card),
            card.file,
        ]
        for card in cards
    ]
    columns += [_("Efficiency"), _("Player"), _("File")]
    return TextTable(_("Replays"), columns, lines, [card.game.id for card in cards])


def _player(card: Card) -> str:
    if not card.is_own:
        return card.player or figures.NONE
    return _("{player} (you)", player=card.player) if card.player else _("You")
