"""The card of a finished game."""

from minesweeper.app.view import Badge, Result
from minesweeper.browser.dom import find, set_text
from minesweeper.browser.panels.prose import write
from minesweeper.browser.panels.widgets import chip, numbers
from minesweeper.browser.surface import Surface
from minesweeper.wording.catalogue import sentences


def show_result(surface: Surface, result: Result, last: Result | None) -> None:
    """Show a result. Its badges, figures and chart are drawn only if they differ from `last`."""
    card = surface.find(".result")
    heading = find(card, ".how-it-ended")
    set_text(heading, result.heading)
    heading.classList.toggle("unseen", bool(result.verdict))
    set_text(find(card, ".why"), result.verdict)
    set_text(find(card, ".cleared"), result.cleared)
    set_text(find(card, ".remarks"), sentences(*result.remarks))
    write(find(card, ".verdict"), result.reason)
    if not last or (result.badges, result.depth) != (last.badges, last.depth):
        badges = [*result.badges, *([Badge(result.depth, "violet")] if result.depth else [])]
        find(card, ".chips").replaceChildren(*(chip(text, hue=hue) for text, hue in badges))
    if not last or result.figures != last.figures:
        find(card, ".numbers").replaceWith(numbers(result.figures))
    if result.history:
        surface.draw(result.history, last and last.history)
    else:
        find(card, ".history").replaceChildren()
