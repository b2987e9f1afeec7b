from minesweeper.app import commands
from minesweeper.play.round import Stage
from tests.app.pilot import Pilot
from tests.records.at_once import summarise


def mid_game(**options):
    pilot = Pilot(**options)
    pilot.play_on()
    return pilot, pilot.picture


def test_the_real_game_outlasts_two_stray_new_games():
    pilot, real = mid_game()
    pilot.press("n", " ", "n", "u")
    assert (pilot.picture, pilot.view.stage) == (real, Stage.RUNNING)
    assert commands.TAKE_BACK not in pilot.view.buttons
    assert pilot.archived() == []


def test_games_of_one_click_each_come_back_in_turn():
    pilot, pictures = Pilot(), []
    for _ in range(3):
        pilot.press(" ")
        pictures.append(pilot.picture)
        pilot.press("n")
    for picture in reversed(pictures):
        pilot.press("u")
        assert pilot.picture == picture


def test_closing_the_tab_after_a_stray_new_game_forfeits_nothing():
    pilot, real = mid_game()
    pilot.press("n")
    pilot.close()
    later = Pilot(pilot.device)
    later.press("u")
    assert (later.picture, later.archived()) == (real, [])


def test_a_replaced_game_is_left_once_the_player_plays_on():
    pilot, _ = mid_game()
    pilot.wait(2000)
    pilot.press("n")
    pilot.wait(12_000)
    pilot.play_on()
    (left,) = map(summarise, pilot.archived())
    assert (left.result, left.time_ms, "paused" in left.marks) == ("left", 2000, False)
    assert commands.TAKE_BACK not in pilot.view.buttons


def test_the_time_away_is_a_pause():
    pilot, _ = mid_game()
    pilot.wait(2000)
    pilot.press("n")
    pilot.wait(12_000)
    pilot.press("u")
    assert pilot.view.clock == "0:02"
    pilot.wait(1000)
    assert pilot.view.clock == "0:03"
    pilot.win()
    assert "paused" in summarise(*pilot.archived()).marks


def test_taking_back_a_paused_game_says_that_it_is_paused():
    pilot, _ = mid_game()
    pilot.press("p", "n", "u")
    assert pilot.view.stage is Stage.PAUSED
    assert pilot.said == "Back in your last game. Paused. Press Enter or Resume to go on."


def test_a_game_that_was_played_a_little_at_a_time_is_no_stray():
    pilot, real = mid_game()
    pilot.press("n", " ")
    for _ in range(3):
        pilot.play_on(2)
        pilot.reload()
    other = pilot.picture
    pilot.press("u")
    assert pilot.picture == real
    pilot.press("u")
    assert pilot.picture == other
