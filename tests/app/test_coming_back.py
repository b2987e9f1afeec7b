"""A game comes back as it was left, a link cannot be lost, and keys stay with what is in use."""

import pytest

from minesweeper.app import commands
from minesweeper.app.events import Cue
from minesweeper.app.keys import Focus
from minesweeper.play.round import Stage
from minesweeper.play.stance import Stance, read_stance
from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from tests.app.addresses import ADDRESSES, WITHOUT_A_GAME
from tests.app.offers import offers
from tests.app.pilot import Pilot
from tests.boards import layout_from

LINK = board_link(board_record(layout_from("..*.", "....", "....", "*..*"), 0))


def set_up(pilot):
    pilot.run(commands.FLAG_MODE)
    pilot.app.zoom(40)
    pilot.run(commands.PAD)
    pilot.press("ArrowLeft", "ArrowUp")
    return as_shown(pilot)


def as_shown(pilot):
    view = pilot.view
    is_flagging = view.buttons.get(commands.FLAG_MODE), view.instructions
    return is_flagging, view.cell_size, view.cursor, view.shows_pad, view.shows_cursor


@pytest.fixture(params=["fresh", "under way"])
def pilot(request):
    pilot = Pilot()
    if request.param == "under way":
        pilot.play_on()
    return pilot


def test_after_a_reload(pilot):
    left = set_up(pilot)
    assert as_shown(pilot.reload()) == left != as_shown(Pilot())
    assert as_shown(pilot.reload()) == left


@pytest.mark.parametrize("address", ADDRESSES)
@pytest.mark.parametrize("reloads", [False, True])
def test_after_a_visit_to_another_place(address, reloads):
    pilot = Pilot()
    pilot.play_on()
    left = set_up(pilot)
    pilot.follow(address)
    assert not pilot.app.stance.flag_mode
    pilot.app.zoom(20)
    if reloads:
        pilot.reload()
    pilot.run(commands.GO, "play")
    assert as_shown(pilot) == left


def test_a_fresh_game_after_a_lesson():
    pilot = Pilot()
    left = set_up(pilot)
    pilot.follow("#lesson=basics")
    pilot.run(commands.CLOSE)
    assert as_shown(pilot) == left


def test_in_another_tab_the_next_morning():
    pilot = Pilot()
    pilot.play_on()
    left = set_up(pilot)
    pilot.close()
    assert as_shown(Pilot(pilot.device)) == left


def test_a_new_game_starts_by_digging_and_the_last_comes_back_with_its_flag_mode():
    pilot = Pilot()
    pilot.play_on()
    left = set_up(pilot)
    pilot.press("n")
    assert (pilot.app.stance.flag_mode, pilot.view.cell_size) == (False, 40)
    pilot.press("u")
    assert as_shown(pilot) == left


def test_an_undo_keeps_flag_mode():
    pilot = Pilot()
    pilot.play_on()
    pilot.run(commands.FLAG_MODE)
    pilot.flag(max(pilot.app.game.record.layout.mines))  # Which digs.
    pilot.press("z")
    assert (pilot.view.stage, pilot.app.stance.flag_mode) == (Stage.RUNNING, True)


@pytest.mark.parametrize("text", ["", "[]", '{"flag_mode": 1}', '{"cell_size": 9999}', '{"x": 1}'])
def test_a_damaged_stance_is_none(text):
    assert read_stance(text) is None
    assert read_stance(Stance(True, 14).text) == Stance(True, 14)


def test_reading_the_rules_pauses():
    pilot = Pilot()
    pilot.play_on()
    pilot.run(commands.MENU)
    pilot.run(commands.RULES)
    assert (pilot.view.sheet, pilot.view.stage) == (None, Stage.PAUSED)


def loading(address):
    pilot = Pilot(is_downloaded=False)
    pilot.download.succeeds, pilot.download.delay_ms = True, 5000
    pilot.follow(address)
    return pilot


@pytest.mark.parametrize("address", [LINK, *ADDRESSES])
def test_only_cancel_or_another_place_stops_a_link_that_is_loading(address):
    wanted = Pilot()
    wanted.follow(address)
    ways_out = {(way,) for way in (commands.CANCEL, *wanted.app.features.places.values())}
    for tap in set(offers(loading(address).view)) - ways_out:
        pilot = loading(address)
        pilot.open(0)
        pilot.flag(1)
        pilot.run(*tap)
        assert (pilot.view.address, pilot.app.game.record.entries) == (address, []), tap
        pilot.wait(20_000)
        assert (pilot.view.title, pilot.picture) == (wanted.view.title, wanted.picture), tap


def test_a_link_opens_once_the_network_is_back():
    pilot = loading(LINK)
    pilot.download.succeeds = False
    pilot.wait(20_000)
    assert (pilot.view.address, pilot.view.note.is_waiting) == (LINK, True)
    pilot.download.succeeds = True
    pilot.wait(20_000)
    assert (pilot.view.address, pilot.view.position.grid.area) == ("", 16)


@pytest.mark.parametrize("way", [(commands.CANCEL,), (commands.GO, "learn"), (commands.GO, "play")])
def test_a_link_that_is_put_off_keeps_its_entry_in_the_history(way):
    pilot = loading(LINK)
    pilot.run(*way)
    assert (Cue.PUT_OFF_ARRIVAL in pilot.events, pilot.view.is_arriving) == (True, False)


def test_cancel_gives_the_board_back():
    pilot = loading(LINK)
    assert pilot.note == "Your link is still opening."
    pilot.press("Escape")
    pilot.open(0)
    pilot.wait(20_000)
    assert (pilot.view.stage, pilot.view.position.grid.area) == (Stage.RUNNING, 192)


@pytest.mark.parametrize("address", [each.address for each in WITHOUT_A_GAME])
@pytest.mark.parametrize("focus", [Focus.BOARD, Focus.BUTTON, Focus.NOTHING])
def test_no_letter_reaches_a_game_that_is_out_of_sight(address, focus):
    pilot = Pilot()
    pilot.play_on()
    game = pilot.app.game
    entries = list(game.record.entries)
    pilot.follow(address)
    pilot.press(*"nuhopzvmf ", "F2", "Enter", focus=focus)
    assert (pilot.app.game, game.record.entries) == (game, entries)
    assert pilot.view.stage is None


def test_a_tab_that_paused_while_hidden_says_so_when_it_is_back():
    pilot = Pilot.on("..*.*.", "......", "*.....")
    pilot.hide()
    assert not pilot.said.startswith("Paused")
    pilot.hide(hidden=False)
    assert pilot.said.startswith("Paused")
