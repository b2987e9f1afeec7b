"""A puzzle on the board."""

from functools import partial
from typing import NamedTuple

from minesweeper.app import App, Ends, Handlers, Mode, commands, until_ended
from minesweeper.app.activities import Signal
from minesweeper.app.events import Cue, Moved
from minesweeper.app.hook import AnyCommand
from minesweeper.app.pointing import point_out
from minesweeper.app.view import Annotation, Button, Buttons, Note, Result
from minesweeper.coach.marks import marks_of, rings_of
from minesweeper.features import puzzles
from minesweeper.features.puzzles import words
from minesweeper.features.puzzles.attempt import Attempt, Medal, mask
from minesweeper.features.puzzles.course import next_unsolved
from minesweeper.features.puzzles.guide import Guide
from minesweeper.features.puzzles.moves import Slip, implied_by, slip_among
from minesweeper.features.puzzles.progress import PACE_KEY, Progress, Source
from minesweeper.features.puzzles.results import result_of
from minesweeper.features.puzzles.sitting import Sitting
from minesweeper.features.puzzles.supply import Supply
from minesweeper.play.round import Stage
from minesweeper.play.stance import Stance, read_stance
from minesweeper.puzzles.links import puzzle_link
from minesweeper.puzzles.reasons import smallest_step
from minesweeper.rules import Cell, Face, Flag, Move, Open, Outcome, Position, moves
from minesweeper.wording import hints, labels, readings, solving, speech
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.pointing import ByMark, ByPlace


class PuzzleCard(NamedTuple):
    """The line above a puzzle's words, and how its board is dressed."""

    depth: int
    slips: int
    hints: int
    slip_heading: str
    """What is said of the slip on show, if one is."""
    medal: Medal


class PuzzleLink(NamedTuple):
    """The sheet that shares a puzzle."""

    link: str


