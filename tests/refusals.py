"""Refusals, checked in the words that a player is given."""

import re
from contextlib import contextmanager

import pytest

from minesweeper.rules.errors import RefusalError
from minesweeper.wording.errors import explain


@contextmanager
def refused(words, kind=RefusalError):
    with pytest.raises(kind) as caught:
        yield
    assert re.search(words, explain(caught.value))
