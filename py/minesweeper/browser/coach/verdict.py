"""Says in the lose panel why the game was lost, and shows it on the board."""

from minesweeper.browser.coach.thinker import Thread, think
from minesweeper.browser.controller import Controller
from minesweeper.browser.help.marks import mark
from minesweeper.coach.verdicts import verdict
from minesweeper.play.round import Stage
from minesweeper.records.playback import Playback
from minesweeper.wording import coaching as words
from minesweeper.wording.pointing import ByMark, ByPlace


class VerdictPanel:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._element = controller.root.querySelector(".verdict")
        self._thread = Thread(controller)
        controller.on_new_round.append(self.give)

    def give(self) -> None:
        self._element.hidden = True
        if self._controller.table.round.stage is Stage.LOST:
            self._thread.start(self._find())

    async def _find(self) -> None:
        controller = self._controller
        playback = await think(Playback.building(controller.table.round.record))
        if not (loss := await think(verdict(playback))):
            return
        facing = controller.view.facing
        mark(controller.view, loss.marks)
        heading = words.heading(loss)
        self._element.firstElementChild.textContent = heading
        self._element.lastElementChild.textContent = words.verdict(
            loss, ByMark(loss.position, facing)
        )
        self._element.hidden = False
        controller.dashboard.bring_result_on_screen()
        controller.voice.add(f"{heading} {words.verdict(loss, ByPlace(loss.position, facing))}")
