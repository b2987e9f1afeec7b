"""Where a series of figures is heading, such as a player's times. Each is given oldest first."""

from collections.abc import Sequence

_LEAST_TO_COMPARE = 5
_LEAST_TO_SMOOTH = 5
_SURE_ENOUGH = 2.33
"""In standard deviations. Chance alone gets this far, either way, once in 50 times."""


def median(values: Sequence[float]) -> float:
    ordered, middle = sorted(values), len(values) // 2
    return (ordered[middle] + ordered[~middle]) / 2


def change(values: Sequence[float]) -> float:
    """Return how far the later half lies above the earlier, or 0 if chance could explain it.

    The halves are compared by Mann and Whitney's test, so one freak value decides nothing.
    """
    half = len(values) // 2
    if half < _LEAST_TO_COMPARE:
        return 0
    earlier, later = values[-2 * half : -half], values[-half:]
    lead = sum((new > old) - (new < old) for new in later for old in earlier)
    is_clear = lead**2 >= _SURE_ENOUGH**2 * half**2 * (2 * half + 1) / 3
    shift = median(later) - median(earlier)
    return shift if is_clear and shift * lead > 0 else 0


def ceiling(values: Sequence[float]) -> float:
    """Return the highest value that is no freak, as a game with a tea break in it is."""
    ordered = sorted(values)
    low, high = ordered[len(values) // 4], ordered[3 * len(values) // 4]
    fence = max(high + 3 * (high - low), 1.5 * high)
    return max(value for value in ordered if value <= fence)


def smoothed(values: Sequence[float], places: Sequence[float]) -> list[float]:
    """Return the trend at each value's place, from 0 to 1, or nothing if there are too few."""
    if len(values) < _LEAST_TO_SMOOTH:
        return []
    low, high = min(values), ceiling(values)
    capped = [min(value, high) for value in values]
    reach = 0.2 + 2 / len(values)
    return [min(high, max(low, _fitted(capped, places, place, reach))) for place in places]


def _fitted(values: Sequence[float], places: Sequence[float], here: float, reach: float) -> float:
    """Return the height, here, of the straight line that best fits the values nearby."""
    total = sum_x = sum_y = sum_xx = sum_xy = 0.0
    for value, place in zip(values, places, strict=True):
        x = place - here
        weight = 2 ** -((x / reach) ** 2)
        total += weight
        sum_x += weight * x
        sum_y += weight * value
        sum_xx += weight * x * x
        sum_xy += weight * x * value
    return (sum_xx * sum_y - sum_x * sum_xy) / (total * sum_xx - sum_x**2)
