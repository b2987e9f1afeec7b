from datetime import timedelta

from minesweeper.features.stats import STATISTICS
from minesweeper.records import Origin
from minesweeper.records.daily import daily_board
from tests.app.pilot import Pilot
from tests.features.stats.history import played
from tests.features.stats.test_statistics import having, wins


def test_the_daily_has_its_own_figures():
    pilot = Pilot()
    days = [pilot.clock.today() - timedelta(ago) for ago in (4, 2, 1)]
    dailies = [played(daily_board(day).unplayed(Origin.DAILY), 100) for day in days]
    panel = having([*wins(20), *dailies], pilot).view.panel
    assert [name for _, name in panel.kinds] == ["Daily", "Easy"]
    assert panel.totals == (
        ("1:40.0", "best time"),
        ("100%", "of 3 won"),
        ("2", "days in a row"),
    )


def test_from_the_daily_board_the_statistics_open_at_its_figures():
    pilot = having(wins(20, 30))
    pilot.follow("#daily")
    pilot.lose()
    pilot.run(STATISTICS)
    assert (pilot.view.panel.kind, pilot.view.panel.totals[1]) == ("daily", ("0%", "of 1 won"))
