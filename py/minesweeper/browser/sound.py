"""Plays the game's sounds through Web Audio."""

from contextlib import ExitStack

import js

from minesweeper.browser import tunes
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import JsObject, aria_bool, had_gesture, listen
from minesweeper.browser.tunes import Tone
from minesweeper.play.commands import Command
from minesweeper.play.settings import Settings
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Flagged, Move, Opened, Outcome
from minesweeper.wording import speech

_SILENCE = 0.0001  # An exponential ramp cannot reach 0.
_NOTE_S = 0.04
_ATTACK_S = 0.005  # A tone that starts at full volume clicks.


class Sound:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        self._context: JsObject = None
        self.is_late = True
        """While input from before the start is played, whose moment for a sound has passed."""
        root = controller.root
        button = root.querySelector("[data-command=sound]")
        controller.commands[Command.SOUND] = self._toggle
        controller.on_move.append(self._after_move)
        controller.preferences.follow(
            owner, lambda settings: button.setAttribute("aria-pressed", aria_bool(settings.sound))
        )
        listen(owner, root.querySelector("[name=volume]"), "change", lambda _: self._sample())
        # After a call or a locked screen, Safari's context can stay mute while it claims to run.
        listen(owner, js.document, "visibilitychange", lambda _: self._close())
        # Making the context takes long, so it is done as a press begins and not as its move ends.
        listen(owner, controller.view.element, "pointerdown", lambda _: self._prepare())
        owner.callback(self._close)

    def tell_cell(self, cell: Cell) -> None:
        """With tones on: its number by pitch, and its column from the left ear to the right."""
        if self._controller.settings.tones:
            facing, position = self._controller.view.facing, self._controller.table.round.position
            side = 2 * facing.xy(cell)[0] / max(1, facing.columns - 1) - 1
            self._play(tunes.for_face(position.face(cell)), side)

    def _after_move(self, _: Move, outcome: Outcome) -> None:
        match outcome:
            case _ if self.is_late:
                pass
            case Opened((cell,)) if self._controller.settings.tones:
                self.tell_cell(cell)
            case _:
                self._play(tunes.for_outcome(outcome))

    def _toggle(self) -> None:
        is_on = not self._controller.settings.sound
        self._controller.preferences.change("sound", "on" if is_on else "off")
        self._controller.voice.say(speech.sound(on=is_on))
        self._sample()

    def _prepare(self) -> None:
        if self._context is None and self._controller.settings.sound:
            self._wake()

    def _sample(self) -> None:
        self._play(tunes.for_outcome(Flagged()))

    def _play(self, tones: list[Tone], side: float = 0) -> None:
        settings = self._controller.settings
        if not (tones and settings.sound and settings.volume and self._wake()):
            return
        output = self._context.destination
        if side:
            output = self._context.createStereoPanner()
            output.pan.value = side
            output.connect(self._context.destination)
        loudness = (settings.volume / Settings().volume) ** 2  # The ear's scale is not linear.
        for tone in tones:
            self._start(tone, loudness, output)

    def _wake(self) -> bool:
        if self._context is not None and self._context.state in ("interrupted", "closed"):
            self._close()
        if self._context is None:
            if not hasattr(js, "AudioContext") or not had_gesture():
                return False
            self._context = js.AudioContext.new()
        if self._context.state != "running":
            self._context.resume()
        return True

    def _start(self, tone: Tone, loudness: float, output: JsObject) -> None:
        start = self._context.currentTime + tone.delay
        end = start + tone.seconds
        oscillator = self._context.createOscillator()
        oscillator.type = tone.wave
        pitch = oscillator.frequency
        for number, hertz in enumerate((tone.hertz, *tone.then)):
            pitch.setValueAtTime(hertz, start + number * _NOTE_S)
        if tone.glide_to:
            pitch.exponentialRampToValueAtTime(tone.glide_to, end)
        envelope = self._context.createGain()
        gain = envelope.gain
        gain.setValueAtTime(_SILENCE, start)
        gain.linearRampToValueAtTime(tone.volume * loudness, start + _ATTACK_S)
        gain.exponentialRampToValueAtTime(_SILENCE, end)
        oscillator.connect(envelope).connect(output)
        oscillator.start(start)
        oscillator.stop(end)

    def _close(self) -> None:
        context, self._context = self._context, None
        if context is not None and context.state != "closed":
            context.close()
