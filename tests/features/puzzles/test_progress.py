from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.app import commands
from minesweeper.features import puzzles, thinking
from minesweeper.features.puzzles.attempt import Attempt, Medal
from minesweeper.features.puzzles.course import stops
from minesweeper.features.puzzles.menu import COURSE_LENGTH
from minesweeper.features.puzzles.pace import Pace
from minesweeper.puzzles.course import Chapter
from minesweeper.rules import Face, Shape
from tests.app.pilot import Pilot
from tests.features.puzzles.solving import SMALL, at, course_link, proven, solve

KEY = "puzzle.link." + SMALL.partition("=")[2]


def stored(pilot):
    return {key: text for key, text in pilot.device.store.items() if key.startswith("puzzle.")}


def test_the_pages_and_the_menu_show_what_is_solved_and_what_is_next():
    pilot = at("#puzzles")
    pilot.choose(pilot.view.panel.up_next)
    solve(pilot)
    pilot.run(puzzles.NEXT)
    solve(pilot, slips=1)
    pilot.press("n")
    pilot.flag(pilot.view.position.hidden()[0])
    pilot.press("Escape")
    tiles = [(tile.medal, tile.is_half_done) for tile in pilot.view.panel.tiles[:4]]
    assert tiles == [(Medal.CLEAN, False), (Medal.SOLVED, False), (0, True), (0, False)]
    pilot.press("Escape")
    assert pilot.view.panel.up_next.title == "First steps, 3"
    pilot.run(commands.MENU)
    assert pilot.view.sheet.progress == (("puzzles", "2 of 160"),)
    assert len(stops()) == COURSE_LENGTH


def test_next_leads_from_a_chapters_end_into_the_next():
    pilot = at(course_link(index=19))
    solve(pilot)
    pilot.run(puzzles.NEXT)
    assert pilot.view.address == course_link(Chapter.PAIRS)


def test_a_reload_keeps_the_marks_the_slips_and_the_hints():
    pilot = at(SMALL)
    pilot.open(2)
    pilot.flag(0)
    pilot.press("h")
    pilot.open(15)
    pilot.run(thinking.TAKE_PENCIL)
    pilot.flag(14)
    before = pilot.view
    pilot.reload().follow("#puzzles")
    pilot.choose(*pilot.view.panel.half_done)
    assert (pilot.view.position, pilot.view.has_pencil) == (before.position, True)
    assert (pilot.marked("if-mine"), pilot.view.panel[1:3]) == ({14}, (1, 1))


def test_a_second_tab_shows_the_firsts_moves_before_it_makes_any():
    one = at(SMALL)
    other = at(SMALL, one.device)
    one.open(2)
    one.open(15)
    other.open(6)
    assert (other.view.position, other.view.panel.slips) == (one.view.position, 1)
    other.open(6)
    one.hide()
    one.hide(hidden=False)
    assert one.view.position.face(6) is Face.BLANK


def test_devices_end_alike_in_any_order_of_backups():
    devices = [at(SMALL), at(SMALL), at(course_link())]
    devices[0].open(2)
    devices[1].wait()
    devices[1].open(6)
    devices[1].open(15)
    solve(devices[2])
    backups, ends = [each.back_up() for each in devices], []
    assert devices[2].note.startswith("Saved 0 games, your progress and your settings.")
    for order in permutations(backups):
        pilot = at(SMALL)
        for backup in order:
            pilot.open_file("backup.jsonl", backup)
            pilot.wait()
        ends.append(stored(pilot))
    assert ends == ends[:1] * 6
    assert (pilot.view.position.showing(Face.BLANK), pilot.view.panel.slips) == ([2, 6], 1)
    assert "your progress in 1 puzzle" in pilot.note


few = st.integers(0, 2)
attempts = st.builds(
    Attempt, few, few, st.sampled_from(Medal), st.booleans(), *[few] * 4, st.text("ab", max_size=2)
)


@settings(max_examples=100)
@given(attempts, attempts, attempts)
def test_merging_cares_for_neither_order_nor_repetition(a, b, c):
    assert a.merged(b).merged(c) == c.merged(b).merged(a).merged(b)
    assert Attempt.read(a.text) == a


def test_what_version_1_stored_opens():
    pilot = Pilot()
    pilot.device.store[KEY] = '1 0 1a2b 0 0 2 1 44 1 {"supposed": "m14"}'
    pilot.device.store["puzzle.pace"] = "1 5 hex 3 2"
    pilot.follow(SMALL)
    assert str(pilot.view.position).splitlines()[:2] == ["F 1 0 ?", "1 1 0 ?"]
    assert (pilot.view.panel[1:3], pilot.marked("if-mine")) == ((2, 1), {14})
    pilot.follow("#puzzles")
    assert pilot.view.panel.pace == Pace(5, Shape.HEX, 3, 2)


@pytest.mark.parametrize("text", ["2 of another kind", "1 0 torn", "{}", "1 0 0 9 0 0 0 0 0"])
def test_newer_or_damaged_data_is_kept_and_play_goes_on(text):
    pilot = Pilot()
    pilot.device.store[KEY] = text
    pilot.follow(SMALL)
    solve(pilot)
    assert (pilot.device.store[KEY] == text) == text.startswith("2")
    assert text in pilot.device.store.values()
    assert text.encode() in pilot.back_up()


def test_full_storage_is_reported_and_washes_no_slip_away():
    pilot = at(SMALL)
    pilot.device.store.is_full = True
    pilot.open(15)
    pilot.follow("#puzzles")
    pilot.follow(SMALL)
    assert pilot.view.panel.slips == 1
    assert "can’t save" in pilot.view.notice.text


def test_endless_goes_deeper_after_three_clean_solves_and_back_after_three_slips():
    pilot = at("#puzzles")
    pilot.run(puzzles.SHAPE, "hex")
    pilot.run(puzzles.ENDLESS, "")
    depths = []
    for slips in (0, 1, 0, 0, 0, 3, 0):
        depths.append(pilot.view.panel.depth)
        address = pilot.view.address
        pilot.reload().follow(address)
        solve(pilot, slips)
        pilot.run(puzzles.NEXT)
    assert depths == [1, 1, 1, 1, 1, 2, 1]
    assert (pilot.view.title, pilot.view.position.grid.shape) == ("Endless", Shape.HEX)


def test_a_deep_endless_puzzle_is_made_ahead_and_outlasts_a_reload():
    pilot = at("#puzzles")
    pilot.run(puzzles.SHAPE, "wrap")
    pilot.run(puzzles.DEPTH, "4")
    pilot.reload().solver.delay_ms = 60_000
    pilot.follow("#puzzles")
    pilot.run(puzzles.ENDLESS, "")
    assert (pilot.view.panel.depth, bool(proven(pilot.view.position))) == (4, True)
    first = pilot.view.address
    pilot.follow("#puzzles")
    pilot.run(puzzles.ENDLESS, "")
    assert pilot.view.note.is_waiting
    pilot.wait(60_000)
    assert pilot.view.mode == "puzzle"
    assert pilot.view.address != first
