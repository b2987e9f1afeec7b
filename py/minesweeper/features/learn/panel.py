"""Shows the list of lessons and drills."""

from minesweeper.browser.panels.widgets import item
from minesweeper.browser.surface import Surface, draws
from minesweeper.features.learn.page import LearnPanel


@draws(LearnPanel)
def _show(surface: Surface, panel: LearnPanel, _: LearnPanel | None) -> None:
    surface.find(".lessons").replaceChildren(*map(item, panel.lessons))
    surface.find(".drills").replaceChildren(*map(item, panel.drills))
