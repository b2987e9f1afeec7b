"""Brings the whole solver to the page, which needs it only if its worker fails."""

from minesweeper.app import hooks
from minesweeper.app.core import handles
from minesweeper.solver.service import job_for

handles(hooks.JOB_FOR)(lambda app, question: job_for(question, app.ports.random))
