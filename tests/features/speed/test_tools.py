import pytest

from minesweeper.app import commands
from minesweeper.app.host import Screen
from minesweeper.features.review import SEEK
from minesweeper.features.speed.tools import SpeedTools
from minesweeper.features.speed.view import Readout
from minesweeper.features.stats import STATISTICS
from minesweeper.jobs import finish
from minesweeper.play.facing import Turning
from minesweeper.records.trail import reading_trail
from minesweeper.rules.position import Face
from tests.app import fakes
from tests.app.pilot import Pilot
from tests.boards import layout_from
from tests.records.games import as_raw, clicks

LINE = "..*.*..."


def device(**settings):
    keen = fakes.Device()
    keen.store.update({"speed-tools": "on", "board": "8x8x10"} | settings)
    return keen


def values(pilot):
    pilot.wait()
    return pilot.extra(Readout).values


def glide(pilot, *spots):
    for spot in spots:
        pilot.wait(100)
        pilot.app.the(SpeedTools).tracer.note(spot)


def test_a_casual_player_has_none_of_it():
    pilot = Pilot()
    pilot.run(commands.SET, "classic-start", "on")
    pilot.win()
    pilot.run(commands.DETAILS)
    assert (pilot.extra(Readout), len(pilot.view.sheet.figures)) == (None, 2)
    assert not pilot.archived()[0].is_classic


def test_they_come_with_the_download_and_go_with_the_setting():
    pilot = Pilot(device(), is_downloaded=False)
    pilot.open(0)
    assert pilot.extra(Readout) is None
    pilot.download.succeeds = True
    pilot.run(commands.MENU)
    assert values(pilot)["clicks"] == "1"
    pilot.run(commands.SET, "speed-tools", "off")
    assert pilot.extra(Readout) == Readout({})


def test_a_game_under_way_shows_only_its_time_and_clicks():
    pilot = Pilot.on(LINE, device=device())
    pilot.flag(2)
    pilot.open(0)
    pilot.wait(1100)
    live = {"time": "1.3", "clicks": "3", "left": "1", "right": "1", "double": "1"}
    assert values(pilot) == live
    pilot.run(commands.DETAILS)
    assert {value for _, value, _ in pilot.view.sheet.figures} == {*live.values(), "–"}
    pilot.run(commands.SET, "hide-clock", "on")
    assert "time" not in values(pilot)


def test_a_lost_game_gets_its_estimate_and_every_figure_its_meaning():
    pilot = Pilot.on(LINE, device=device())
    pilot.wait(2000)
    pilot.open(2)
    wanted = {"time": "2.000", "estimate": "6.00", "bbbv": "1/3", "speed": "0.50", "ioe": "0.500"}
    assert (wanted | {"zini": "3", "openings": "2", "rqp": "4.00"}).items() <= values(pilot).items()
    pilot.run(commands.DETAILS)
    assert len({meaning for _, _, meaning in pilot.view.sheet.figures}) == 18


def win_in(pilot, time_ms):
    pilot.press("F2", " ")
    pilot.wait(time_ms)
    pilot.win()
    return values(pilot)


def test_the_gap_is_to_the_best_of_the_other_games():
    pilot = Pilot(device())
    gaps = [win_in(pilot, time_ms).get("gap") for time_ms in (5000, 7500, 4000)]
    assert gaps == [None, "+2.500", "−1.000"]


def test_the_classic_start_spares_only_the_first_cell_and_is_counted_apart():
    pilot = Pilot(device())
    win_in(pilot, 1000)
    pilot.run(commands.NO_GUESS, "classic")
    faces = set()
    for _ in range(12):
        pilot.press("F2", " ")
        faces.add(pilot.view.position.face(pilot.view.cursor))
    assert Face.BLANK < max(faces) <= Face.EIGHT
    assert pilot.reload().view.choice[2:4] == ("classic", "classic")
    assert "gap" not in win_in(pilot, 9000)
    pilot.run(STATISTICS)
    assert [name for _, name in pilot.view.panel.kinds] == ["Easy, classic start", "Easy"]


def test_a_no_guess_board_takes_the_place_of_the_classic_start():
    pilot = Pilot(device(**{"classic-start": "on"}))
    pilot.run(commands.NO_GUESS, "simple")
    pilot.win()
    assert (pilot.view.choice.level, pilot.archived()[0].is_classic) == ("simple", False)


