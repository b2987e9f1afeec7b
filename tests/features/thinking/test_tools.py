import json
from dataclasses import dataclass
from random import Random

import pytest

from minesweeper.app import Mode, commands
from minesweeper.app.host import Host
from minesweeper.app.keys import command_for
from minesweeper.app.view import NO_OVERLAY, PLAY
from minesweeper.features import thinking
from minesweeper.features.thinking.companion import PencilCard, Thinking
from minesweeper.features.thinking.supposing import Breaks, Supposition
from minesweeper.play.round import Round
from minesweeper.play.stance import Stance, read_stance
from minesweeper.records.record import board_record
from minesweeper.rules import Chord, Flag, Grid, Logic, Open, Position
from tests.app.pilot import Pilot
from tests.boards import layout_from, position_from
from tests.feature_steps import needs
from tests.features.thinking.boards import ROWS


def at(x, y):
    return 9 * y + x


def with_tools(*switches, **options):
    pilot = Pilot.on(*ROWS, **options)
    for each in switches or thinking.SWITCHES:
        pilot.run(commands.SET, each.key, "on")
    return pilot


def with_pencil(*switches):
    pilot = with_tools(*switches)
    pilot.run(thinking.TAKE_PENCIL)
    return pilot


def looks(pilot, cell):
    marks, describe = pilot.view.overlay
    return describe(pilot.view.position, marks, cell)


def pencilled(pilot):
    return pilot.marked("if-safe"), pilot.marked("if-mine")


def test_they_are_off_until_chosen():
    pilot = Pilot.on(*ROWS)
    pilot.flag(at(1, 2))
    assert pilot.view.overlay is NO_OVERLAY
    assert pilot.extra(PencilCard) is None
    pilot.run(thinking.TAKE_PENCIL)
    assert "Settings" in pilot.note
    assert not pilot.view.has_pencil


def test_a_deep_board_offers_them_once_it_is_under_way_until_one_is_chosen():
    pilot, record = Pilot(), board_record(layout_from(*ROWS), 0)
    record.logic = Logic.DEEP
    with pilot.app.turn():
        pilot.app.visit(Round(record), "")
    assert thinking.OFFER not in pilot.view.buttons
    pilot.open(0)
    assert thinking.OFFER in pilot.view.buttons
    pilot.run(thinking.OFFER)
    assert pilot.view.sheet == Thinking(())
    pilot.run(commands.SET, "pencil", "on")
    assert thinking.OFFER not in pilot.view.buttons


def test_a_number_counts_down_to_below_zero_and_speaks_both_figures():
    pilot, two = with_tools(thinking.COUNT_DOWN), at(1, 2)
    seen = [looks(pilot, two)]
    for x in range(3):
        pilot.flag(at(x, 3))
        seen.append(looks(pilot, two))
    assert seen == [
        ("", ""),
        ("1", "2 with 1 left"),
        ("0", "2 with 0 left"),
        ("−1", "2 with 1 flag too many"),
    ]


def test_a_number_that_has_counted_down_chords_and_is_whole_once_the_game_is_over():
    pilot = with_tools()
    pilot.flag(at(0, 3))
    pilot.open(at(0, 2))
    assert pilot.view.position.face(at(1, 3)).is_open
    pilot.lose()
    assert pilot.view.overlay is NO_OVERLAY


def test_two_numbers_stay_lit_until_a_move_and_are_compared_aloud():
    pilot = with_tools(thinking.LIGHT)
    entries = len(pilot.app.game.record.entries)
    pilot.flag(at(0, 2))
    assert pilot.said == "The 1 at row 3, column 1 touches row 4, column 1 and row 4, column 2."
    pilot.flag(at(1, 2))
    assert pilot.marked("first-light") == {at(0, 2), at(0, 3), at(1, 3)}
    assert pilot.marked("second-light") == {at(1, 2), at(0, 3), at(1, 3), at(2, 3)}
    assert pilot.note == "They share 2 hidden cells."
    assert pilot.said.endswith("Only the 2 at row 3, column 2 touches row 4, column 3.")
    assert len(pilot.app.game.record.entries) == entries
    pilot.flag(at(2, 2))
    pilot.flag(at(1, 2))
    assert (at(2, 2) in pilot.marked("first-light"), pilot.marked("second-light")) == (True, set())
    pilot.flag(at(8, 7))
    assert pilot.view.marks == {}


