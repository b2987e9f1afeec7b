"""Plays a record back on the board, with pause, speed, step and a scrubber."""

from collections.abc import Callable
from contextlib import ExitStack

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Timer, listen, now_ms
from minesweeper.play.commands import Command
from minesweeper.play.round import Exhibit, Round
from minesweeper.records.measures import with_start
from minesweeper.records.playback import Playback
from minesweeper.records.record import Record, move_of
from minesweeper.wording import replays as words


class Replay:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self.playback: Playback | None = None
        self.done = 0
        """How many steps have been shown."""
        self.on_open: list[Callable[[Playback], object]] = []
        self.on_step: list[Callable[[], object]] = []
        self._controller = controller
        root = controller.root
        self._scrubber = root.querySelector(".scrubber input")
        self._speed = root.querySelector(".speed")
        self._button = root.querySelector("[data-command=play-back]")
        self._exhibit: Exhibit | None = None
        self._timer = Timer(owner, self._advance)
        self._is_playing = False
        self._clock_ms = self._ticked_at_ms = self._pace = 0.0
        controller.commands |= {
            Command.PLAY_BACK: self._toggle,
            Command.PLAY_FROM_HERE: self._play_from_here,
            Command.STEP_BACK: lambda: self.go_to(self.done - 1),
            Command.STEP_ON: lambda: self.go_to(self.done + 1),
        }
        controller.on_new_round.append(self._notice_leaving)
        listen(owner, self._scrubber, "input", lambda _: self._scrub())
        listen(owner, self._speed, "change", lambda _: self._advance())

    def watch(self, record: Record, *, plays: bool = True) -> None:
        playback = Playback(record)
        exhibit = Exhibit("replay", playback.position_after(0), lambda _: self._remind())
        self._controller.exhibit(exhibit)
        self.playback, self._exhibit = playback, exhibit
        self._scrubber.max = len(playback.steps)
        self._clock_ms = 0
        self._show(0)
        self._controller.tell(words.introduction(record))
        for listener in self.on_open:
            listener(playback)
        self._set_playing(on=plays)

    def go_to(self, count: int, *, aloud: bool = True) -> None:
        if not self.playback:
            return
        self._set_playing(on=False)
        count = min(max(count, 0), len(self.playback.steps))
        self._clock_ms = self.playback.time_after(count)
        sentence = self._show(count)
        if aloud:
            self._controller.voice.say(sentence)
        for listener in self.on_step:
            listener()

    def _play_from_here(self) -> None:
        if self.playback:
            practice = self.playback.practice_after(self.done)
            game = Round(practice if practice.entries else with_start(practice), now_ms())
            self._controller.visit(game, words.PRACTICE_FROM_HERE)

    def _scrub(self) -> None:
        self.go_to(int(self._scrubber.value), aloud=False)  # The slider speaks for itself.

    def _toggle(self) -> None:
        if self._is_playing:
            self.go_to(self.done)
        elif self.playback:
            if self.done == len(self.playback.steps):
                self._clock_ms = self.done = 0
            self._controller.voice.say(words.PLAYING)
            self._set_playing(on=True)

    def _set_playing(self, *, on: bool) -> None:
        self._is_playing = on
        self._button.classList.toggle("playing", on)
        self._button.setAttribute("aria-label", words.PAUSE if on else words.PLAY)
        self._timer.stop()
        if on:
            self._pace = 0
            self._advance()

    def _advance(self) -> None:
        """By the time that has really passed, so that a late timer does not slow the game."""
        if not (self.playback and self._is_playing):
            return
        steps, count, now = self.playback.steps, self.done, now_ms()
        self._clock_ms += (now - self._ticked_at_ms) * self._pace
        self._ticked_at_ms, self._pace = now, float(self._speed.value)
        while count < len(steps) and steps[count].entry.at_ms <= self._clock_ms:
            count += 1
        if count == len(steps):
            self.go_to(count)
            return
        self._show(count)
        until_ms = min(steps[count].entry.at_ms - self._clock_ms, 1000 - self._clock_ms % 1000)
        self._timer.start(1 + until_ms / self._pace)

    def _show(self, count: int) -> str:
        if not (self.playback and self._exhibit):
            return ""
        controller, position = self._controller, self.playback.position_after(count)
        self._exhibit.set(position, int(self._clock_ms))
        step = self.playback.steps[count - 1] if count else None
        if step and (move := move_of(step.entry)):
            self._exhibit.cursor = move.cell
        has_moved, self.done = count != self.done, count
        controller.dashboard.show_cursor(visible=True)
        controller.show()
        controller.changed(keep_note=True)
        if has_moved and controller.view.viewport.overflows:
            controller.view.reveal(self._exhibit.cursor)
        sentence = words.step(
            step, count, len(self.playback.steps), position, controller.view.facing
        )
        self._scrubber.value = count
        self._scrubber.setAttribute("aria-valuetext", sentence)
        return sentence

    def _remind(self) -> None:
        self._controller.voice.say(words.ONLY_WATCHING)

    def _notice_leaving(self) -> None:
        if self._controller.table.exhibit is not self._exhibit:
            self._set_playing(on=False)
            self.playback = self._exhibit = None
