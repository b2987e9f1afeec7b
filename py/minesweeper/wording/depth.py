"""The words for a board's depth."""

from minesweeper.solver.depth import Rounds
from minesweeper.wording.catalogue import _, if_any, ngettext, number, sentences


def badge(rounds: Rounds) -> str:
    return _("Depth {depth}", depth=_figure(rounds))


def meaning(rounds: Rounds) -> str:
    """Say what the board asked of its player."""
    if not rounds.is_exact:
        return ngettext(
            "This board’s hardest step takes at least {count} clue.",
            "This board’s hardest step takes at least {count} clues at once.",
            rounds.depth,
        )
    if rounds.depth == 1:
        return _("One number at a time clears this board.")
    hardest = ngettext(
        "This board’s hardest step takes {count} clue.",
        "This board’s hardest step takes {count} clues at once.",
        rounds.depth,
    )
    often = if_any(
        "There is {count} spot where two clues aren’t enough.",
        "There are {count} spots where two clues aren’t enough.",
        rounds.deep,
    )
    return sentences(hardest, often)


def explained(rounds: Rounds) -> tuple[str, str, str]:
    """Return the name, value and meaning for Details."""
    clue = _("A clue is a number, or the count of mines.") if rounds.depth > 1 else ""
    return _("Depth"), _figure(rounds), sentences(meaning(rounds), clue)


def _figure(rounds: Rounds) -> str:
    return number(rounds.depth) + ("" if rounds.is_exact else "+")
