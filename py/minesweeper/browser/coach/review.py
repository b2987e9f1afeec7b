"""The review under a replay: a timeline, the moves that mattered, and each step explained."""

from contextlib import ExitStack

from minesweeper.browser.coach.thinker import Thread, think, wipe
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Element, Event, listen
from minesweeper.browser.extras.build import html, item, svg
from minesweeper.browser.extras.replay import Replay
from minesweeper.browser.help.marks import mark
from minesweeper.coach.review import GradedMove, Review, review
from minesweeper.coach.verdicts import explain_move
from minesweeper.records.playback import Playback
from minesweeper.wording import coaching as words
from minesweeper.wording.pointing import ByMark, ByPlace


class ReviewPanel:
    def __init__(self, owner: ExitStack, controller: Controller, replay: Replay) -> None:
        self._controller, self._replay = controller, replay
        self._panel = controller.root.querySelector(".review")
        self._timeline = controller.root.querySelector(".timeline")
        self._whole, self._step = Thread(controller), Thread(controller)
        self._has_marks = False
        replay.on_open.append(self._begin)
        replay.on_step.append(self._explain_step)
        controller.on_change.append(self._wipe)
        listen(owner, self._panel, "click", self._jump)

    def _begin(self, playback: Playback) -> None:
        self._timeline.replaceChildren()
        self._panel.replaceChildren(html("p", words.reviewing()))
        self._whole.start(self._review(playback))

    async def _review(self, playback: Playback) -> None:
        result, facing = await think(review(playback)), self._controller.view.facing
        self._draw_timeline(result, len(playback.steps))
        parts = [html("p", words.summary(result))]
        if loss := result.verdict:
            parts.insert(0, html("p", html("b", words.heading(loss))))
        lists = {
            words.moments_title(): [
                item(*words.moment(move, facing), _sign(move), value=move.step)
                for move in result.last_moments
            ],
            words.pauses_title(): [
                item(*words.pause(each, facing), value=each.step) for each in result.pauses
            ],
        }
        for title, items in lists.items():
            parts += [html("h3", title), html("div", *items, class_="items")] if items else []
        self._panel.replaceChildren(*parts)
        self._controller.voice.add(words.summary(result))

    def _draw_timeline(self, result: Review, steps: int) -> None:
        """The chance of having survived, which falls at each guess. The list says the same."""
        falls = "".join(f"H{step}V{1 - chance:.3f}" for step, chance in result.survival_line)
        area = svg("path", d=f"M0 0{falls}H{steps}V1H0z")
        picture = svg("svg", area, viewBox=f"0 0 {max(1, steps)} 1", preserveAspectRatio="none")
        signs = [_sign(move) for move in result.last_moments]
        for sign, move in zip(signs, result.last_moments, strict=True):
            sign.style.left = f"{100 * move.step / steps}%"
        self._timeline.replaceChildren(picture, html("small", words.timeline()), *signs)

    def _jump(self, event: Event) -> None:
        if button := event.target.closest("button"):
            self._replay.go_to(int(button.value))
            self._controller.view.viewport.bring_on_screen()

    def _explain_step(self) -> None:
        playback, count = self._replay.playback, self._replay.done
        if playback and count < len(playback.steps):
            self._step.start(self._explain(playback, count))

    async def _explain(self, playback: Playback, count: int) -> None:
        """The move that comes next, in the position from which it was made."""
        controller, facing = self._controller, self._controller.view.facing
        if not (move := await think(explain_move(playback, count))):
            return
        self._has_marks = True
        controller.view.overlay(move.odds)
        controller.table.round.cursor = move.cell
        controller.show()
        mark(controller.view, move.marks)
        controller.note.show(words.next_move(move, ByMark(move.position, facing)))
        if move.judgement:
            controller.voice.add(words.next_move(move, ByPlace(move.position, facing), facing))

    def _wipe(self) -> None:
        self._step.drop()
        if self._has_marks:
            self._has_marks = False
            wipe(self._controller)
            self._controller.note.clear()


def _sign(move: GradedMove) -> Element:
    grade = move.judgement.grade
    return html("i", words.SIGNS[grade], class_="sign", data_grade=grade.value, aria_hidden="true")
