import pytest

from minesweeper.play.facing import Facing
from minesweeper.rules.moves import Chord, Flag, Open, Question
from minesweeper.rules.position import Face
from minesweeper.wording import labels, speech
from minesweeper.wording.cells import cell_name, duration
from tests.boards import SYMBOLS, game_from, position_from


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        ([Open(2)], "Opened 1 at row 1, column 3."),
        ([Open(0)], "Opened 3 cells around row 1, column 1."),
        ([Flag(3)], "Flagged row 1, column 4. 0 mines left."),
        ([Flag(3), Flag(4)], "Flagged row 1, column 5. 1 flag too many."),
        ([Flag(3), Flag(3)], "Removed the flag at row 1, column 4. 1 mine left."),
        ([Flag(3), Question(3)], "Question mark at row 1, column 4."),
        ([Flag(3), Open(3)], "That cell has a flag. Take it off first."),
        ([Open(2), Open(2)], "Nothing opened: this 1 touches 0 flags."),
        ([Open(0), Chord(0)], "Nothing is left to open around this cell."),
        ([Open(0), Open(4)], "You won in 1.23 seconds!"),
        ([Open(3)], "You hit a mine at row 1, column 4 and lost after 1.23 seconds."),
    ],
)
def test_each_move_gets_one_sentence(moves, sentence):
    game = game_from("...*.")
    outcomes = [game.play(move) for move in moves]
    assert (
        speech.after_move(moves[-1], outcomes[-1], game.position, Facing(game.position.grid), 1239)
        == sentence
    )


def test_a_name_starts_with_the_state():
    position = position_from(SYMBOLS, mines=3)
    states = [cell_name(position, Facing(position.grid), face).split(",")[0] for face in Face]
    closed = ["hidden", "flagged", *["mine"] * 3, "wrong flag"]
    assert states == ["blank", *"12345678", *closed, "safe"]


def test_long_times():
    assert (duration(61_999), labels.clock(61_999)) == ("1 minute 1 second", "1:01")
