"""The messages of the Python page. Those about a bot's faults are in `wording.bots`."""

from collections.abc import Sequence

from minesweeper.rules import Move
from minesweeper.wording.catalogue import (
    _,
    decimal,
    if_any,
    listed,
    ngettext,
    number,
    phrase,
    phrase_about,
    sentences,
    series,
)

_MOVES_NAMED = 4
_STARTERS = {
    "1_random.py": phrase("1. Random"),
    "2_one_number.py": phrase("2. One number"),
    "3_two_numbers.py": phrase("3. Two numbers"),
    "4_safest_cell.py": phrase("4. Safest cell"),
}

opening = phrase("Opening…")
not_downloaded = phrase("That didn’t download. Check your connection, or reload the page.")
the_source = phrase("The game’s source")
introduction = phrase(
    "This is your bot. Watch it play, Step through a turn, or Score it against the adviser."
)
starting = phrase("Waking your bot…")
running = phrase("Your bot is running…")
your_bot = phrase("Your bot")
the_adviser = phrase("The adviser")
not_saved = phrase(
    "This draft didn’t save: it’s too long, or storage is full or blocked. Save it as a file."
)
wheel_added = phrase_about(
    "Your bot can import “{file}” from its next run, until you reload the page."
)
opened = phrase_about("“{file}” is in the editor. Read a bot before you run it.")
deleted = phrase_about("You deleted “{file}”.")
changed_elsewhere = phrase_about(
    "Another tab has changed that draft, so yours goes on as “{file}”."
)
not_for_bots = phrase_about(
    "“{file}” is neither a .py file nor a pure-Python wheel (…-none-any.whl)."
)
not_text = phrase_about("“{file}” isn’t Python source in UTF-8.")
not_read = phrase_about("The browser couldn’t read “{file}”.")


def title(game: int) -> str:
    return _("Your bot · game\N{NO-BREAK SPACE}{game}", game=number(game))


def starter(file: str) -> str:
    return _STARTERS[file]() if file in _STARTERS else file


def cell_number(cell: int, x: int, y: int) -> str:
    return _("To a bot, this is cell {cell}, at x = {x} and y = {y}.", cell=cell, x=x, y=y)


def played(moves: Sequence[Move]) -> str:
    named = series([f"{type(move).__name__}({move.cell})" for move in moves[:_MOVES_NAMED]])
    if len(moves) <= _MOVES_NAMED:
        return _("It played {moves}.", moves=named)
    return ngettext(
        "It played {moves} and {count} more move.",
        "It played {moves} and {count} more moves.",
        len(moves) - _MOVES_NAMED,
        moves=named,
    )


def game_over(game: int, *, is_lost: bool) -> str:
    if is_lost:
        return _("That was a mine, so it lost game {game}.", game=number(game))
    return _("It won game {game}!", game=number(game))


def scoring(done: int, count: int) -> str:
    return ngettext(
        "Scoring: {done} of {count} game.",
        "Scoring: {done} of {count} games.",
        count,
        done=number(done),
    )


def stopped(count: int) -> str:
    after = if_any("Stopped after {count} game.", "Stopped after {count} games.", count)
    return after or _("Stopped.")


def lost_game(game: int, *, adviser_won: bool) -> str:
    if adviser_won:
        return _("Lost game {game}", game=number(game))
    return _("Lost game {game}, as did the adviser", game=number(game))


def position_shown(game: int) -> str:
    return _("The board shows what your bot saw, in game {game}.", game=number(game))


def asks_first(packages: Sequence[str], indexes: Sequence[str]) -> str:
    hosts = listed(indexes or ["PyPI"])
    return sentences(
        _("This bot needs {packages}.", packages=listed(packages)),
        _("Installing sends requests to {indexes}, and to wherever the files are.", indexes=hosts),
        _("A package is code, so install only what you trust."),
    )


def wheels_dropped(files: Sequence[str]) -> str:
    return if_any(
        "Your bot goes on without the wheel {files}.",
        "Your bot goes on without the wheels {files}.",
        len(files),
        files=listed(files),
    )


def too_large(file: str, limit: int) -> str:
    return _("“{file}” is over the limit of {limit} bytes.", file=file, limit=number(limit))


def restored(added: int, refused: int) -> str:
    """Say what became of a backup's bots."""
    return sentences(
        if_any("Added {count} bot.", "Added {count} bots.", added),
        if_any(
            "There was no room for {count} bot.", "There was no room for {count} bots.", refused
        ),
    )


def win_rate(wins: int, games: int, interval: tuple[float, float]) -> str:
    low, high = (decimal(100 * end, 1) for end in interval)
    return _("{rate}% ({low} to {high})", rate=decimal(100 * wins / games, 1), low=low, high=high)
