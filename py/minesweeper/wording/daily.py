"""What is said of the daily board."""

from minesweeper.records.summary import Summary
from minesweeper.wording import figures
from minesweeper.wording.catalogue import _, ngettext, phrase, sentences

goes_on = phrase("Your daily game goes on where you left it.")
practice_goes_on = phrase("Your practice on this daily board goes on where you left it.")
already_played = phrase("You have played this daily board, and this is how it ended.")


def streak(days: int) -> str:
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days) if days else ""


def status(game: Summary | None, days: int) -> str:
    return sentences(figures.ending(game) if game else _("The same for everyone."), streak(days))


def result(game: Summary, days: int, link: str) -> str:
    """Nothing in it tells where a mine is."""
    cleared = _("Cleared {percent}%.", percent=100 * game.solved_bbbv // game.bbbv)
    return sentences(
        _("Minesweeper {day}.", day=game.day),
        figures.ending(game) if game.won else cleared,
        _("With help.") if "assisted" in game.marks else "",
        streak(days),
        link,
    )
