"""The chart of times on a win's card."""

from minesweeper.browser.panels.charts import chart
from minesweeper.browser.surface import Surface, draws
from minesweeper.wording.tables import Chart


@draws(Chart)
def _show_history(surface: Surface, history: Chart, _: Chart | None) -> None:
    surface.find(".result .history").replaceChildren(chart(history))
