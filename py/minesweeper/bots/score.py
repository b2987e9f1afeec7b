"""A bot's wins beside the adviser's, on the same deals."""

from dataclasses import dataclass
from math import sqrt

_Z_95 = 1.959964


@dataclass(slots=True)
class Tally:
    games: int = 0
    wins: int = 0
    adviser_wins: int = 0
    disagreements: int = 0
    """The number of deals that only one of the two won."""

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
        """Return the bot's share of wins less the adviser's."""
        return (self.wins - self.adviser_wins) / self.games

    @property
    def difference_interval(self) -> tuple[float, float]:
        """Return the 95% interval for `difference`, by Agresti and Min's method for pairs."""
        games, lead = self.games + 2, self.wins - self.adviser_wins
        reach = _Z_95 * sqrt(self.disagreements + 1 - lead**2 / games)
        return max(-1.0, (lead - reach) / games), min(1.0, (lead + reach) / games)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Return the 95% interval for the chance of winning."""
    square = _Z_95**2
    centre = (wins + square / 2) / (games + square)
    reach = _Z_95 * sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return max(0.0, centre - reach), min(1.0, centre + reach)
