import pytest

from minesweeper.app import commands
from minesweeper.app.events import Cue, Moved
from minesweeper.app.host import Host
from minesweeper.features import puzzles, thinking
from minesweeper.features.puzzles.turning import turned
from minesweeper.features.puzzles.words import CHAPTERS
from minesweeper.jobs import finish
from minesweeper.puzzles.course import Chapter, course_puzzle
from minesweeper.puzzles.links import puzzle_link, reading_puzzle
from minesweeper.puzzles.reasons import smallest_step
from minesweeper.rules import Face, Layout, Won
from tests.app.pilot import Pilot
from tests.features.puzzles.solving import SMALL, at, course_link, link_of, proven, solve


def test_a_puzzle_has_a_mine_count_and_no_clock_and_the_game_waits():
    pilot = Pilot()
    pilot.play_on()
    game = pilot.picture
    pilot.follow(SMALL)
    assert (pilot.view.mines_left, pilot.view.clock, pilot.view.address) == (2, "", SMALL)
    solve(pilot)
    assert pilot.view.result.heading == "Solved cleanly!"
    assert [each.outcome for each in pilot.events if isinstance(each, Moved)][-1] == Won()
    pilot.run(commands.GO, "play")
    pilot.press("p")
    assert (pilot.picture, pilot.archived()) == (game, [])


@pytest.mark.parametrize("cell", [14, 15], ids=["a mine", "lucky"])
def test_an_unproven_cell_stays_shut_and_a_layout_shows_it_as_a_mine(cell):
    pilot = at(SMALL)
    before = pilot.view.position
    pilot.open(cell)
    mines = pilot.marked("might")
    assert (pilot.view.position, pilot.marked("slipped"), len(mines)) == (before, {cell}, 2)
    assert cell in mines
    numbers = Layout(before.grid, frozenset(mines)).numbers()
    assert [numbers[each] for each in (1, 4, 5)] == [1, 1, 1]
    assert "could be a mine" in pilot.said
    solve(pilot)
    assert pilot.view.result.heading == "Solved!"
    assert pilot.view.result.figures[1:] == (("1", "slip"), ("0", "hints"))
    assert pilot.said == "Solved! 1 slip and 0 hints. Press N to go on."


def test_a_cell_that_has_to_be_a_mine_says_so_and_rings_the_clues_that_prove_it():
    pilot = at(link_of("*o..", "ooo.", "..o-", "..*."))
    for cell in (2, 8, 9):
        pilot.open(cell)
    before = pilot.view.position
    pilot.open(0)
    (clue,) = pilot.marked("clue")
    assert (before.face(clue), before.around(clue, Face.HIDDEN)) == (Face.ONE, [0])
    assert (pilot.view.position, pilot.view.panel.slips, pilot.marked("might")) == (before, 1, {0})
    assert (pilot.view.panel.slip_heading, pilot.note[:7]) == ("That has to be a mine", "Look at")
    assert "has to be a mine, so it stays shut. Look at the 1 at row" in pilot.said


def test_the_same_cell_is_one_slip_until_another_is_opened():
    pilot, counts = at(SMALL), []
    for act, cell in [(pilot.open, 15), (pilot.flag, 0), (pilot.open, 14), (pilot.open, 2)]:
        act(cell)
        if pilot.marked("slipped"):
            pilot.press("Escape")
        pilot.open(15)
        assert pilot.view.panel.slip_heading == "That could be a mine"
        counts.append(pilot.view.panel.slips)
        pilot.press("Escape")
    assert counts == [1, 1, 2, 3]


def test_the_press_after_a_slip_makes_no_move():
    pilot = at(SMALL)
    before = pilot.view.position
    pilot.open(15)
    pilot.events.clear()
    pilot.open(2)
    assert (pilot.view.position, pilot.marked("might")) == (before, set())
    assert Cue.NEW_SCENE in pilot.events, "Or half of a double tap would be a move."
    pilot.open(2)
    assert pilot.view.position.face(2) is Face.BLANK


def test_neither_a_slip_nor_a_flag_tells_two_puzzles_apart_that_look_alike():
    def shown(link):
        pilot = at(link)
        for act in (pilot.flag, pilot.flag, pilot.open):
            act(14)
            yield pilot.view.position, pilot.view.marks, pilot.note, pilot.said

    assert list(shown(SMALL)) == list(shown(link_of("*o..", "oo..", "....", "...*")))


