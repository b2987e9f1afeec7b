import pytest

from minesweeper.app import commands
from minesweeper.app.events import Cue
from minesweeper.app.host import Host
from minesweeper.app.playing.boards import follow_host
from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from minesweeper.rules.board import Logic
from tests.app.pilot import Pilot
from tests.boards import layout_from

LINK = board_link(board_record(layout_from("..*.*."), 0))


def change(pilot, **attributes):
    follow_host(pilot.app, pilot.app.host._replace(**attributes), pilot.app.host)
    pilot.wait(0)


@pytest.mark.parametrize(
    "text", [LINK, LINK[1:], LINK.removeprefix("#board="), f"https://example.org/{LINK} "]
)
def test_the_pages_board_is_resumed_and_new_game_starts_it_again(text):
    pilot = Pilot(host=Host(board=text))
    assert (pilot.picture, pilot.marked("start")) == ("??????", {0})
    pilot.open(0)
    assert pilot.reload().picture == "01????"
    pilot.press("n")
    assert (pilot.picture, pilot.marked("start")) == ("??????", {0})


def test_a_damaged_board_and_an_unknown_lesson_are_named():
    assert "Couldn’t open the link" in Pilot(host=Host(board=LINK[:-6])).note
    note = Pilot(host=Host(lesson="juggling", controls="minimal")).note
    assert note == "This page asks for the lesson “juggling”, which does not exist."


@pytest.mark.parametrize(
    ("text", "logic"),
    [("simple", Logic.SIMPLE), ("any", Logic.ANY), ("true", Logic.ANY), ("false", None)],
)
def test_no_guess_is_the_pages_choice_and_does_not_become_the_players(text, logic):
    pilot = Pilot(host=Host(preset="easy", no_guess=text))
    pilot.press("n")
    assert pilot.app.game.logic is logic
    assert not pilot.device.store.read("no-guess")
    change(pilot, no_guess="")
    assert pilot.app.game.logic is None


def test_a_new_theme_keeps_the_board_that_the_player_chose():
    pilot = Pilot(host=Host(preset="easy", theme="light"))
    pilot.run(commands.CHOOSE_BOARD, "expert")
    pilot.play_on()
    before = pilot.picture
    change(pilot, theme="dark")
    assert (pilot.view.theme, pilot.picture) == ("dark", before)
    pilot.run(commands.SET, "theme", "classic")
    assert pilot.view.theme == "classic"


def test_the_game_follows_a_board_or_lesson_that_comes_and_goes():
    pilot = Pilot(host=Host(preset="4x4x2"))
    change(pilot, board=LINK)
    assert pilot.picture == "??????"
    change(pilot, lesson="1-2-1")
    assert pilot.view.title == "One, two, one"
    change(pilot, lesson="", board="")
    assert (pilot.view.mode, pilot.view.position.grid.area) == ("playing", 16)


@pytest.mark.parametrize("host", [Host(preset="expert"), Host(board=LINK), Host(lesson="basics")])
def test_the_pages_new_game_starts_afresh_and_leaves_the_focus_alone(host):
    pilot = Pilot(host=host)
    fresh = pilot.picture
    pilot.flag(1) if host.lesson else pilot.open(pilot.view.cursor)
    assert pilot.picture != fresh
    pilot.events.clear()
    pilot.run(commands.RESTART)
    assert pilot.picture == fresh
    assert Cue.FOCUS_BOARD not in pilot.events


def test_no_key_or_paste_leads_where_no_control_leads_back_from():
    game = Pilot(host=Host(preset="easy", controls="none"))
    game.lose()
    game.wait()
    assert (game.view.result.verdict, game.view.marks) == ("", {})
    game.press("v")
    game.run(commands.READ_TEXT, LINK)
    assert (game.view.mode, game.view.position.grid.area) == ("playing", 64)
    lesson = Pilot(host=Host(lesson="1-2-1", controls="minimal"))
    title = lesson.view.title
    lesson.press("Escape", "n")
    assert lesson.view.title == title
