from gettext import NullTranslations

import pytest

from minesweeper.app import commands
from minesweeper.wording import catalogue, cells
from minesweeper.wording.catalogue import Language
from tests.app import fakes
from tests.app.pilot import Pilot


class Russian(NullTranslations):
    def ngettext(self, one, many, count):
        return one if count % 10 == 1 and count % 100 != 11 else many


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    catalogue.use(catalogue.ENGLISH)


def choosing(code):
    pilot = Pilot.on("..*.*.")
    pilot.run(commands.LANGUAGES)
    return pilot, lambda: (pilot.run(commands.LANGUAGE, code), pilot.wait())


def test_a_choice_is_stored_and_the_game_goes_on_after_the_restart():
    pilot, choose = choosing("de")
    before = pilot.picture
    choose()
    assert pilot.device.languages.restarts == 1
    pilot.reload()
    pilot.run(commands.LANGUAGES)
    assert (pilot.picture, pilot.view.sheet.chosen) == (before, "de")


def test_a_language_that_cannot_be_fetched_changes_nothing():
    pilot, choose = choosing("de")
    pilot.device.languages.can_fetch = False
    choose()
    assert "didn’t download" in pilot.view.sheet_note
    assert (pilot.device.languages.restarts, "language" in pilot.device.store) == (0, False)


def test_a_game_that_cannot_be_saved_is_not_restarted_away():
    pilot, choose = choosing("de")
    pilot.app.saver.report_refusal()
    choose()
    assert ("full or blocked" in pilot.view.sheet_note, pilot.device.languages.restarts) == (
        True,
        0,
    )


def test_two_games_on_a_page_each_keep_their_language():
    german = fakes.Device()
    german.languages.words = Language(point=",", thousands=".")
    pilots = Pilot.on("..*.*.", device=german), Pilot.on("..*.*.")
    for pilot in pilots:
        pilot.win()
    assert ["," in pilot.view.result.figures[0][0] for pilot in pilots] == [True, False]


def test_numbers_follow_the_language():
    catalogue.use(Language(point=",", thousands="."))
    assert catalogue.number(20_000) == "20.000"
    assert (cells.duration(9_999), catalogue.signed(-1.25, 2)) == ("9,99 seconds", "−1,25")


def test_a_plural_with_no_number_beside_it_is_never_singular_for_many():
    catalogue.use(Language(Russian()))
    assert catalogue.ngettext("the cell", "the cells", 21) == "the cells"
    assert catalogue.ngettext("{count} cell", "{count} cells", 21) == "21 cell"


def test_no_space_follows_a_full_width_stop():
    assert catalogue.sentences("安全。", "", "Next.", "End.") == "安全。Next. End."
