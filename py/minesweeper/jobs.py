"""Work that can be done in slices.

A job is a generator. It yields wherever it may be paused or dropped, with the fraction done if it
knows one, and returns its result. Between slices the page paints and a worker reads its mail.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Job: TypeAlias = Generator[float | None, None, Result]


def finish(job: Job[Result]) -> Result:
    """Run a job in one go."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: Result = end.value
        return result
