"""Helpers that cut work on a long record or file into a job's slices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from minesweeper.jobs import Job, Result

Item = TypeVar("Item")

BATCH = 500
"""The number of moves that take a few milliseconds to play."""


def batches(items: Sequence[Item], size: int = BATCH) -> Iterator[tuple[float, Sequence[Item]]]:
    """Yield `items` in batches, each with the fraction of them that comes before it."""
    for start in range(0, len(items), size):
        yield start / len(items), items[start : start + size]


def mapping(function: Callable[[Item], Result], items: Iterable[Item]) -> Job[list[Result]]:
    """Return the result of `function` for each of `items`, with a slice for each."""
    results = []
    for item in items:
        yield None
        results.append(function(item))
    return results


def part(job: Job[Result], start: float, stop: float) -> Job[Result]:
    """Run `job`, and report its progress as the stretch from `start` to `stop` of a longer one."""
    while True:
        try:
            done = next(job)
        except StopIteration as end:
            result: Result = end.value
            return result
        yield None if done is None else start + (stop - start) * done
