"""A press changes the board at once, and all else is shown once that has been painted."""

from minesweeper.app import commands
from minesweeper.app.events import Ended, Moved, Said
from minesweeper.play.round import Stage
from minesweeper.rules import Face, Flag, Open
from tests.app.pilot import Pilot

ROWS = "..*.*.", "..*...", "..*..."


def begun():
    pilot = Pilot.on(*ROWS)
    pilot.wait()
    pilot.events.clear()
    return pilot


def press(pilot, move):
    with pilot.app.board_first():
        pilot.app.point(move)


def kinds(pilot):
    return [type(event) for event in pilot.events]


def test_the_board_and_the_counter_come_first_and_the_words_after():
    pilot = begun()
    press(pilot, Flag(2))
    assert (pilot.view.position.face(2), pilot.view.mines_left) == (Face.FLAG, 3)
    assert pilot.events == []
    pilot.app.catch_up()
    pilot.app.catch_up()
    assert (kinds(pilot), pilot.view.cursor) == ([Said, Moved], 2)


def test_a_move_is_saved_before_the_paint():
    pilot = begun()
    press(pilot, Flag(2))
    assert pilot.reload().app.game.position.face(2) is Face.FLAG


def test_the_state_is_whole_while_the_view_waits():
    pilot = begun()
    press(pilot, Open(2))
    assert pilot.app.mode.result
    assert not pilot.view.result
    pilot.app.catch_up()
    assert pilot.view.result


def test_what_waits_is_shown_with_its_own_game_before_the_next_input():
    shown = []

    class Watchful(Pilot):
        def _show(self, view, events):
            super()._show(view, events)
            shown.extend(view.stage for event in events if isinstance(event, Ended))

    pilot = Watchful.on(*ROWS)
    press(pilot, Open(2))
    pilot.run(commands.NEW_GAME)
    assert (shown, pilot.view.stage) == ([Stage.LOST], Stage.FRESH)


def test_two_presses_in_one_frame_are_told_in_order():
    pilot = begun()
    press(pilot, Flag(2))
    press(pilot, Flag(4))
    pilot.app.catch_up()
    assert kinds(pilot) == [Said, Moved, Said, Moved]
    assert [event.move for event in pilot.events[1::2]] == [Flag(2), Flag(4)]


def test_a_hidden_tab_leaves_nothing_waiting():
    pilot = begun()
    press(pilot, Flag(2))
    pilot.hide()
    assert kinds(pilot) == [Said, Moved]
    with pilot.app.board_first():
        pilot.app.announce("No frame will come")
    assert pilot.events[-1] == Said("No frame will come")


def test_a_press_that_leads_to_another_game_is_shown_whole():
    pilot = begun()
    with pilot.app.board_first():
        pilot.app.run(commands.NEW_GAME)
    assert pilot.view.stage is Stage.FRESH
