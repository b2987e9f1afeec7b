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
from minesweeper.wording.tables import DateText, GameList, GameRow, day_played

_MOST_NAMED = 500

title = phrase("Replay library")
importing = phrase("Adding replays to the library…")
see_library = phrase("You’ll find the library under Stats.")
blocked = phrase("This browser’s storage is blocked, so it can’t keep replays.")
not_changed = phrase("This browser’s storage is full or blocked, so that didn’t work.")
all_boards = phrase("All boards")
all_players = phrase("All players")
own = phrase("Marked as mine")
no_name = phrase("No name")
no_room_to_import = phrase("This browser’s storage is full or blocked, so some games didn’t fit.")
ask_to_remove = plural(
    "Remove {count} replay from this browser? Its file stays where it is.",
    "Remove {count} replays from this browser? Their files stay where they are.",
)
claim = phrase("These are mine")
disown = phrase("Not mine")
all_listed = plural("The {count} replay listed", "All {count} replays listed")
removed = plural("Removed {count} replay.", "Removed {count} replays.")


def report(added: int, known: int, played: int, failed: int, *, is_whole: bool) -> str:
    if is_whole and not (added or known or played or failed):
        return _("There were no replays to add.")
    return sentences(
        "" if is_whole else _("Stopped before the end."),
        if_any("Added {count} replay.", "Added {count} replays.", added) or _("No new replays."),
        if_any("{count} was already here.", "{count} were already here.", known),
        if_any(
            "{count} is a game that you played here, so your stats have it already.",
            "{count} are games that you played here, so your stats have them already.",
            played,
        ),
        if_any("{count} file didn’t work.", "{count} files didn’t work.", failed),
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
        return _("No replays match.")
    return _(
        "{first} to {last} of {total}", first=number(first), last=number(last), total=number(total)
    )


def whose(count: int, own: int) -> str:
    """Say how many of the replays listed count as the player's."""
    if own:
        return ngettext(
            "{count} is yours, and counts in your stats.",
            "{count} are yours, and count in your stats.",
            own,
        )
    return ngettext(
        "Did you play it? Say so, and it counts in your stats.",
        "Did you play them? Say so, and they count in your stats.",
        count,
    )


def claimed(count: int, *, is_own: bool) -> str:
    if is_own:
        return ngettext(
            "{count} replay now counts in your stats.",
            "{count} replays now count in your stats.",
            count,
        )
    return ngettext(
        "{count} replay no longer counts in your stats.",
        "{count} replays no longer count in your stats.",
        count,
    )


def table(cards: Sequence[Card], date: DateText) -> GameList:
    return GameList(tuple(_row(card, date) for card in cards))


def _row(card: Card, date: DateText) -> GameRow:
    game = card.game
    facts = figures.kind_name(card.board), _player(card), card.file
    outcome = figures.outcome(game, is_exact=True)
    return GameRow(game.id, game.result, outcome, facts, day_played(game, date), figures.pace(game))


def _player(card: Card) -> str:
    if not card.is_own:
        return card.player
    return _("{player} (you)", player=card.player) if card.player else _("You")
