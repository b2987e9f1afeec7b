from itertools import count
from random import Random

import pytest

from minesweeper.rules.board import Board, Logic
from minesweeper.solver.answers import ContradictionError
from minesweeper.solver.messages import Cancel, Done, Failed, FindDeal, FindOdds, Progress, Request
from minesweeper.solver.service import Service
from tests.boards import position_from

LONG_DEAL = Request(1, FindDeal(Board(100, 100, 2400), 5050, Logic.ANY))


@pytest.fixture
def service():
    """Each look at its clock takes a millisecond."""
    return Service(map((0.001).__mul__, count()).__next__, Random(1))


def replies(service, turns):
    return [reply for _ in range(turns) for reply in service.work()]


def odds_request(ticket, row):
    return Request(ticket, FindOdds(position_from(row, mines=1)))


def test_a_short_job_does_not_wait_for_a_long_one(service):
    service.receive(LONG_DEAL)
    service.receive(odds_request(2, "?1?"))
    (reply,) = replies(service, 1)
    assert (reply.ticket, reply.result.chances, service.is_busy) == (2, [0.5, None, 0.5], True)


def test_a_long_job_reports_progress_until_it_is_cancelled(service):
    service.receive(LONG_DEAL)
    reports = replies(service, 90)
    assert {type(report) for report in reports} == {Progress}
    assert 0 < reports[0].fraction < reports[-1].fraction < 1
    service.receive(Cancel(1))
    assert (replies(service, 200), service.is_busy) == ([], False)


def test_a_job_that_fails_leaves_the_others_alone(service, capsys):
    service.receive(odds_request(1, "?3?"))
    service.receive(Request(2, FindOdds("not a position")))
    service.receive(odds_request(3, "?1?"))
    refused, broken, done = replies(service, 1)
    assert isinstance(refused.error, ContradictionError)
    assert (broken, type(done)) == (Failed(2, None), Done)
    assert "Traceback" in capsys.readouterr().err
