import base64
import zlib
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.records.record import Record
from minesweeper.records.record_text import from_text, to_text
from minesweeper.records.trail import MAX_POINTS, Trail, reading_trail
from minesweeper.rules.board import Board

LARGEST = Record(Board(200, 200, 10))


def stored(text):
    return finish(reading_trail(from_text(to_text(replace(LARGEST, path=text)))))


@pytest.mark.parametrize("count", [0, 1, 500, 501, MAX_POINTS])
def test_a_trail_is_stored_whole_and_within_its_stated_size(count):
    random, trail = Random(1), Trail(160)
    for number in range(count):
        trail.add(100_000 * number + random.randrange(100_000), *random.sample(range(32_000), 2))
    back = stored(trail.text())
    assert (back.times, back.xs, back.ys) == (trail.times, trail.xs, trail.ys)
    assert (len(back.times), len(trail.text()) < 250_000) == (count, True)


def test_a_long_trail_is_thinned_evenly_to_its_end():
    trail = Trail()
    for at_ms in range(5 * MAX_POINTS):
        trail.add(at_ms, at_ms % 6000, 0)
    times = stored(trail.text()).times
    assert MAX_POINTS / 2 < len(times) <= MAX_POINTS
    assert (times[0], times[-1] > 5 * MAX_POINTS - 9) == (0, True)
    assert max(late - early for early, late in pairwise(times)) < 16


def packed(text):
    return "32 " + base64.b64encode(zlib.compress(text.encode())).decode()


@pytest.mark.parametrize(
    "text",
    [
        *("32", "32 !", "32 AAAA", "0" + packed("[[0],[0],[0]]")[2:]),
        *map(packed, ["[[0],[0]]", "[[0],[0],[]]", "[[5,-1],[0,1],[0,1]]", "[[0],[-1],[0]]"]),
        *map(packed, ["[[0],[0],[6400]]", "[[0.5],[0],[0]]", '[["a"],[0],[0]]', "null"]),
        pytest.param(packed("[" * 10**6), id="deep"),
    ],
)
def test_a_damaged_path_is_no_path(text):
    assert (stored(packed("[[0],[0],[0]]")).times, stored(text).times) == ([0], [])
