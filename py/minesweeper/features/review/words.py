"""The messages of the review, in which a game is played back."""

from minesweeper.coach.verdicts import ExplainedMove
from minesweeper.play.facing import Facing
from minesweeper.records.record import Step, move_of
from minesweeper.records.summary import Summary
from minesweeper.rules import Position, Won
from minesweeper.wording import labels, saved_games, speech
from minesweeper.wording.catalogue import _, number, phrase, sentences
from minesweeper.wording.cells import place
from minesweeper.wording.coaching import GRADE_NAMES, grounds
from minesweeper.wording.figures import exact_time, measures
from minesweeper.wording.pointing import ByPlace

play = phrase("Play")
pause = phrase("Pause the replay")
playing = phrase("Playing.")
practice_from_here = phrase("Practice: the game is yours from here.")
only_watching = phrase("This is a replay; Space plays or pauses it, and Escape closes it.")
nothing_to_review = phrase("A game can be reviewed once it is over.")
timeline = phrase("Chance of having survived")
reviewing = phrase("Reviewing the game…")
moments_title = phrase("Guesses and mistakes")
pauses_title = phrase("Longest pauses")
title = phrase("Review")


def introduction(game: Summary, player: str, *, may_be_misread: bool = False) -> str:
    whose = _("{player}’s game.", player=player) if player else ""
    hint = saved_games.name_may_be_misread() if may_be_misread else ""
    return sentences(whose, hint, ending(game), measures_line(game))


def step(last: Step | None, count: int, total: int, position: Position, facing: Facing) -> str:
    if not last:
        return _("The start.")
    if isinstance(last.outcome, Won):
        deed = _("The game is won.")
    elif move := move_of(last.entry):
        deed = speech.after_move(move, last.outcome, position, facing, last.entry.at_ms)
    else:
        deed = _("The fatal move was undone.")
    parts = {"move": number(count), "total": number(total)}
    time = labels.clock(last.entry.at_ms)
    return sentences(deed, _("Move {move} of {total}, at {time}.", time=time, **parts))


def next_move(move: ExplainedMove, point: ByPlace, facing: Facing | None = None) -> str:
    """Grade the next move, and say where it is if given a `facing`.

    The text refers to `move.marks`.
    """
    count = number(move.step + 1)
    if not move.judgement:
        return _("Next, move {count}: a mark, which opens nothing and is not graded.", count=count)
    grade = GRADE_NAMES[move.judgement.grade]()
    if facing:
        at = place(facing, move.cell)
        lead = _("Next, move {count}, at {place}: {grade}.", count=count, place=at, grade=grade)
    else:
        lead = _("Next, move {count}: {grade}.", count=count, grade=grade)
    return sentences(lead, grounds(move.judgement, move.evidence, point))


def measures_line(game: Summary) -> str:
    """Return a game's figures as one line, which can break only between figures."""
    parts = (part.replace(" ", "\N{NO-BREAK SPACE}") for part in measures(game))
    return "\N{NO-BREAK SPACE}· ".join(parts)


def ending(game: Summary) -> str:
    time = exact_time(game.time_ms)
    if game.won:
        return _("Won in {time}.", time=time)
    if game.result == "lost":
        return _("Lost after {time}.", time=time)
    return _("Unfinished after {time}.", time=time)
