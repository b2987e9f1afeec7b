"""The day's mines may come by a link, a file or a race. Only the first game on them counts."""

from functools import cache

import pytest

from minesweeper.app import commands
from minesweeper.app.hook import COMMANDS
from minesweeper.features.daily import DAILY
from minesweeper.formats.boards import write_mbf
from minesweeper.records.links import board_link, replay_link
from minesweeper.records.record import Origin
from tests.app.fakes import Device, File
from tests.app.pilot import Pilot
from tests.feature_steps import needs

pytestmark = needs("races")


@cache
def doors(day):
    """Each way in which the mines of a day's board can reach a friend."""
    ada = Pilot(Device(seed=9))
    ada.follow(f"#daily={day}")
    ada.press(" ")
    ada.clock.jump(5000)
    ada.win()
    (game,) = ada.archived()
    ada.run(COMMANDS["challenge"])
    links = f"#daily={day}", board_link(game), ada.view.sheet.link
    return [
        *([(commands.READ_TEXT, link)] for link in links),
        [(commands.READ_FILE, File("board.mbf", write_mbf(game.layout)))],
        [(commands.READ_TEXT, replay_link(game)), (COMMANDS["race"],)],
    ]


def enter(pilot, door):
    for step in door:
        pilot.run(*step)
    pilot.run(commands.CLOSE_SHEET)


@pytest.mark.parametrize("day", ["2026-12-26", "2026-12-27"])
@pytest.mark.parametrize("first", range(5))
def test_the_first_game_on_the_days_mines_counts_however_they_came_and_no_other_does(day, first):
    pilot = Pilot()
    enter(pilot, doors(day)[first])
    pilot.play_on()
    begun = pilot.picture
    for door in doors(day):
        enter(pilot.reload(), door)
        assert pilot.picture == begun
    pilot.lose()
    for door in doors(day):
        enter(pilot, door)
        if not pilot.view.result:
            pilot.lose()
    counted = [game for game in pilot.archived() if game.origin is not Origin.PRACTICE]
    assert [(game.origin, game.day) for game in counted] == [(Origin.DAILY, day)]


def test_a_challenge_on_todays_board_is_both_a_race_and_the_daily_game():
    pilot = Pilot()
    enter(pilot, doors("2026-12-26")[2])
    assert "counts as your first try" in pilot.note
    pilot.win()
    pilot.wait()
    assert " ".join(pilot.view.result.remarks).startswith(
        "You beat Ghost by 5.000 s. 1 day in a row."
    )
    assert "challenge" in pilot.offered


def test_a_ghost_that_joins_the_daily_game_is_saved_with_it():
    from minesweeper.features.races.view import Lanes

    pilot = Pilot()
    pilot.run(DAILY)
    pilot.play_on()
    enter(pilot, doors("2026-12-26")[2])
    assert pilot.reload().extra(Lanes).lanes[0].figure == "5.000 s"
