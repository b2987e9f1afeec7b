"""Work that is mostly over at once, and sometimes is not."""

from minesweeper.app.core import App
from minesweeper.jobs import Job, Result

_A_WHILE_MS = 250


async def work_on(app: App, text: str, job: Job[Result]) -> Result:
    """Run a job with a note and Cancel. If it lasts, any sheet closes to let them be seen."""
    began_ms, sheet = app.now_ms(), app.sheet

    def report(fraction: float) -> None:
        show(fraction)
        if sheet and app.sheet is sheet and app.now_ms() - began_ms > _A_WHILE_MS:
            with app.turn():
                app.open_sheet(None)
                app.announce(text)

    with app.waiting(text) as show:
        return await app.think(job, report)