def test_the_cursor_lights_the_number_that_it_is_on():
    pilot = with_tools(thinking.LIGHT)
    pilot.press("ArrowDown")
    assert pilot.view.marks == {}
    pilot.press("ArrowDown")
    assert pilot.marked("first-light") == {at(0, 2), at(0, 3), at(1, 3)}


def test_the_pencil_supposes_safe_for_an_open_and_a_mine_for_a_flag():
    pilot = with_pencil()
    pilot.open(at(1, 3))
    pilot.flag(at(0, 3))
    assert pencilled(pilot) == ({at(1, 3)}, {at(0, 3)})
    pilot.press("c")
    assert pilot.said.startswith("Pencilled mine, touching")
    assert "Right: pencilled safe." in pilot.said
    pilot.press("m")
    pilot.open(at(1, 3))
    pilot.open(at(0, 3))
    assert pencilled(pilot) == (set(), {at(1, 3)})
    pilot.press("Backspace")
    assert pencilled(pilot) == (set(), set())
    pilot.run(thinking.TAKE_PENCIL)
    assert not pilot.app.stance.flag_mode


def test_the_pencil_shows_and_says_what_it_breaks():
    pilot = with_pencil()
    pilot.flag(at(1, 3))
    pilot.flag(at(2, 3))
    assert pilot.marked("crowded") == {at(2, 2)}
    assert pilot.said.endswith("Too many mines for the 1 at row 3, column 3.")
    assert looks(pilot, at(2, 2))[1] == "1 (too many mines)"
    assert pilot.extra(PencilCard).heading == "That breaks 1 number"
    pilot.open(at(2, 3))
    assert pilot.said.endswith("Nothing is broken now.")
    pilot.open(at(0, 3))
    assert pilot.marked("cramped") == {at(1, 2)}
    assert pilot.said.endswith("Too little room for the 2 at row 3, column 2.")


@pytest.mark.parametrize(
    ("mines", "text", "breaks"),
    [
        (2, "m2", Breaks(crowded={1})),
        (2, "s2", Breaks()),
        (2, "m3 m4", Breaks(is_count_crowded=True)),
        (3, "s2 s3", Breaks(is_count_cramped=True)),
        (None, "m3 m4", Breaks()),
        (2, "m0 m1 m99 s-  mm 7", Breaks()),
    ],
)
def test_flags_count_as_mines_and_the_mine_count_is_a_clue(mines, text, breaks):
    row = position_from("F1???", mines=2)
    position = Position(row.grid, mines, row.faces)
    assert Supposition.read(text, position).breaks(position) == breaks


def test_a_real_move_takes_the_mark_off_its_cell_and_says_what_is_broken_now():
    pilot = with_pencil()
    for x in (1, 5, 6):
        pilot.flag(at(x, 3))
    pilot.run(thinking.TAKE_PENCIL)
    pilot.open(at(5, 3))
    pilot.flag(at(6, 3))
    pilot.flag(at(6, 3))
    assert pencilled(pilot) == (set(), {at(1, 3)})
    pilot.flag(at(0, 3))
    assert pilot.said == "Too many mines for the 1 at row 3, column 1."


def test_nothing_that_is_done_with_the_pencil_in_hand_reaches_the_game():
    pilot, random = with_tools(), Random(1)
    pilot.run(commands.SET, "flag-by-number", "on")
    pilot.flag(at(0, 3))
    pilot.press("h", "h")
    pilot.run(thinking.TAKE_PENCIL)
    game = pilot.app.game
    before = game.position, list(game.record.entries)
    for _ in range(300):
        move = random.choice([Open, Flag, Chord])(at(random.randrange(5), random.randrange(5)))
        pilot.app.press(move)
        assert pilot.marked("pressed") == set()
        pilot.app.point(move)
        pilot.press(random.choice([*"hhhom f", "Enter", "ArrowDown", "Escape", "Delete"]))
        pilot.app.count_click(game.record.entries[0].act)
    pilot.wait()
    assert (game.position, game.record.entries) == before


def test_they_are_no_help():
    pilot = with_pencil()
    pilot.flag(at(1, 3))
    pilot.open(at(1, 2))
    pilot.run(thinking.TAKE_PENCIL)
    pilot.win()
    assert not pilot.app.game.is_assisted
    assert pilot.view.marks == {}


def pause(pilot):
    pilot.press("p")
    assert pilot.view.marks == {}
    pilot.open(at(5, 5))
    pilot.press("Backspace", "p")


def visit_another_place(pilot):
    pilot.follow("#stats")
    assert not pilot.view.has_pencil
    pilot.press("Escape")


