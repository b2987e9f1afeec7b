"""What the statistics say of the games that they leave out."""

from minesweeper.wording.catalogue import ngettext


def restarts_left_out(count: int) -> str:
    return ngettext(
        "{count} restart after a click or two is counted as lost, but not listed.",
        "{count} restarts after a click or two are counted as lost, but not listed.",
        count,
    )


def not_counted_yet(count: int) -> str:
    return ngettext(
        "{count} unfinished game is not in the win rate yet: it waits in the menu.",
        "{count} unfinished games are not in the win rate yet: they wait in the menu.",
        count,
    )
