"""What is said while a game is played back."""

from minesweeper.play.facing import Facing
from minesweeper.records.record import Step, move_of
from minesweeper.records.summary import Summary
from minesweeper.rules.moves import Won
from minesweeper.rules.position import Position
from minesweeper.wording import figures, labels, library, speech
from minesweeper.wording.catalogue import _, number, phrase, sentences

play = phrase("Play")
pause = phrase("Pause the replay")
playing = phrase("Playing.")
practice_from_here = phrase("Practice: the game is yours from here.")
only_watching = phrase("This is a replay; Space plays or pauses it, and Escape closes it.")


def introduction(game: Summary, player: str, *, may_be_misread: bool = False) -> str:
    whose = _("{player}’s game.", player=player) if player else ""
    hint = library.name_may_be_misread() if may_be_misread else ""
    return sentences(whose, hint, figures.ending(game), figures.measures_line(game))


def step(last: Step | None, count: int, total: int, position: Position, facing: Facing) -> str:
    if not last:
        return _("The start.")
    if isinstance(last.outcome, Won):
        deed = _("The game is won.")
    elif move := move_of(last.entry):
        deed = speech.after_move(move, last.outcome, position, facing, last.entry.at_ms)
    else:
        deed = _("The fatal move was undone.")
    when = _(
        "Move {move} of {total}, at {time}.",
        move=number(count),
        total=number(total),
        time=labels.clock(last.entry.at_ms),
    )
    return sentences(deed, when)
