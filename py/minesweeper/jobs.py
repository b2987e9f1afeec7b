"""Work that can be done in slices.

A job is a generator. It yields wherever it may be paused or dropped, with the fraction done if it
knows one, and returns its result. Between slices the page paints and a worker reads its mail.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Job: TypeAlias = Generator[float | None, None, Result]
Item = TypeVar("Item")

BATCH = 500
"""The number of moves that take a few milliseconds to play."""


def finish(job: Job[Result]) -> Result:
    """Run a job in one go."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: Result = end.value
        return result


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
