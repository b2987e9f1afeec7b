"""The game's sounds, synthesised with Web Audio."""

from contextlib import ExitStack
from dataclasses import dataclass

import js

from minesweeper.browser.dom import JsObject
from minesweeper.rules.moves import Flagged, Lost, Opened, Outcome, Unflagged, Won

_SILENCE = 0.0001  # An exponential ramp cannot reach 0.
_ATTACK_S = 0.005  # A tone that starts at full volume clicks.
_FLOOD_CELLS = 9  # More than a chord can open without meeting a blank.


@dataclass(frozen=True, slots=True)
class Tone:
    hertz: float
    seconds: float
    delay: float = 0
    glide_to: float | None = None
    wave: str = "triangle"
    volume: float = 0.12


_OPEN = [Tone(620, 0.06, glide_to=480)]
_FLOOD = [Tone(hertz, 0.12, delay=i * 0.04) for i, hertz in enumerate([392, 494, 587, 784])]
_FLAG = [Tone(700, 0.09, glide_to=1050, wave="sine")]
_UNFLAG = [Tone(900, 0.09, glide_to=600, wave="sine")]
_WIN = [
    *(Tone(hertz, 0.22, delay=i * 0.1) for i, hertz in enumerate([523, 659, 784])),
    *(Tone(hertz, 0.7, delay=0.3, volume=0.08) for hertz in [659, 784, 1047]),
]
_LOSS = [
    Tone(220, 0.45, glide_to=45, wave="sawtooth", volume=0.14),
    Tone(110, 0.7, glide_to=30, wave="sine", volume=0.3),
]


def _tones_for(outcome: Outcome) -> list[Tone]:
    match outcome:
        case Opened(cells):
            return _FLOOD if len(cells) >= _FLOOD_CELLS else _OPEN
        case Flagged():
            return _FLAG
        case Unflagged():
            return _UNFLAG
        case Won():
            return _WIN
        case Lost():
            return _LOSS
    return []


class Sound:
    def __init__(self, owner: ExitStack, *, on: bool) -> None:
        self.on = on
        self._context: JsObject = None
        owner.callback(self._close)

    def play(self, outcome: Outcome) -> None:
        tones = _tones_for(outcome)
        if tones and self.on and self._wake():
            for tone in tones:
                self._start(tone)

    def _wake(self) -> bool:
        if self._context is None:
            # A finger that is still down is not yet a gesture, and audio would be refused.
            activation = getattr(js.navigator, "userActivation", None)
            if not hasattr(js, "AudioContext") or (activation and not activation.hasBeenActive):
                return False
            self._context = js.AudioContext.new()
        if self._context.state != "running":
            self._context.resume()
        return True

    def _start(self, tone: Tone) -> None:
        start = self._context.currentTime + tone.delay
        end = start + tone.seconds
        oscillator = self._context.createOscillator()
        oscillator.type = tone.wave
        oscillator.frequency.setValueAtTime(tone.hertz, start)
        if tone.glide_to:
            oscillator.frequency.exponentialRampToValueAtTime(tone.glide_to, end)
        envelope = self._context.createGain()
        envelope.gain.setValueAtTime(_SILENCE, start)
        envelope.gain.linearRampToValueAtTime(tone.volume, start + _ATTACK_S)
        envelope.gain.exponentialRampToValueAtTime(_SILENCE, end)
        oscillator.connect(envelope).connect(self._context.destination)
        oscillator.start(start)
        oscillator.stop(end)

    def _close(self) -> None:
        if self._context is not None:
            self._context.close()
