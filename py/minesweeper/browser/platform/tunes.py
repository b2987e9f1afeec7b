"""The game's sounds, as lists of tones."""

from typing import NamedTuple

from minesweeper.rules import Face, Flagged, Lost, Opened, Outcome, Position, Won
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


# Each number has a note of one pentatonic scale, so any run of moves is in tune with the win.
_PLUCKS = [[Tone(hertz, 0.13)] for hertz in (392, 523, 587, 659, 784, 880, 1047, 1175, 1319)]
_FLOOD = [Tone(392, 0.4, then=(523, 659, 784, 1047), volume=0.15)]
FLAG = [Tone(659, 0.1, glide_to=1047, wave="sine")]
_UNFLAG = [Tone(880, 0.09, glide_to=587, wave="sine")]
_BY_OUTCOME = {
    Flagged: FLAG,
    Unflagged: _UNFLAG,
    Questioned: _UNFLAG,
    Won: [
        *(Tone(hertz, 0.22, delay=i * 0.1) for i, hertz in enumerate([523, 659, 784])),
        *(Tone(hertz, 0.7, delay=0.3, volume=0.08) for hertz in [659, 784, 1047]),
    ],
    Lost: [
        # A thud, then two falling notes that a phone's small speaker can carry.
        Tone(180, 0.5, glide_to=35, volume=0.34),
        Tone(311, 0.22, delay=0.16, volume=0.1),
        Tone(262, 0.6, delay=0.34, volume=0.1),
    ],
}
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)  # In semitones: 1 is middle C, and 8 the C above.
_MIDDLE_C = 261.63


def for_outcome(outcome: Outcome, position: Position) -> list[Tone]:
    """Return the tones of a move that has led to `position`."""
    if not isinstance(outcome, Opened):
        return _BY_OUTCOME.get(type(outcome), [])
    face = position.face(outcome.cells[0])
    if face is Face.SILENT:
        return for_face(face)
    return _FLOOD if outcome.is_flood or not face.is_open else _PLUCKS[face]


def for_face(face: Face) -> list[Tone]:
    """Return the tones of a face. A number is a note of the scale, and the others are no note."""
    if face in (Face.BLANK, Face.SILENT):
        return [Tone(140, 0.05, wave="sine", volume=0.2)]
    if face.is_open:
        return [Tone(_MIDDLE_C * 2 ** (_MAJOR_SCALE[face - 1] / 12), 0.3, volume=0.2)]
    if face is Face.HIDDEN:
        return [Tone(1500, 0.025, wave="square", volume=0.04)]
    return [Tone(1200, 0.05, delay=delay, wave="sine") for delay in (0, 0.07)]
