"""One screenshot after another."""

from unittest.mock import patch

import pytest

from minesweeper.features.analysis import (
    DONE,
    EDIT,
    MEND,
    MINE_COUNT,
    PICK_LOOK,
    USE_COUNTER,
    USE_PICTURE,
    WHOLE_BOARD,
    ZOOM_PICTURE,
    series,
)
from tests.features.analysis.test_picture import EDGY, SMUDGED, opened, shown, snug_shot, under
from tests.pictures.counters import counted_shot, framed
from tests.pictures.scenes import SAMPLE, plain_shot, saved

LATER = [*SAMPLE[:6], "1F2113????", SAMPLE[7]]
OTHER_GAME = [row[::-1] for row in SAMPLE[::-1]]


def send(pilot, image):
    pilot.open_file("next.png", saved(image))
    pilot.wait()
    return pilot.view.panel


def typed(pilot, text):
    pilot.run(MINE_COUNT, text)
    pilot.wait()
    return pilot


def smudged(rows, *cells):
    """The picture of `rows`, with the one smudge of SMUDGED on each of these cells."""
    image = framed(rows, 24)
    smudge = framed(SMUDGED, 24).crop((24 * 9, 24 * 10, 24 * 10, 24 * 11))
    for cell in cells:
        image.paste(smudge, (24 * (1 + cell % 10), 24 * (3 + cell // 10)))
    return image


def settled_as_hidden(*cells):
    pilot = opened(smudged(SAMPLE, *cells))
    assert under(pilot, "doubts") == set(cells)
    pilot.run(MEND, "9")
    pilot.wait()
    return pilot


def test_the_counter_is_offered_and_only_used_when_asked():
    pilot = opened(counted_shot(SAMPLE, 14))
    assert (pilot.view.panel.mines, pilot.view.panel.offer) == ("", "Use 14 from its counter")
    pilot.run(USE_COUNTER)
    pilot.wait()
    assert (pilot.view.panel.mines, pilot.view.panel.offer) == ("14", "")
    pilot.run(USE_PICTURE)
    assert pilot.app.mode.position.mines == 14


def test_a_count_that_is_no_number_is_refused_until_it_is_rubbed_out():
    pilot = typed(shown(SAMPLE), "many")
    assert pilot.view.panel.reason.startswith("Type how many mines")
    assert typed(pilot, "").view.panel.answer.headline.kind == "safe"


def test_the_count_is_kept_for_its_game_over_other_pictures_and_a_reload():
    pilot = typed(shown(SAMPLE), "14").reload()
    panel = send(pilot, framed(EDGY, 24))
    assert (panel.mines, panel.offer) == ("", "")
    assert send(pilot, framed(LATER, 24)).mines == "14"
    assert pilot.said.startswith("Still counting on 14 mines.")


def test_another_game_is_only_offered_the_count_unless_its_counter_agrees():
    pilot = typed(shown(SAMPLE), "14")
    panel = send(pilot, framed(OTHER_GAME, 24))
    assert (panel.mines, panel.offer) == ("", "Use 14 again")
    pilot.run(USE_COUNTER)
    assert pilot.view.panel.mines == "14"
    assert send(pilot, counted_shot(SAMPLE[::-1], 14)).mines == "14"


def test_the_count_is_kept_while_cells_are_in_doubt():
    pilot = typed(opened(smudged(SAMPLE, 78)), "14")
    assert send(pilot, framed(LATER, 24)).mines == "14"


def test_a_count_that_does_not_fit_is_not_blamed_on_the_cells():
    assert typed(shown(SAMPLE), "2").view.panel.reason.endswith("flagged ones too.")


def test_a_reload_shows_the_last_picture_as_a_board_and_not_an_older_one():
    pilot = shown(SAMPLE)
    pilot.run(USE_PICTURE)
    send(pilot, framed(EDGY, 24))
    pilot.reload().follow("#picture")
    assert pilot.picture.split() == EDGY


def test_a_count_that_is_typed_on_the_opened_board_is_kept_too():
    pilot = shown(SAMPLE)
    pilot.run(USE_PICTURE)
    assert send(typed(pilot, "15"), plain_shot(LATER)).mines == "15"


def test_a_counter_that_differs_is_offered():
    pilot = typed(shown(SAMPLE), "14")
    panel = send(pilot, counted_shot(LATER, 16, clock=0))
    assert (panel.mines, panel.offer) == ("14", "Use 16 from its counter")
    panel = send(pilot, counted_shot(OTHER_GAME, 16, clock=0))
    assert (panel.mines, panel.offer) == ("", "Use 16 from its counter")


def test_a_look_is_asked_about_once():
    pilot = settled_as_hidden(78, 76).reload()
    for rows, cell in ((LATER, 69), (OTHER_GAME, 11)):
        send(pilot, smudged(rows, cell))
        assert (under(pilot, "doubts"), cell in under(pilot, "closed")) == (set(), True)


def test_a_look_that_only_one_cell_had_is_kept_for_that_game_alone():
    pilot = settled_as_hidden(78)
    assert not send(pilot, smudged(LATER, 78)).is_editing
    send(pilot, smudged(OTHER_GAME, 11))
    assert under(pilot, "doubts") == {11}


def test_a_kept_look_can_be_mended_again():
    pilot = settled_as_hidden(78, 76)
    send(pilot, smudged(LATER, 78))
    for command in ((EDIT,), (PICK_LOOK, "78"), (MEND, "10"), (DONE,)):
        pilot.run(*command)
        pilot.wait()
    send(pilot, smudged(LATER, 79))
    assert 79 in under(pilot, "flags") - under(pilot, "doubts")


def test_a_mend_that_does_not_add_up_is_not_kept():
    pilot = shown(SAMPLE)
    for command in ((EDIT,), (PICK_LOOK, "16"), (MEND, "7")):
        pilot.run(*command)
        pilot.wait()
    assert pilot.view.panel.answer.headline.kind == "clash"
    assert send(pilot, plain_shot(SAMPLE)).answer.headline.kind == "safe"


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_whole_board_is_asked_about_once_in_a_game(answer):
    pilot = opened(snug_shot(EDGY))
    pilot.run(WHOLE_BOARD, answer)
    pilot.wait()
    assert send(pilot, snug_shot(EDGY)).is_whole is (answer == "yes")
    assert send(pilot, snug_shot([row[::-1] for row in EDGY])).is_whole is None


def test_zoom_goes_to_the_answer_or_to_the_cell_that_was_tapped():
    pilot = shown(SAMPLE)
    pilot.run(ZOOM_PICTURE, "")
    assert pilot.view.panel.is_zoomed
    assert pilot.view.panel.centre in under(pilot, "proven")
    pilot.run(ZOOM_PICTURE, "")
    pilot.run(PICK_LOOK, "79")
    assert (pilot.view.panel.is_zoomed, pilot.view.panel.centre) == (True, 79)
    assert send(pilot, framed(LATER, 24)).is_zoomed
    assert not send(pilot, framed(OTHER_GAME, 24)).is_zoomed


def test_a_slip_in_edit_is_put_right_by_the_next_tap():
    pilot = shown(SAMPLE)
    flags = under(pilot, "flags")
    for command in ((EDIT,), (PICK_LOOK, "5"), (MEND, "5"), (MEND, "10")):
        pilot.run(*command)
        pilot.wait()
    assert (under(pilot, "flags"), pilot.view.panel.centre) == (flags, 5)


def test_an_answer_that_confirms_no_look_is_stored_once():
    pilot = shown(SAMPLE)
    with patch.object(series, "keep", wraps=series.keep) as keep:
        typed(pilot, "14")
    assert [call.args[1].mines for call in keep.call_args_list] == [14]
