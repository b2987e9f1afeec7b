import base64
import json
import zlib
from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from minesweeper.formats.files import read_file
from minesweeper.records.bitmap import to_bitmap
from minesweeper.records.daily import daily_board
from minesweeper.records.errors import UnreadableError
from minesweeper.records.ghost import Ghost
from minesweeper.records.links import board_link, challenge_link, read_ghost, read_link, replay_link
from minesweeper.records.record import board_record
from minesweeper.rules.board import PRESETS, Logic
from minesweeper.rules.game import Status
from minesweeper.rules.layout import deal
from tests.records.at_once import measure
from tests.records.games import records
from tests.refusals import refused

PINNED = json.loads((Path(__file__).parents[1] / "samples/pinned.json").read_text())
EXPERT = board_record(deal(PRESETS["expert"], 0, Random(1)), 0, Logic.ANY)
LOSER = Ghost("", "lost", (), 1, 2, 1, (9,) * 65)


def link_to(data):
    return "#replay=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


@settings(max_examples=30)
@given(records())
def test_a_game_comes_back_from_its_link(record):
    again = read_link(replay_link(record))
    assert (again.layout, again.entries) == (record.layout, record.entries)


def test_an_expert_link_is_short_and_carries_its_start():
    link = "https://someone-with-a-long-name.github.io/minesweeper/" + board_link(EXPERT)
    assert len(link) < 200
    for pasted in (link, f"Try this: <{link}>, it is hard", f"{link[:90]}\r\n{link[90:]}"):
        assert read_file(pasted.encode()) == EXPERT


def test_no_expert_challenge_comes_near_a_chat_messages_2000_characters():
    random = Random(1)
    name = "".join(chr(0x20000 + random.randrange(40_000)) for _ in range(200))
    cleared = (*sorted(random.sample(range(381), 64)), 381)
    ghost = Ghost("", "won", ("paused",), 2**32 - 1, 500_000, 381, cleared).called(name)
    link = challenge_link(EXPERT, ghost)
    assert (len(link) < 700, read_ghost(link)) == (True, ghost)


def test_a_ghosts_name_loses_its_control_codes_and_its_figures_must_be_possible():
    assert read_ghost(challenge_link(EXPERT, LOSER._replace(name="a\x1b\u202e\nb"))).name == "ab"
    for ghost in (LOSER._replace(result="won"), LOSER._replace(cleared=(9,) * 64 + (8,))):
        with refused("damaged", UnreadableError):
            read_link(challenge_link(EXPERT, ghost))


@pytest.mark.parametrize("link", [board_link(EXPERT), challenge_link(EXPERT, LOSER)], ids=len)
def test_a_link_cut_anywhere_is_refused(link):
    for length in range(len("#board="), len(link)):
        with refused("cut short", UnreadableError):
            read_link(link[:length])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_to(b"\2"), "newer version"),
        (link_to(b"\1\xc9\4\0\0\0"), "not 201×4"),
        (link_to(b"\1\4\2\0\0\0\x80"), "start is on a mine"),
        (link_to(b"\1\4\2\0\0\1\x80o8+0"), "move off the board"),
        (link_to(b"\1\4\2\0\0\1\x80<b>"), "moves is damaged"),
        ("#daily=2026-02-30", "date"),
        pytest.param(link_to(bytes(30_000_000)), "limit of 20 MB", id="swells"),
    ],
)
def test_an_impossible_link_names_its_cause(link, cause):
    with refused(cause, UnreadableError):
        read_link(link)


def test_pinned_dailies_and_links_give_the_same_boards_for_ever():
    for day, pinned in PINNED["dailies"].items():
        board = read_link(f"#daily={day}")
        assert {"start": board.start, "mines": to_bitmap(board.layout).hex()} == pinned
    board, game = map(read_link, PINNED["links"].values())
    assert board.layout == game.layout == daily_board(date(2026, 12, 25)).layout
    assert (measure(game).status, measure(game).time_ms) == (Status.LOST, 1234)
