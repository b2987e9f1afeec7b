"""Runs jobs for someone else, in turns, so that any of them can be dropped at short notice."""

import traceback
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from minesweeper.jobs import Job
from minesweeper.solver import messages
from minesweeper.solver.answers import ContradictionError, NoBoardError
from minesweeper.solver.hints import find_hint, next_moves
from minesweeper.solver.messages import Cancel, Done, Failed, Progress, Reply, Request
from minesweeper.solver.no_guess import deal_no_guess
from minesweeper.solver.odds import find_odds

_SLICE_S = 0.005
_PROGRESS_EVERY_S = 0.2


def job_for(question: messages.Question[messages.Answer], random: Random) -> Job[messages.Answer]:
    """Return the job whose result answers `question`."""
    job: Job[Any]
    match question:
        case messages.FindOdds(position):
            job = find_odds(position)
        case messages.FindHint(position, near):
            job = find_hint(position, near)
        case messages.FindMoves(position, near):
            job = next_moves(position, near)
        case messages.FindDeal(board, first, logic):
            job = deal_no_guess(board, first, logic, random)
        case messages.Errand():
            job = question.job(random)
    return job


class Service:
    def __init__(self, clock: Callable[[], float], random: Random) -> None:
        self._clock, self._random = clock, random
        self._jobs: dict[int, tuple[Job[object], float]] = {}
        """The job of each ticket, and the furthest that it has got."""
        self._reported_at = clock()

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def receive(self, message: Request | Cancel) -> None:
        if isinstance(message, Cancel):
            self._jobs.pop(message.ticket, None)
        else:
            self._jobs[message.ticket] = job_for(message.question, self._random), 0

    def work(self) -> Iterator[Reply]:
        """Run one slice of each job, and yield the replies that are due."""
        for ticket in list(self._jobs):
            if reply := self._slice(ticket):
                del self._jobs[ticket]
                yield reply
        if self._clock() - self._reported_at >= _PROGRESS_EVERY_S:
            self._reported_at = self._clock()
            yield from [Progress(ticket, done) for ticket, (_, done) in self._jobs.items()]

    def _slice(self, ticket: int) -> Reply | None:
        (job, done), end = self._jobs[ticket], self._clock() + _SLICE_S
        try:
            while self._clock() < end:
                done = max(done, next(job) or 0)
        except StopIteration as result:
            return Done(ticket, result.value)
        except (ContradictionError, NoBoardError) as error:
            return Failed(ticket, error)
        except Exception:  # One job's fault must not take the others down.
            traceback.print_exc()
            return Failed(ticket, None)
        self._jobs[ticket] = job, done
        return None
