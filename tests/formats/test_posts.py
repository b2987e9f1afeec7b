"""The reader against `posts.py`, which dresses known grids in many notations."""

from dataclasses import replace
from random import Random

import pytest

from minesweeper.formats.files import read_file
from minesweeper.formats.position_text import position_link
from minesweeper.formats.posted.reading import TwoReadingsError
from minesweeper.records.errors import UnreadableError
from minesweeper.wording.errors import explain
from tests.boards import picture, position_from
from tests.formats.posts import board_post, played, position_post, puzzle_post


def test_a_position_in_any_dress_is_read_or_its_reading_is_offered():
    asked = 0
    for text, rows in [*map(position_post, range(200)), *map(puzzle_post, range(80))]:
        try:
            found = [read_file(text.encode())]
        except TwoReadingsError as error:
            found, asked = [reading.content for reading in error.readings], asked + 1
        assert rows in [picture(position).split() for position in found], text
    assert asked <= 1


def test_a_whole_board_in_any_dress_is_read():
    for seed in range(200):
        text, layout = board_post(seed)
        assert read_file(text.encode()).layout == layout, text


def test_two_posts_are_never_one_grid():
    for seed in range(60):
        text = "\n\n".join(position_post(each)[0] for each in (seed, seed + 1000))
        with pytest.raises(UnreadableError):
            read_file(text.encode())


def test_a_damaged_post_is_read_or_refused_in_words():
    read = 0
    for seed in range(300):
        random, text = Random(seed), list(position_post(seed % 50)[0])
        for _ in range(random.randint(1, 6)):
            place = random.randrange(len(text))
            text[place : place + random.randrange(3)] = random.choices("\n |[]0x-,:1a\t", k=2)
        try:
            read_file("".join(text).encode())
            read += 1
        except UnreadableError as error:
            assert explain(error).endswith(".")  # noqa: PT017
    assert 25 < read < 275  # Both ways out are taken.


def test_a_position_comes_back_from_its_link():
    position = position_from(*played(Random(1))[1], mines=12)
    for each in (position, replace(position, mines=None)):
        assert read_file(f"See https://a.example/{position_link(each)}.".encode()) == each
