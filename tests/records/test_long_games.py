"""Work is counted here, and timed in tests/bench/records.py."""

import tracemalloc
from random import Random

import pytest

from minesweeper.formats.files import read_file, reading_with_assumptions
from minesweeper.jobs import finish
from minesweeper.records import playback
from minesweeper.records.links import packing_replay, replay_link
from minesweeper.records.playback import Playback
from minesweeper.records.record import apply, playing
from minesweeper.records.record_text import from_text, reading_record, to_text, writing_record
from minesweeper.records.summary import summarising
from tests.boards import layout_from
from tests.records.games import LONG_GAMES, as_raw, binary_files, clicks, long_game

MOVES = 4000
GAME = long_game("flags", 200, MOVES)
CLICKS = layout_from("..*."), clicks("lc2" + " mv2 rc3 rr3 mv2" * (MOVES // 4))


@pytest.mark.parametrize("kind", LONG_GAMES)
def test_no_kind_of_move_copies_the_board(kind):
    record = long_game(kind, 200, 2000)
    game = record.new_game()
    for entry in record.entries[:-100]:
        apply(entry, game)
    tracemalloc.start()
    for entry in record.entries[-100:]:
        apply(entry, game)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < record.board.grid.area // 4


JOBS = {
    "link": lambda: reading_with_assumptions(replay_link(GAME).encode()),
    "stored": lambda: reading_record(to_text(GAME)),
    "store": lambda: writing_record(GAME),
    "pack": lambda: packing_replay(GAME),
    "play": lambda: playing(GAME),
    "summarise": lambda: summarising(GAME),
    "playback": lambda: Playback.building(GAME),
    "raw": lambda: reading_with_assumptions(as_raw(*CLICKS)),
} | {
    name: lambda data=data: reading_with_assumptions(data)
    for name, data in binary_files(*CLICKS).items()
}


@pytest.mark.parametrize("name", JOBS)
def test_long_work_pauses_often_and_tells_how_far_it_is(name):
    told = [done for done in JOBS[name]() if done is not None]
    assert told == sorted(told)
    assert len(set(told)) >= MOVES // 500
    assert told[0] == 0
    assert 0.8 < told[-1] <= 1


def test_a_long_game_comes_back_whole_from_its_text_and_its_wrapped_link():
    record, random = long_game("questions", 200, 30_000), Random(1)
    record.entries = [
        entry._replace(at_ms=1000 * n + random.randrange(1000))
        for n, entry in enumerate(record.entries)
    ]
    assert from_text(to_text(record)) == record
    link = replay_link(record)
    wrapped = "\r\n".join(link[start : start + 77] for start in range(0, len(link), 77))
    assert len(link) > 100_000
    assert read_file(f"{wrapped} and good luck".encode()).entries == record.entries


@pytest.mark.parametrize("kind", LONG_GAMES)
def test_any_jump_plays_few_steps_and_finds_the_right_position(kind, monkeypatch):
    record = long_game(kind, 20, 5000)
    steps = finish(Playback.building(record))
    game, expected, counts = record.new_game(), {}, Random(1).sample(range(len(steps.steps)), 30)
    for count, step in enumerate(steps.steps):
        if count in counts:
            expected[count] = game.position
        apply(step.entry, game)
    played, longest = [], 0
    monkeypatch.setattr(playback, "apply", lambda *move: played.append(apply(*move)))
    for count in counts:
        played.clear()
        assert steps.position_after(count) == expected[count]
        assert len(played) < 1000
        longest = max(longest, len(played))
    assert longest > 0  # Or the plays were not counted.