class PuzzleMode(Mode):
    name = "puzzle"
    place = puzzles.PLACE
    is_turnable = False
    result: Result | None = None

    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app, self.sitting, self._progress = app, sitting, app.the(Progress)
        self.address, self.title = (
            puzzle_link(sitting.puzzle),
            words.name(sitting.source, sitting.stop),
        )
        self.is_left_by_escape = sitting.source is not Source.POSED
        self.stance = read_stance(sitting.attempt.stance)
        self._kept = self.stance or Stance()
        self._guide, self._was_hidden = Guide(app, sitting), app.screen.is_hidden
        self._hint_label, self._asked_again = "", Signal()
        self._hinted_at: Position | None = None
        self._slip_heading = ""
        self._counted: set[tuple[int, int, Cell]] = set()
        """The try, the opened cells and the cell of each slip, so that it counts only once."""

    def begin(self) -> None:
        self._prepare_next()
        self.keep_up()
        if self.result:
            result = words.spoken(self.result, self.sitting.attempt)
            self.app.announce(sentences(words.titled(self.title), result))
        else:
            left = speech.mines_left(self.position)
            self.app.announce(sentences(words.titled(self.title), left, self._guide.spoken()))

    @property
    def position(self) -> Position:
        return self.sitting.position

    @property
    def is_played(self) -> bool:
        return not self.sitting.attempt.is_solved

    @property
    def panel(self) -> PuzzleCard:
        attempt, is_slipping = self.sitting.attempt, self._show_slip in self.app.activities
        heading = self._slip_heading if is_slipping else ""
        medal = attempt.medal if attempt.is_solved else Medal.NONE
        depth = self.sitting.puzzle.depth
        return PuzzleCard(depth, attempt.slips, attempt.hints, heading, medal)

    def buttons(self) -> Buttons:
        app, source = self.app, self.sitting.source
        buttons: dict[AnyCommand, Button] = {commands.CLOSE: Button(words.back_to_the_list())}
        if self.is_played:
            buttons[commands.HINT] = Button(self._hint_label)
            return buttons | {commands.FLAG_MODE: Button(is_on=app.stance.flag_mode)}
        is_clean = self.sitting.attempt.best is Medal.CLEAN or source is Source.POSED
        buttons[puzzles.AGAIN] = Button(labels.start_again() if is_clean else words.try_for_clean())
        if app.host.is_compact:
            return buttons
        onward = words.onward() if source in (Source.COURSE, Source.ENDLESS) else words.more()
        return buttons | {commands.SHARE: Button(), puzzles.NEXT: Button(onward)}

    def handlers(self) -> Handlers:
        yield commands.CLOSE.to(self._go_back)
        yield commands.SHARE.to(self._share)
        yield commands.READ_GAME.to(self._read_out)
        if self.sitting.source is Source.POSED:
            yield commands.RESTART.to(self._start_again)
        if self.is_played:
            yield commands.HINT.to(self._ask_for_hint)
        else:
            yield puzzles.AGAIN.to(self._try_again)
            yield from (each.to(self._go_on) for each in (puzzles.NEXT, commands.NEW_GAME))

    def refusal(self, command: AnyCommand) -> str:
        if command is commands.HINT:
            return words.is_solved()
        return words.not_in_a_puzzle() if command.needs_game else ""

    def refresh(self) -> None:
        self._catch_up()

    def keep_up(self) -> None:
        app, sitting, stance = self.app, self.sitting, self.app.stance
        if self._was_hidden and not app.screen.is_hidden:
            self._catch_up()
        self._was_hidden = app.screen.is_hidden
        kept = Stance(stance.flag_mode, pencil=stance.pencil, supposed=stance.supposed)
        if kept != self._kept:
            self._kept = kept
            if not self._catch_up() and self.is_played:
                sitting.change(sitting.attempt._replace(stance=kept.text))
        self.result = None if self.is_played else self.result or result_of(app, sitting)
        has_other_words = self.result or stance.pencil or stance.supposed
        self.annotation = Mode.annotation if has_other_words else self._guide.annotation()

    def _catch_up(self) -> bool:
        """Show what was done elsewhere, and say whether that has changed the board."""
        if has_changed := self.sitting.catch_up():
            self.app.take_over()
            self.app.emit(Cue.NEW_SCENE)
            self.result = None
        return has_changed

    def play(self, move: Move) -> None:
        app = self.app
        app.move_cursor(move.cell)
        if self._show_slip in app.activities:  # This press only puts the picture away.
            app.take_over()
            app.emit(Cue.NEW_SCENE)
            app.announce(words.slip_put_away())
        elif self._catch_up():
            app.tell(words.moved_on())
        elif not self.is_played:
            app.announce(words.is_solved())
        elif self.position.face(move.cell) is Face.SILENT:
            app.take_over()
            app.tell(words.dot())
        else:
            app.take_over()
            safe, flags = implied_by(move, self.position)
            if slip := slip_among(safe, self.position):
                self._slip(slip, move.cell)
            else:
                self._make(move, safe, flags)

    def _make(self, move: Move, safe: list[Cell], flags: list[Cell]) -> None:
        """Open the cells `safe`, and put a flag on or off each of `flags`."""
        app, sitting, attempt = self.app, self.sitting, self.sitting.attempt
        if safe or flags:
            marks = (attempt.flags ^ mask(flags)) & ~mask(safe)
            sitting.change(attempt._replace(opened=attempt.opened | mask(safe), flags=marks))
        if not self.is_played:
            self._celebrate(move)
            return
        played: list[tuple[Move, Outcome]] = [
            (Flag(cell), moves.Unflagged() if attempt.flags >> cell & 1 else moves.Flagged())
            for cell in flags
        ]
        if safe or not flags:
            played.append((move, moves.Opened(tuple(safe)) if safe else moves.Unchanged()))
        app.announce(speech.after_moves(played, self.position, app.facing, 0))
        app.emit(Moved(*played[-1]))

    def _slip(self, slip: Slip, pressed: Cell) -> None:
        app, attempt = self.app, self.sitting.attempt
        if (mistake := (attempt.tries, attempt.opened, slip.cell)) not in self._counted:
            self._counted.add(mistake)
            self.sitting.change(attempt._replace(slips=attempt.slips + 1))
        self._slip_heading = words.slip_heading(slip)
        app.emit(Cue.NEW_SCENE)  # So the other half of a double tap does not put it away.
        app.emit(Moved(Open(slip.cell), moves.Questioned(is_on=True)))
        app.announce(words.slip_spoken(ByPlace(self.position, app.facing), slip))
        app.start(self._show_slip(slip, pressed), Ends.ON_TAKEOVER)

    async def _show_slip(self, slip: Slip, pressed: Cell) -> None:
        doubted = frozenset(self.position.showing(Face.FLAG)) - slip.mines
        slipped, number = frozenset([slip.cell]), frozenset([pressed]) - {slip.cell}
        marks = {
            "might": slipped if slip.proof else slip.mines,
            "slipped": slipped,
            "doubted": doubted,
            "clue": number.union(rings_of(slip.proof).clue),
        }
        point, touch = ByMark(self.position), self.app.screen.is_touch
        text = words.slip(point, slip, by_number=bool(number), touch=touch)
        with self.app.annotating(Annotation(Note(text), marks)):
            await until_ended()

    def _ask_for_hint(self) -> None:
        if self._hint in self.app.activities:
            self._asked_again.fire()
        elif self._catch_up():
            self.app.tell(words.moved_on())
        else:
            self.app.take_over()
            self.app.start(self._hint(), Ends.ON_TAKEOVER)

    async def _hint(self) -> None:
        """Show which clues to use, then why, and then play the step."""
        app, sitting, position = self.app, self.sitting, self.position
        with app.waiting(solving.thinking()):
            proof = await app.think(smallest_step(position, app.cursor))
        assert proof  # Logic alone can finish every puzzle that opens.
        if position != self._hinted_at:
            self._hinted_at = position
            sitting.change(sitting.attempt._replace(hints=sitting.attempt.hints + 1))
        stages = (
            (rings_of(proof), hints.where_to_look, solving.hint_why),
            (marks_of(proof, position), hints.explain, solving.hint_play),
        )
        try:
            for marks, sentence, label in stages:
                self._hint_label, self._asked_again = label(), Signal()
                with app.annotating(point_out(app, marks, partial(sentence, proof))):
                    await self._asked_again
        finally:
            self._hint_label = ""
        if not self._catch_up():
            flags = [cell for cell in proof.mines if position.face(cell) is Face.HIDDEN]
            self._make(Open((*proof.safe, *flags)[0]), list(proof.safe), flags)

    def _celebrate(self, move: Move) -> None:
        app, sitting, pace = self.app, self.sitting, self._progress.pace
        is_first_try, news = not sitting.attempt.tries, ""
        if sitting.source is Source.ENDLESS and is_first_try and sitting.puzzle.depth == pace.depth:
            after = self._progress.change(PACE_KEY, pace.after(sitting.attempt))
            news = words.pace_changed(pace, after)
            self._prepare_next()
        self.result = result_of(app, sitting, news)
        # Or the cursor's buttons would hide the ways to go on.
        app.change_stance(app.stance._replace(shows_pad=False, supposed=""))
        app.emit(Moved(move, moves.Won()))
        app.announce(words.spoken(self.result, sitting.attempt))

    def _prepare_next(self) -> None:
        if self.sitting.source is Source.ENDLESS:
            self.app.the(Supply).prepare(self._progress.pace)

    def _start_again(self, *, takes_focus: bool = False) -> None:
        """Begin another try. Slips and hints go only once the puzzle has been solved."""
        self.sitting.catch_up()
        last = self.sitting.attempt
        attempt = Attempt(last.tries + 1, last.date_ms, last.best)
        if not last.is_solved:
            attempt = attempt._replace(slips=last.slips, hints=last.hints)
        self.sitting.change(attempt)
        self.app.enter(PuzzleMode(self.app, self.sitting), takes_focus=takes_focus)

    def _try_again(self) -> None:
        if self._catch_up():
            self.app.tell(words.moved_on())
            return
        self._start_again(takes_focus=True)
        if self.sitting.source is not Source.POSED:
            self.app.annotate(Annotation.of(words.turned_round()))
            self.app.announce(words.turned_round(), follows=True)

    def _go_on(self) -> None:
        app, sitting = self.app, self.sitting
        if app.host.is_compact:
            self._try_again()
        elif sitting.source is Source.ENDLESS:
            app.run(puzzles.ENDLESS, "")
        elif sitting.stop and (
            code := next_unsolved(self._progress.attempts(Source.COURSE), sitting.code)
        ):
            app.run(puzzles.PUZZLE, code)
        else:
            app.run(puzzles.PUZZLES)

    def _go_back(self) -> None:
        if not self.app.host.is_compact:
            stop = self.sitting.stop
            self.app.run(puzzles.CHAPTER, stop.chapter) if stop else self.app.run(puzzles.PUZZLES)
            self.app.emit(Cue.WENT_BACK)

    def _share(self) -> None:
        self.app.open_sheet(PuzzleLink(self.app.ports.device.address + self.address))

    def _read_out(self) -> None:
        app, attempt = self.app, self.sitting.attempt
        stage = Stage.RUNNING if self.is_played else Stage.WON
        state = readings.game(self.position, app.facing, app.cursor, stage, 0)
        app.announce(sentences(state, words.trouble(attempt.slips, attempt.hints)))
