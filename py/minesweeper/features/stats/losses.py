"""Finds what lies behind the player's latest losses."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from minesweeper.app import App, DatabaseError, hooks
from minesweeper.app.storage.archive import Archive
from minesweeper.coach.verdicts import Cause, verdict
from minesweeper.features.stats import words
from minesweeper.features.stats.view import Advice
from minesweeper.records import UnreadableError
from minesweeper.records.playback import Playback
from minesweeper.records.summary import Summary
from minesweeper.solver.answers import Proof, Technique


class Losses:
    """Judges each loss once, for as long as the page is open."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._reasons: dict[Summary, Technique | Cause | None] = {}

    def has_judged(self, losses: Sequence[Summary]) -> bool:
        return all(game in self._reasons for game in losses)

    async def judge(self, losses: Sequence[Summary]) -> None:
        for game in losses:
            if game not in self._reasons:
                self._reasons[game] = await self._reason(game)

    def advice(self, losses: Sequence[Summary]) -> Advice:
        """Name the pattern behind most of these judged losses. Of two, the later one wins."""
        reasons = Counter(self._reasons[game] for game in losses)
        for reason, count in reasons.most_common():
            if isinstance(reason, Technique):
                line = words.missed_in(count, len(losses))
                for pattern in self._app.ask(hooks.PATTERN, reason.name):
                    return Advice(pattern.name, line, pattern, reason.name)
        if flags := reasons[Cause.WRONG_FLAG]:
            return Advice(words.check_flags(), words.wrong_flag_in(flags, len(losses)))
        if guesses := reasons[Cause.FORCED_GUESS]:
            return Advice(words.no_pattern(), words.forced_in(guesses, len(losses)))
        return Advice(words.no_pattern(), words.review_losses())

    async def _reason(self, game: Summary) -> Technique | Cause | None:
        think = self._app.think
        with suppress(DatabaseError, UnreadableError):
            playback = await think(Playback.building(await self._app.the(Archive).game(game.id)))
            if loss := await think(verdict(playback)):
                is_missed = loss.cause is not Cause.FORCED_GUESS
                proof = loss.evidence
                return proof.technique if is_missed and isinstance(proof, Proof) else loss.cause
        return None