def test_a_number_flags_its_mines_and_then_opens_the_rest():
    pilot = at(SMALL)
    pilot.open(1)
    assert pilot.view.position.hidden() == at(SMALL).view.position.hidden()
    for cell in (2, 6):
        pilot.open(cell)
    pilot.open(1)
    assert pilot.view.position.showing(Face.FLAG) == [0]
    pilot.open(5)
    assert all(pilot.view.position.face(cell).is_open for cell in (8, 9, 10))
    assert pilot.view.panel.slips == 0


def test_a_number_with_a_wrong_flag_is_a_slip_and_opens_nothing():
    pilot = at(SMALL)
    pilot.flag(2)
    before = pilot.view.position
    pilot.open(1)
    assert (pilot.view.position, pilot.view.panel.slips) == (before, 1)
    assert (pilot.marked("slipped"), pilot.marked("doubted")) == ({0}, {2})
    assert pilot.note.startswith("That number has a flag that isn’t proven.")
    assert 1 in pilot.marked("clue")


def test_a_hint_shows_the_clues_then_why_and_then_plays():
    pilot = at(SMALL)
    before = pilot.view.position
    pilot.press("h")
    assert (pilot.note[:7], set(pilot.view.marks)) == ("Look at", {"clue"})
    assert pilot.view.buttons[commands.HINT].label == "Why?"
    pilot.press("Escape", "h", "h")
    safe = pilot.marked("safe")
    assert (pilot.view.position, pilot.view.panel.hints) == (before, 1)
    pilot.press("h")
    assert safe
    assert safe.isdisjoint(pilot.view.position.hidden())


def test_the_very_first_puzzle_is_taught_step_by_step():
    pilot = at(course_link())
    position = pilot.view.position
    assert "Find a 2 with just two hidden cells" in pilot.note
    assert "Only proven cells open: a guess is a slip." in pilot.note
    pairs = [position.around(two, Face.HIDDEN) for two in position.showing(Face.TWO)]
    for cell in next(pair for pair in pairs if len(pair) == 2):
        pilot.flag(cell)
    assert "has all its flags" in pilot.note
    for number in position.showing(Face.TWO):
        pilot.open(number)
    assert "until every safe cell is open" in pilot.note


@pytest.mark.parametrize("chapter", list(Chapter)[1:])
def test_each_chapter_begins_with_its_idea_and_hints_alone_finish_it(chapter):
    pilot = at(SMALL)
    solve(pilot)
    pilot.follow(f"#puzzles={chapter}")
    pilot.run(puzzles.PUZZLE, pilot.view.panel.up_next)
    assert pilot.note.startswith(f"{CHAPTERS[chapter].idea()} Look at")
    step = finish(smallest_step(pilot.view.position, 0))
    assert (pilot.marked("clue"), pilot.view.panel.hints) == ({*step.clues}, 0)
    pilot.press(*"hhh" * pilot.view.position.grid.area)
    assert pilot.view.result.heading == "Solved!"


def test_the_rings_go_with_the_first_step_and_the_idea_stays_for_three_puzzles():
    pilot = at(course_link(Chapter.PAIRS))
    assert len(pilot.marked("clue")) == 2
    pilot.open(proven(pilot.view.position)[0])
    for index in range(4):
        pilot.follow(course_link(Chapter.PAIRS, index))
        assert not pilot.marked("clue")
        assert (CHAPTERS[Chapter.PAIRS].idea() in pilot.note) == (index < 3)


def test_tips_fit_the_one_number_chapter_and_only_a_player_who_has_not_begun_is_stuck():
    pilot, first, later = Pilot(), "", ""
    for index in range(9):
        pilot.follow(course_link(index=index))
        first += pilot.note
        pilot.press("h", "Escape")
        later += pilot.note
        solve(pilot)
    assert ("Stuck?" in first, "Stuck?" in later, "compare" in first) == (True, False, False)
    pilot.follow(SMALL)
    assert "a guess is a slip" in pilot.note


def test_the_rules_and_the_dot_are_explained_where_they_are_first_met():
    pilot = at(SMALL)
    assert "a guess is a slip" in pilot.note
    while Face.SILENT not in pilot.view.position.faces:
        assert "dot" not in pilot.note
        pilot.open(min(proven(pilot.view.position), key=lambda cell: cell != 11))
    assert "A dot is safe" in pilot.note
    solve(pilot)
    pilot.follow(course_link(index=1))
    assert "a guess is a slip" not in pilot.note


