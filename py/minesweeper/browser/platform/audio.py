"""Plays the game's sounds through Web Audio."""

from __future__ import annotations

import js

from minesweeper.app.view import View
from minesweeper.browser.dom import had_gesture, listen
from minesweeper.browser.platform import tunes
from minesweeper.browser.platform.tunes import Tone
from minesweeper.browser.surface import Surface
from minesweeper.play.settings import Settings
from minesweeper.rules import Cell, Opened, Outcome

_SILENCE = 0.0001  # An exponential ramp cannot reach 0.
_NOTE_S = 0.04
_ATTACK_S = 0.005  # A tone that starts at full volume clicks.


class Audio:
    def __init__(self, surface: Surface) -> None:
        owner, self._app = surface.owner, surface.app
        self.is_muted = False
        self._context: js.AudioContext | None = None
        listen(owner, surface.find("[name=volume]"), "change", lambda _: self.sample())
        # After a call or a locked screen, Safari's context can stay mute while it claims to run.
        listen(owner, js.document, "visibilitychange", lambda _: self._close())
        # Making the context takes long, so it is done as a press begins and not as its move ends.
        listen(owner, surface.find(".grid"), "pointerdown", lambda _: self.prepare())
        owner.callback(self._close)

    def tell_cell(self, cell: Cell, view: View) -> None:
        """Play a cell's tone, if tones are on: its number by pitch, and its column by stereo."""
        if self._app.settings.tones:
            side = 2 * view.facing.xy(cell)[0] / max(1, view.facing.columns - 1) - 1
            self._play(tunes.for_face(view.position.face(cell)), side)

    def tell_outcome(self, outcome: Outcome, view: View) -> None:
        if isinstance(outcome, Opened) and len(outcome.cells) == 1 and self._app.settings.tones:
            self.tell_cell(outcome.cells[0], view)
        else:
            self._play(tunes.for_outcome(outcome, view.position))

    def sample(self) -> None:
        self._play(tunes.FLAG)

    def prepare(self) -> None:
        if self._app.settings.sound:
            self._wake()

    def _play(self, tones: list[Tone], side: float = 0) -> None:
        settings = self._app.settings
        is_wanted = tones and settings.sound and settings.volume and not self.is_muted
        if not (context := self._wake() if is_wanted else None):
            return
        output = context.destination
        if side:
            output = panner = context.createStereoPanner()
            panner.pan.value = side
            panner.connect(context.destination)
        loudness = (settings.volume / Settings.volume.default) ** 2  # The ear is not linear.
        for tone in tones:
            _start(context, tone, loudness, output)

    def _wake(self) -> js.AudioContext | None:
        state = self._context.state if self._context is not None else ""
        if state in ("interrupted", "closed"):
            self._close()
        if self._context is None and hasattr(js, "AudioContext") and had_gesture():
            self._context = js.AudioContext.new()
        if state != "running" and self._context is not None:
            self._context.resume().catch(js.Boolean)  # It fails if the context closes first.
        return self._context

    def _close(self) -> None:
        context, self._context = self._context, None
        if context is not None and context.state != "closed":
            context.close().catch(js.Boolean)


def _start(context: js.AudioContext, tone: Tone, loudness: float, output: js.AudioNode) -> None:
    start = context.currentTime + tone.delay
    end = start + tone.seconds
    oscillator = context.createOscillator()
    oscillator.type = tone.wave
    pitch = oscillator.frequency
    for number, hertz in enumerate((tone.hertz, *tone.then)):
        pitch.setValueAtTime(hertz, start + number * _NOTE_S)
    if tone.glide_to:
        pitch.exponentialRampToValueAtTime(tone.glide_to, end)
    envelope = context.createGain()
    gain = envelope.gain
    gain.setValueAtTime(_SILENCE, start)
    gain.linearRampToValueAtTime(tone.volume * loudness, start + _ATTACK_S)
    gain.exponentialRampToValueAtTime(_SILENCE, end)
    oscillator.connect(envelope).connect(output)
    oscillator.start(start)
    oscillator.stop(end)