def play_another_board(pilot):
    pilot.press("n")
    assert (pilot.view.has_pencil, pencilled(pilot)) == (False, (set(), set()))
    pilot.press("u")


@pytest.mark.parametrize(
    "leave",
    [
        pause,
        Pilot.reload,
        pytest.param(visit_another_place, marks=needs("stats")),
        play_another_board,
    ],
)
def test_the_marks_and_the_pencil_in_hand_come_back_with_their_game(leave):
    pilot = with_pencil()
    pilot.flag(at(1, 3))
    leave(pilot)
    if pilot.app.game.clock.is_paused:
        pilot.press("p")
    pilot.open(at(0, 3))
    assert pencilled(pilot) == ({at(0, 3)}, {at(1, 3)})


def test_a_tap_before_the_pencils_code_has_come_does_not_dig():
    pilot = with_pencil()
    pilot.reload(is_downloaded=False)
    if pilot.app.game.clock.is_paused:
        pilot.press("p")
    before = pilot.picture
    pilot.open(at(0, 3))
    assert (pilot.picture, pilot.view.has_pencil) == (before, True)


def test_switching_the_pencil_off_puts_it_down_also_in_a_game_that_was_saved():
    pilot = with_pencil(thinking.PENCIL)
    pilot.flag(at(1, 3))
    pilot.device.store.write("pencil", "off")
    pilot.reload()
    assert (pilot.view.has_pencil, pilot.view.marks) == (False, {})


def test_a_compact_embed_has_no_pencil():
    pilot = Pilot(host=Host(controls="minimal"))
    pilot.run(commands.SET, "pencil", "on")
    pilot.run(thinking.TAKE_PENCIL)
    assert not pilot.view.has_pencil


def test_the_cursors_buttons_say_that_they_pencil():
    pilot = with_pencil()
    pilot.run(commands.PAD)
    labels = [pilot.view.buttons[each].label for each in (commands.OPEN, commands.FLAG)]
    assert labels == ["Safe", "Mine"]


def test_their_keys_are_none_that_a_player_can_have_chosen():
    keys = Pilot().app.features.keys
    assert command_for(keys, "P", "KeyP", shift=True) is thinking.TAKE_PENCIL
    assert command_for(keys, "P", "KeyP") is commands.PAUSE
    assert all(len(key) > 1 for key in thinking.FEATURE.keys)


def test_a_stance_from_before_the_pencil_is_read_and_an_unknown_pencil_is_not():
    old = {"flag_mode": True, "cell_size": 0, "shows_cursor": False, "shows_pad": False}
    assert read_stance(json.dumps(old)) == Stance(flag_mode=True)
    assert read_stance(json.dumps(old | {"pencil": "ink"})) is None


@dataclass(frozen=True)
class Ring(Grid):
    def beside(self, cell, dx, dy):
        return None if dy else (cell + dx) % self.width


class Riddle(Mode):
    name, place, address, title, is_played = "riddle", PLAY, "#riddle", "", True
    position = Position(Ring(5, 1), 2, position_from("1????", mines=2).faces)

    def play(self, move):
        raise AssertionError(move)

    def buttons(self):
        return {}


def test_any_mode_that_is_played_has_them_on_any_grid():
    pilot = with_tools()
    with pilot.app.turn():
        pilot.app.enter(Riddle())
    pilot.flag(0)
    assert pilot.marked("first-light") == {4, 0, 1}
    pilot.run(thinking.TAKE_PENCIL)
    pilot.open(1)
    pilot.open(4)
    assert pilot.marked("cramped") == {0}


def test_a_knights_number_lights_its_cells_with_no_switch():
    pilot = Pilot.on("*....", "...*.", ".*...", "....*", "*.*..", start=7, shape="knight")
    pilot.wait()
    pilot.press("ArrowUp", "ArrowDown")
    assert pilot.view.marks["first-light"] == {7, 0, 4, 10, 14, 16, 18}


def test_a_knights_number_is_lit_by_the_tap_that_opens_it():
    pilot = Pilot.on("*....", "...*.", ".*...", "....*", "*.*..", start=7, shape="knight")
    pilot.app.adapt(pilot.app.screen._replace(is_touch=True))
    pilot.app.point(Open(1))
    pilot.wait()
    assert (pilot.marked("lamp"), pilot.marked("first-light")) == ({1}, {1, 8, 10, 12})


def test_a_silent_cell_is_no_room_for_a_supposed_mine():
    position = position_from("-1?", mines=1)
    assert Supposition(safe=frozenset([2])).breaks(position).cramped == {1}
