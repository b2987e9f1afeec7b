"""A bot's wins beside the adviser's, on the same deals."""

from dataclasses import dataclass
from math import sqrt

from minesweeper.solver.selfplay import Z_95, wilson_interval


@dataclass(slots=True)
class Tally:
    games: int = 0
    wins: int = 0
    adviser_wins: int = 0
    disagreements: int = 0
    """The deals that only one of the two won."""

    def add(self, won: bool, adviser_won: bool) -> None:
        self.games += 1
        self.wins += won
        self.adviser_wins += adviser_won
        self.disagreements += won != adviser_won

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.games)

    @property
    def adviser_interval(self) -> tuple[float, float]:
        return wilson_interval(self.adviser_wins, self.games)

    @property
    def difference(self) -> float:
        """The bot's share of wins less the adviser's."""
        return (self.wins - self.adviser_wins) / self.games

    @property
    def difference_interval(self) -> tuple[float, float]:
        """Agresti and Min's 95% interval for pairs, which adds half a game to each outcome."""
        games, lead = self.games + 2, self.wins - self.adviser_wins
        reach = Z_95 * sqrt(self.disagreements + 1 - lead**2 / games)
        return max(-1.0, (lead - reach) / games), min(1.0, (lead + reach) / games)