def test_the_tools_are_at_hand_and_no_setting_is_changed():
    pilot = at(SMALL)
    assert {"pencil", "offer-thinking"} <= pilot.offered
    pilot.flag(1)
    assert pilot.marked("first-light") == {0, 1, 2, 6}
    pilot.run(thinking.TAKE_PENCIL)
    pilot.open(15)
    assert (pilot.marked("if-safe"), pilot.view.panel.slips) == ({15}, 0)
    pilot.run(commands.GO, "play")
    assert "pencil" not in pilot.offered


def test_a_try_for_clean_comes_only_after_the_solve_and_lies_another_way():
    pilot = at(course_link(Chapter.PAIRS, 9))
    start = pilot.view.position
    assert "puzzle-again" not in pilot.offered
    solve(pilot, slips=1)
    pilot.run(puzzles.AGAIN)
    assert pilot.view.position != start
    assert sorted(pilot.view.position.faces) == sorted(start.faces)
    solve(pilot)
    assert pilot.view.result.heading == "Solved cleanly!"


@pytest.mark.parametrize("chapter", [Chapter.PAIRS, Chapter.HEX, Chapter.WRAP, Chapter.KNIGHT])
@pytest.mark.parametrize("index", [0, 8])
def test_a_turned_puzzle_is_as_deep(chapter, index):
    puzzle = course_puzzle(chapter, index)
    for tries in (1, 3):
        other = turned(puzzle, tries)
        assert other != puzzle
        assert finish(reading_puzzle(puzzle_link(other))).depth == puzzle.depth


def test_a_shared_link_plays_when_it_is_pasted():
    pilot = at(course_link(index=3))
    pilot.run(commands.SHARE)
    friend = Pilot()
    friend.run(commands.READ_TEXT, f"Try {pilot.view.sheet.link} today")
    assert (friend.view.title, friend.view.position) == ("First steps, 4", pilot.view.position)


@pytest.mark.parametrize("link", [SMALL[:-3], link_of("*o..", "oo--", "----", "--*-")])
def test_a_bad_link_is_named_and_changes_nothing(link):
    pilot = at(link)
    assert (pilot.view.mode, pilot.note[:23]) == ("playing", "Couldn’t open the link.")
    posed = Pilot(host=Host(puzzle=link))
    assert posed.note.startswith("Couldn’t open this page’s puzzle. ")


def test_a_posed_puzzle_is_the_first_view_and_leaves_the_players_own_alone():
    own = at(course_link())
    own.open(proven(own.view.position)[0])
    half_done = own.view.position
    host = Host(puzzle=course_link().partition("=")[2], controls="minimal")
    posed = Pilot(own.device, host)
    assert posed.view.position == course_puzzle(Chapter.SINGLES, 0).position()
    posed.press("Escape")
    solve(posed)
    assert posed.offered == {"close", "puzzle-again"}
    posed.run(commands.RESTART)
    assert posed.view.position == course_puzzle(Chapter.SINGLES, 0).position()
    assert at(course_link(), own.device).view.position == half_done


def test_starting_a_posed_puzzle_again_does_not_wash_a_slip_away():
    pilot = Pilot(host=Host(puzzle=SMALL))
    pilot.open(15)
    pilot.run(commands.RESTART)
    assert (pilot.view.panel.slips, pilot.marked("might")) == (1, set())


def test_escape_leaves_a_puzzle_unless_the_page_poses_it():
    own, posed = at(SMALL), Pilot(host=Host(puzzle=SMALL))
    for pilot in (own, posed):
        pilot.open(15)
        pilot.press("Escape", "Escape")
    assert (own.view.mode, posed.view.mode, posed.marked("might")) == ("puzzles", "puzzle", set())
    posed.run(commands.CLOSE)
    assert posed.view.mode == "puzzles"


@pytest.mark.parametrize("key", "opz")
def test_a_key_of_the_game_says_that_a_puzzle_has_no_use_for_it(key):
    pilot = at(SMALL)
    pilot.press(key)
    assert pilot.said == "That doesn’t work in a puzzle."
    solve(pilot)
    pilot.press("h")
    assert pilot.said.startswith("This puzzle is solved.")
