import base64
import zlib
from dataclasses import replace

import pytest

from minesweeper.jobs import finish
from minesweeper.puzzles import links
from minesweeper.puzzles.course import Chapter, course_puzzle
from minesweeper.puzzles.links import PREFIX, puzzle_code, puzzle_link, reading_puzzle
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.records import Cause, UnreadableError
from minesweeper.wording.errors import explain
from tests.boards import layout_from

PUZZLE = Puzzle(layout_from("*...", "....", "....", "...*"), frozenset([3]), frozenset([14]), 1)
CODE = puzzle_code(PUZZLE)


def checked(*values):
    data = bytes(values)
    return base64.urlsafe_b64encode(data + zlib.crc32(data).to_bytes(4)).decode().rstrip("=")


def refusal(text):
    with pytest.raises(UnreadableError) as refused:
        finish(reading_puzzle(text))
    assert explain(refused.value).endswith(".")
    return refused.value.cause


def test_a_link_has_the_documented_bytes():
    assert puzzle_link(PUZZLE) == "#puzzle=" + checked(1, 0, 4, 4, 0x80, 1, 0x10, 0, 0, 2)


@pytest.mark.parametrize("chapter", Chapter)
def test_a_link_gives_its_puzzle_back_with_the_depth_measured(chapter):
    puzzle = course_puzzle(chapter, 19)
    link = puzzle_link(replace(puzzle, depth=0))
    assert (finish(reading_puzzle(link)), len(link) <= 51) == (puzzle, True)


@pytest.mark.parametrize(
    "text", [CODE, f"See https://a.example/{PREFIX}{CODE[:7]}\r\n {CODE[7:]} and tell me."]
)
def test_a_bare_code_is_read_and_so_is_a_link_among_words(text):
    assert finish(reading_puzzle(text)) == PUZZLE


def test_a_link_that_is_cut_or_has_a_wrong_letter_is_called_damaged():
    texts = [CODE[:end] for end in range(len(CODE))]
    texts += [CODE[:at] + sign + CODE[at + 1 :] for at in range(len(CODE) - 1) for sign in "z9é%"]
    assert {refusal(PREFIX + text) for text in texts if text != CODE} == {Cause.LINK_DAMAGED}


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ((2, 7, 7), Cause.NEWER_VERSION),
        ((0, 0, 4, 4, 0x80, 1, 0x10, 0, 0, 0), Cause.LINK_DAMAGED),
        ((1, 4, 4, 4, 0x80, 1, 0x10, 0, 0, 0), Cause.LINK_DAMAGED),
        ((1, 0, 200, 200, *[0] * 15_000), Cause.PUZZLE_SIZE),
        ((1, 2, 0, 0), Cause.PUZZLE_SIZE),
        ((1, 0, 4, 4, 0x80, 1, 0x80, 0, 0, 0), Cause.LINK_DAMAGED),  # A given mine.
        ((1, 0, 4, 4, 0x80, 1, 0x10, 0, 0, 1), Cause.LINK_DAMAGED),  # A silent mine.
        ((1, 0, 4, 4, 0x80, 1, 0x7F, 0xFE, 0, 0), Cause.LINK_DAMAGED),  # Nothing to open.
        ((1, 0, 4, 4, 0xFF, 0xFF, 0, 0, 0, 0), Cause.LINK_DAMAGED),
        ((1, 0, 4, 4, 0x80, 1, 0, 0, 0, 0), Cause.PUZZLE_NEEDS_GUESS),
        ((1, 0, 4, 4, 0x80, 1, 0x40, 0, 0, 0), Cause.PUZZLE_NEEDS_GUESS),
    ],
)
def test_a_whole_link_to_no_fair_puzzle_is_refused_with_its_cause(values, cause):
    assert refusal(PREFIX + checked(*values)) is cause


def test_a_puzzle_past_the_greatest_depth_is_refused(monkeypatch):
    monkeypatch.setattr(links, "DEPTHS", range(1, 5))
    assert refusal(puzzle_link(course_puzzle(Chapter.DEEP, 19))) is Cause.PUZZLE_TOO_HARD
