"""What is said while a game is played back."""

from minesweeper.play.facing import Facing
from minesweeper.records.playback import Step
from minesweeper.records.record import Record, move_of
from minesweeper.records.summary import summarise
from minesweeper.rules.moves import Won
from minesweeper.rules.position import Position
from minesweeper.wording import figures, labels, speech

PLAY = "Play"
PAUSE = "Pause the replay"
PLAYING = "Playing."
PRACTICE_FROM_HERE = "Practice: the game is yours from here."
ONLY_WATCHING = "This is a replay; Space plays or pauses it, and Escape closes it."


def introduction(record: Record) -> str:
    game = summarise(record)
    whose = f"{record.player}’s game" if record.player else "A game"
    return f"{whose}, {figures.ending(game)}. {figures.measures_line(game)}"


def step(last: Step | None, count: int, total: int, position: Position, facing: Facing) -> str:
    if not last:
        return "The start."
    if isinstance(last.outcome, Won):
        deed = "The game is won."
    elif move := move_of(last.entry):
        deed = speech.after_move(move, last.outcome, position, facing, last.entry.at_ms)
    else:
        deed = "The fatal move was undone."
    return f"{deed} Move {count} of {total}, at {labels.clock(last.entry.at_ms)}."