def test_restarts_are_counted_but_not_listed_and_today_ends_at_midnight():
    pilot = Pilot(device(board="16x16x40"))
    for _ in range(3):
        pilot.press("F2", " ")
    win_in(pilot, 3000)
    line = "Today: 1 game, 1 won. Best 3.000 s. Also 3 restarts."
    assert pilot.extra(Readout).today == line
    pilot.run(STATISTICS)
    panel = pilot.view.panel
    assert (panel.today, len(panel.history.rows), panel.totals[1][1]) == (line, 1, "of 4 won")
    assert panel.left_out.startswith("3 quick restarts")
    pilot.run(commands.SET, "speed-tools", "off")
    assert (pilot.view.panel.today, len(pilot.view.panel.history.rows)) == ("", 4)
    pilot.run(commands.SET, "speed-tools", "on")
    pilot.run(commands.CLOSE)
    pilot.wait(13 * 3_600_000)
    assert pilot.extra(Readout).today == "No games like this yet today."


def test_a_game_that_is_taken_back_does_not_show_the_day_of_another_kind():
    pilot = Pilot(device())
    pilot.play_on()
    pilot.run(commands.CHOOSE_BOARD, "9x9x10")
    assert pilot.extra(Readout).today
    pilot.press("u")
    assert pilot.extra(Readout).today == ""


def test_the_path_is_kept_through_a_pause_and_a_reload_but_not_off_the_board():
    pilot = Pilot.on(LINE, device=device())
    glide(pilot, (0.5, 0.5), (1.5, 0.5), (1.5, -3))
    pilot.hide()
    glide(pilot, (7.5, 0.5))
    pilot.reload()
    glide(pilot, (3.5, 0.5))
    pilot.win()
    assert values(pilot)["path"] == "48"
    trail = finish(reading_trail(pilot.archived()[0]))
    assert (trail.times, trail.xs) == ([100, 200, 400], [16, 48, 112])


def test_a_turned_board_is_recorded_upright_and_drawn_as_it_is_shown():
    pilot = Pilot.on("..*.*.......", "." * 12, device=device(), screen=Screen(turning=Turning.WIDE))
    glide(pilot, (1.5, 0.5), (0.5, 9.5))
    pilot.win()
    trail = finish(reading_trail(pilot.archived()[0]))
    cells = [(x // 32, y // 32) for x, y in zip(trail.xs, trail.ys, strict=True)]
    assert cells == [(0, 0), (9, 1)]
    pilot.press("v")
    pilot.run(SEEK, "99")
    assert pilot.extra(Readout).hand.tail[-1] == pytest.approx((0.5, 9.5), abs=0.05)


@pytest.fixture
def watching():
    pilot = Pilot(device())
    game = as_raw(layout_from(LINE), clicks("lc0 lr0 lc1 lr1 mv2 mv3 mv3 mv3 lc3 lr3 lc7 lr7"))
    pilot.open_file("a.rawvf", game)
    return pilot


def test_an_imported_replay_moves_the_hand_and_runs_the_figures(watching):
    watching.wait(350)
    values, _, hand = watching.extra(Readout)
    assert (values["clicks"], values["bbbv"], values["path"]) == ("2", "1/3", "32")
    assert hand == (((0.5, 0.5), (1.5, 0.5), (2.5, 0.5)), ((1.5, 0.5),))
    watching.wait(1000)
    assert watching.extra(Readout).values["speed"] == "3.00"
    watching.press("Escape")
    assert watching.extra(Readout).hand == ((), ())


def test_the_review_tells_where_the_time_went_and_leads_to_each_wasted_click(watching):
    lists = dict(watching.view.panel.review.lists)
    assert [item.title for item in lists["Where the time went"]] == [
        "Before left clicks: 0.8 s, 80%",
        "Before wasted clicks: 0.2 s, 20%",
        "Mouse at rest: 0.7 s, 70%",
    ]
    (wasted,) = lists["Wasted clicks: 1 of 4"]
    assert wasted[:2] == ("Left click that opened nothing", "At 0.20 s, row 1, column 2.")
    watching.choose(wasted)
    assert (watching.view.panel.step, watching.extra(Readout).hand.wasted) == (1, ((1.5, 0.5),))


def test_restarts_that_can_still_be_taken_back_are_in_today_and_said_to_be_pending():
    pilot = Pilot()
    pilot.run(commands.SET, "speed-tools", "on")
    for _ in range(5):
        pilot.open(0)
        pilot.press("F2")
    today = "Today: 0 games, 0 won. Also 5 restarts."
    assert pilot.extra(Readout).today == today
    pilot.run(STATISTICS)
    assert pilot.view.panel.today == today
    assert pilot.view.panel.left_out.startswith("5 unfinished games wait in the menu")
    pilot.run(commands.CLOSE)
    pilot.play_on()
    pilot.run(STATISTICS)
    assert pilot.view.panel.today == today
    assert pilot.view.panel.left_out.startswith("5 quick restarts count as losses")
