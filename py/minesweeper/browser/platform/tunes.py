"""The game's sounds, as lists of tones."""

from typing import NamedTuple

from minesweeper.rules import Face, Flagged, Lost, Opened, Outcome, Won
from minesweeper.rules.moves import Questioned, Unflagged


class Tone(NamedTuple):
    hertz: float
    seconds: float
    delay: float = 0
    glide_to: float | None = None
    wave: str = "triangle"
    volume: float = 0.12
    then: tuple[float, ...] = ()
    """Further notes in quick succession, which cost less than tones of their own."""


_FLOOD = [Tone(392, 0.3, then=(494, 587, 784), volume=0.16)]
_UNFLAG = [Tone(900, 0.09, glide_to=600, wave="sine")]
_BY_OUTCOME = {
    Opened: [Tone(620, 0.06, glide_to=480)],
    Flagged: [Tone(700, 0.09, glide_to=1050, wave="sine")],
    Unflagged: _UNFLAG,
    Questioned: _UNFLAG,
    Won: [
        *(Tone(hertz, 0.22, delay=i * 0.1) for i, hertz in enumerate([523, 659, 784])),
        *(Tone(hertz, 0.7, delay=0.3, volume=0.08) for hertz in [659, 784, 1047]),
    ],
    Lost: [
        Tone(220, 0.45, glide_to=45, wave="sawtooth", volume=0.14),
        Tone(110, 0.7, glide_to=30, wave="sine", volume=0.3),
    ],
}
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)  # In semitones: 1 is middle C, and 8 the C above.
_MIDDLE_C = 261.63


def for_outcome(outcome: Outcome) -> list[Tone]:
    is_flood = isinstance(outcome, Opened) and outcome.is_flood
    return _FLOOD if is_flood else _BY_OUTCOME.get(type(outcome), [])


def for_face(face: Face) -> list[Tone]:
    """Return the tones of a face. A number is a note of the scale, and the others are no note."""
    if face is Face.BLANK:
        return [Tone(140, 0.05, wave="sine", volume=0.2)]
    if face.is_open:
        return [Tone(_MIDDLE_C * 2 ** (_MAJOR_SCALE[face - 1] / 12), 0.3, volume=0.2)]
    if face is Face.HIDDEN:
        return [Tone(1500, 0.025, wave="square", volume=0.04)]
    return [Tone(1200, 0.05, delay=delay, wave="sine") for delay in (0, 0.07)]
