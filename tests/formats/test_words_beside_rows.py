"""A line next to a grid that could be a row is read or refused, and never dropped."""

from functools import cache
from random import Random

import pytest

from minesweeper.formats.files import read_file
from minesweeper.formats.posted.grids import reading_grid
from minesweeper.formats.posted.reading import Meaning, Role
from minesweeper.jobs import finish
from minesweeper.records.errors import UnreadableError
from tests.boards import picture
from tests.formats.posts import played

WORDS = [
    *("what next", "help", "Stuck here", "is it safe?", "ok", "me", "I am lost", "so", "hmm"),
    *("the 2 is odd", "row 3", "any ideas???", "Edit", "see https://a.example/1", "что дальше"),
    *("10 mines left", "on my 9x9", "thx :)", "it's 50/50", "a", "(top)", "why, though"),
]
SMALL = [("????", "1221", "0000"), ("0000", "1221", "????"), ("01???", "01???", "012??", "001??")]
JOINTS = [" ", " ", "  ", " ... ", "... ", " … ", " - ", ", ", ": ", " <- ", " -> ", " // ", "\t"]


def rows_in(text):
    return picture(read_file(text.encode())).split()


@cache
def rows_of_game(seed):
    return played(Random(seed))[1]


def post_with_words(seed):
    random = Random(seed)
    rows = [*(rows_of_game(seed % 40) if seed % 2 else random.choice(SMALL))]
    flag, gap = random.choice("FF!§¥"), random.choice(["", "", " ", " ", ",", " | "])
    place = random.choice([0, len(rows) // 2, len(rows) - 1])
    if flag != "F":
        rows = [row.replace("F", "?") for row in rows]
        rows[place] = rows[place].replace("?", "F", 1)
    hidden = random.choice("?#H")
    lines = [gap.join(row).replace("F", flag).replace("?", hidden) for row in rows]
    sides = random.choice(["before", "after", "before after"])
    if "before" in sides:
        lines[place] = random.choice(WORDS) + random.choice(JOINTS) + lines[place]
    if "after" in sides:
        lines[place] += random.choice(JOINTS) + random.choice(WORDS)
    return "\n".join(lines), rows


def test_words_beside_any_row_give_the_right_position_or_a_refusal():
    read = 0
    for seed in range(700):
        text, rows = post_with_words(seed)
        try:
            found = rows_in(text)
        except UnreadableError:
            continue
        # A strange symbol may be taken as hidden or as a flag, which prove the same.
        assert " ".join(found).replace("F", "?") == " ".join(rows).replace("F", "?"), text
        read += 1
    assert read >= 59


def test_a_row_that_trails_off_into_words_is_read():
    assert rows_in("? ? 2 1\n? ? ? ?\n1 2 2 ? ... what next") == ["??21", "????", "122?"]


@pytest.mark.parametrize("words", ["what next????", "Stuck at 12:01", "Help! 2 mines left."])
def test_words_alone_are_no_row(words):
    for grid in ("????\n1221\n0000", "? ? ? ?\n1 2 2 1\n0 0 0 0"):
        assert rows_in(f"{words}\n{grid}\n{words}") == ["????", "1221", "0000"]


def test_a_row_of_hashes_before_words_is_not_passed_over_as_a_heading():
    assert rows_in("#### why, though\n1221\n0000") == ["????", "1221", "0000"]


def test_it_is_said_that_what_may_be_a_frame_was_taken_as_hidden_cells():
    reading = finish(reading_grid("######\n#????#\n#1221#\n#0000#\n######"))
    assert Meaning("#", Role.HIDDEN) in reading.assumed
    assert not finish(reading_grid("####\n1221\n0000")).assumed


@pytest.mark.parametrize(
    "text",
    [
        "????/1221/0000",
        "Stuck on ????/1221/0000 with 2 mines\n",
        "[12:01] bob: help\n[12:01] bob: ????\n[12:01] bob: 1221\n[12:02] bob: 0000",
        "[9:01:07 PM] <ann> ? ? ? ?\n[9:01:08 PM] <ann> 1 2 2 1\n[9:01:09 PM] <ann> 0 0 0 0",
    ],
)
def test_rows_are_read_from_between_slashes_and_from_a_chat_log(text):
    assert rows_in(text) == ["????", "1221", "0000"]
