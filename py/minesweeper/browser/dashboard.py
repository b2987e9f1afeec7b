"""What surrounds the board: the counter, the clock, the line of controls and the end panel."""

from collections.abc import Callable
from contextlib import ExitStack

from minesweeper.browser.dom import Element, Timer, aria_bool, js_object, now_ms, set_text
from minesweeper.play.round import Stage
from minesweeper.play.table import Table
from minesweeper.wording import labels


class Dashboard:
    def __init__(self, owner: ExitStack, root: Element, table: Table) -> None:
        self._table = table
        self._game = root.querySelector(".game")
        self._cover = root.querySelector(".cover")
        self._pause = root.querySelector(".bar [data-command=pause]")
        self._mode = root.querySelector("[data-command=flag-mode]")
        self._counter = root.querySelector(".counter")
        self._clock = root.querySelector(".clock")
        self._controls = root.querySelector(".controls")
        self._take_back = root.querySelector(".take-back")
        self._result = root.querySelector(".result")
        self._ticker = Timer(owner, self._tick)
        self.on_tick: list[Callable[[], object]] = []
        self._shown: object = None
        self.is_touch = self._shows_flag_mode = self.shows_cursor = False

    def show(self) -> None:
        set_text(self._counter, str(self._table.round.position.mines_left))
        state = (self._table.round, self._table.round.stage, self._table.can_take_back)
        if state != self._shown:
            self._shown = state
            self._show_stage()
            self._show_clock()
        elif self._table.exhibit:
            self._show_clock()
        if self._table.flag_mode != self._shows_flag_mode:
            self._show_mode()

    def bring_result_on_screen(self) -> None:
        self._result.scrollIntoView(js_object(block="nearest"))

    def hide_clock(self, *, hidden: bool) -> None:
        self._clock.parentNode.hidden = hidden

    def show_device(self, *, touch: bool) -> None:
        if touch != self.is_touch or not self._controls.firstChild:
            self.is_touch = touch
            self._show_mode()
        if touch:
            self._game.classList.add("touched")  # For good, so that the buttons do not flicker.
        self.show_cursor(visible=touch)

    def show_cursor(self, *, visible: bool) -> None:
        self.shows_cursor = visible
        self._game.classList.toggle("cursor-shown", visible)

    def _show_mode(self) -> None:
        flag_mode = self._shows_flag_mode = self._table.flag_mode
        self._mode.setAttribute("aria-checked", aria_bool(flag_mode))
        set_text(self._controls, labels.controls(touch=self.is_touch, flag_mode=flag_mode))

    def _show_stage(self) -> None:
        current = self._table.round
        self._game.setAttribute("data-stage", current.stage.value)
        self._game.setAttribute(
            "data-exhibit", self._table.exhibit.name if self._table.exhibit else ""
        )
        self._cover.hidden = current.stage is not Stage.PAUSED
        self._pause.setAttribute("aria-pressed", aria_bool(current.stage is Stage.PAUSED))
        self._pause.setAttribute("aria-disabled", aria_bool(not current.is_under_way))
        self._take_back.hidden = bool(self._table.exhibit) or not self._table.can_take_back
        self._result.hidden = not current.is_over
        if current.is_over:
            heading, detail = labels.result(
                won=current.stage is Stage.WON,
                elapsed_ms=current.clock.elapsed_ms(now_ms()),
                no_guess=current.logic is not None,
                assisted=current.is_assisted,
                origin=current.record.origin,
            )
            self._result.querySelector("strong").textContent = heading
            self._result.querySelector("span").textContent = detail
            self._result.querySelector(".figures").textContent = "\N{NO-BREAK SPACE}"
            self.bring_result_on_screen()

    def _tick(self) -> None:
        self._show_clock()
        for listener in self.on_tick:
            listener()

    def _show_clock(self) -> None:
        current = self._table.round
        elapsed_ms = current.clock.elapsed_ms(now_ms())
        set_text(self._clock, labels.clock(elapsed_ms))
        if current.stage is Stage.RUNNING:
            self._ticker.start(1000 - elapsed_ms % 1000)
        else:
            self._ticker.stop()
