import re

from PIL import Image

from minesweeper import api
from minesweeper.app.commands import Command
from minesweeper.app.modes.analysis import storage_key
from minesweeper.wording import pictures
from tests.app.pilot import Pilot
from tests.boards import position_from
from tests.pictures.scenes import SAMPLE, plain_shot, saved

SMUDGED = [*SAMPLE[:-1], "????????~?"]


def shown(rows):
    pilot = Pilot()
    pilot.open_file("shot.png", saved(plain_shot(rows)))
    pilot.wait()
    return pilot


def under(pilot, path):
    starts = re.findall(r"M(\d+) (\d+)", pilot.view.panel.paths.get(path, ""))
    return {10 * int(y) + int(x) for x, y in starts}


def test_the_safe_cells_are_ticked_on_the_picture_and_the_solver_takes_the_position():
    pilot = shown(SAMPLE)
    assert under(pilot, "ticks") == api.odds(position_from(*SAMPLE, mines=None)).safe != set()
    assert "green ticks" in pilot.said
    pilot.run(Command.USE_PICTURE)
    assert (pilot.view.mode, pilot.picture.split()) == ("analysis", SAMPLE)
    pilot.follow("#picture")
    pilot.wait()
    assert under(pilot, "ticks")


def test_nothing_is_called_safe_until_the_doubtful_cells_are_settled():
    pilot = shown(SMUDGED)
    assert under(pilot, "doubts") == under(pilot, "picked") == {78}
    assert not under(pilot, "ticks")
    pilot.run(Command.MEND, "10")
    pilot.wait()
    assert 78 in under(pilot, "flags") - under(pilot, "doubts")
    assert under(pilot, "ticks")


def test_one_choice_mends_all_cells_of_a_look_and_a_wrong_one_is_shown_to_clash():
    pilot = shown(SAMPLE)
    twos = set(position_from(*SAMPLE, mines=None).showing(api.Face.TWO))
    pilot.run(Command.PICK_LOOK, str(min(twos)))
    assert under(pilot, "picked") == twos
    pilot.run(Command.MEND, "7")
    pilot.wait()
    assert under(pilot, "clashes")
    assert not under(pilot, "ticks")
    pilot.run(Command.USE_PICTURE)
    assert pilot.picture == " ".join(SAMPLE).replace("2", "7")


def test_a_board_that_is_said_to_be_cut_off_loses_its_edge_numbers():
    pilot = shown(SAMPLE)
    pilot.run(Command.PART_OF_BOARD)
    pilot.run(Command.USE_PICTURE)
    assert pilot.picture.split()[:2] == ["?????F????", "?111112???"]


def test_the_solver_does_not_call_the_open_cells_of_a_cut_edge_safe():
    pilot = shown(SAMPLE)
    pilot.run(Command.PART_OF_BOARD)
    pilot.wait()
    ticked = len(under(pilot, "ticks"))
    pilot.run(Command.USE_PICTURE)
    pilot.wait()
    assert pilot.said.startswith(f"{ticked} cells are safe.")


def test_the_address_of_a_picture_that_has_gone_leads_to_the_solver():
    pilot = Pilot()
    pilot.follow("#picture")
    assert pilot.view.mode == "analysis"


def test_a_picture_with_no_board_is_refused_and_the_last_one_stays():
    pilot = shown(SAMPLE)
    pilot.open_file("cat.png", saved(Image.new("RGB", (80, 80), "orange")))
    pilot.wait()
    assert "No Minesweeper board" in pilot.view.panel.status
    assert under(pilot, "ticks")


def cropped_in_the_solver():
    pilot = shown(SAMPLE)
    pilot.run(Command.PART_OF_BOARD)
    pilot.wait()
    lead = f"{len(under(pilot, 'ticks'))} cells are safe."
    pilot.run(Command.USE_PICTURE)
    pilot.wait()
    return pilot, lead


def test_a_cut_edge_stays_cut_through_edits_and_proves_nothing_when_painted_on():
    pilot, lead = cropped_in_the_solver()
    corner = pilot.app.mode.position.grid.area - 1
    for key in "f0":
        pilot.app.move_cursor(corner)
        pilot.app.mode.type(key)
        pilot.wait()
        assert lead in pilot.said
        assert "Numbers on a cut edge prove nothing." in pilot.said
    pilot.run(Command.WIDTH, "11")
    pilot.wait()
    assert lead in pilot.said
    pilot.run(Command.MINE_COUNT, "12")
    assert pilot.app.mode.position.mines is None
    assert "a mine count cannot be used" in pilot.said
    pilot.run(Command.CLEAR)
    pilot.wait()
    assert "cut edge" not in pilot.said


def test_a_cut_edge_stays_cut_in_the_link_and_the_text():
    pilot, lead = cropped_in_the_solver()
    position = pilot.app.mode.position
    pilot.run(Command.EDIT_TEXT)
    kept = pilot.app.ports.tab_store.read(storage_key(pilot.app))
    for text in (kept, pilot.app.sheet.text):
        other = Pilot()
        other.open_file("part.txt", text.encode())
        other.wait()
        assert other.app.mode.position == position
        assert other.said.startswith(lead)


def test_no_guess_is_promised_without_the_mine_count():
    odds = api.odds(position_from("1?", "??", mines=None))
    assert "a guess need the mine count" in pictures.answer(odds, has_numbers=True)
