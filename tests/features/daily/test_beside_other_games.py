from minesweeper.app import commands
from minesweeper.features.hints import WATCH
from minesweeper.rules.board import PRESETS
from tests.app.pilot import SLOW_MS, Pilot


def test_play_and_daily_each_keep_their_own_game():
    pilot, pictures = Pilot(), {}
    for place in ("play", "daily"):
        pilot.run(commands.GO, place)
        pilot.play_on()
        pictures[place] = pilot.picture
    for place in ("play", "daily", "play"):
        pilot.reload().run(commands.GO, place)
        assert pilot.picture == pictures[place]


def test_the_board_shows_the_game_that_is_played_while_a_kept_page_takes_its_games_up():
    pilot = Pilot()
    pilot.play_on()
    slow = pilot.solver
    go_back = pilot.leave_by_link()
    pilot.press("n", " ", "n", "u")
    pilot.run(commands.GO, "daily")
    pilot.press(" ")
    pilot.run(commands.GO, "play")
    pilot.press("n")
    pilot.run(commands.GO, "daily")
    pilot.run(commands.GO, "stats")
    slow.delay_ms = SLOW_MS
    go_back()
    for _ in range(12):
        pilot.wait(SLOW_MS)
        assert pilot.app.mode.game is pilot.app.game
    assert pilot.view.address == "#daily"


def test_the_adviser_leaves_the_daily_game_alone():
    pilot = Pilot()
    pilot.run(WATCH)
    pilot.follow("#daily")
    pilot.press(" ", "h")
    assert WATCH not in pilot.view.buttons
    before = pilot.picture
    pilot.run(WATCH)
    pilot.wait(5000)
    assert (pilot.picture, "won’t play" in pilot.note) == (before, True)


def test_the_list_of_boards_does_not_take_the_daily_for_its_preset():
    pilot = Pilot()
    pilot.run(commands.CHOOSE_BOARD, "16x16x40")
    pilot.run(commands.GO, "daily")
    assert pilot.view.choice.board == PRESETS["medium"]
    assert (pilot.view.title, pilot.view.choice.is_dealt) == ("Daily", False)
    assert pilot.view.choice.dealt_as == "off"
