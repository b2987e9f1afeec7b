"""A score as it comes in, with the games that were lost."""

from minesweeper.bots.messages import Scored
from minesweeper.bots.score import Tally
from minesweeper.features import python
from minesweeper.features.python import words
from minesweeper.features.python.view import Bar, Choices, Report
from minesweeper.wording import bots


class Score:
    """A bot's results beside the adviser's, over a number of `games`."""

    def __init__(self, games: int = 0) -> None:
        self.games, self.tally = games, Tally()
        self.lost: dict[int, str] = {}
        """The moves of each lost game, by its number."""
        self._options: tuple[tuple[str, str], ...] = ()

    def add(self, scored: Scored) -> bool:
        """Count a game and return True, if it is the next that is due."""
        if not scored.game == self.tally.games < self.games:
            return False
        self.tally.add(scored.won, scored.adviser_won)
        if not scored.won:
            self.lost[scored.game] = scored.moves
            name = words.lost_game(scored.game + 1, adviser_won=scored.adviser_won)
            self._options += ((str(scored.game), name),)
        return True

    def choices(self, shown: int) -> Choices:
        """Return the lost games to choose from."""
        return Choices(self._options, str(shown))

    def report(self, text: str, *, is_running: bool) -> Report:
        """Return a report with `text` above the figures so far."""
        tally = self.tally
        if not tally.games:
            return Report(text, progress=0.0 if is_running else None)
        return Report(
            text,
            progress=tally.games / self.games if is_running else None,
            bars=(
                self._bar(words.your_bot(), tally.wins, tally.interval),
                self._bar(words.the_adviser(), tally.adviser_wins, tally.adviser_interval),
            ),
            ending=bots.difference(tally),
            offers=(python.LOST_GAME, python.REVIEW_BOT) if self.lost and not is_running else (),
        )

    def _bar(self, name: str, wins: int, interval: tuple[float, float]) -> Bar:
        games = self.tally.games
        return Bar(name, words.win_rate(wins, games, interval), wins / games, *interval)
