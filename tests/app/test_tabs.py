from minesweeper.app import commands
from minesweeper.play.round import Stage
from tests.app.pilot import Pilot


def test_a_reload_resumes_the_board_the_cursor_and_the_clock():
    pilot = Pilot()
    pilot.play_on()
    pilot.press("ArrowRight")
    pilot.wait(3000)
    before = pilot.picture, pilot.view.cursor, "0:03", Stage.RUNNING
    view = pilot.reload().view
    assert (pilot.picture, view.cursor, view.clock, view.stage) == before


def test_two_tabs_keep_their_own_games_and_a_closed_tabs_game_waits_in_the_menu():
    first = Pilot()
    first.play_on()
    second = Pilot(first.device)
    assert second.view.stage is Stage.FRESH
    second.play_on()
    games = first.picture, second.picture
    assert (first.reload().picture, second.reload().picture) == games
    second.close()
    first.run(commands.MENU)
    first.choose(*first.view.sheet.waiting)
    assert first.picture == games[1]


def test_a_page_that_the_browser_keeps_gives_up_its_game_and_takes_it_up_again():
    pilot = Pilot()
    pilot.play_on()
    left = pilot.picture
    go_back = pilot.leave_by_link()
    assert pilot.picture == left
    pilot.open(pilot.safe_cells()[0])
    further = pilot.picture
    go_back()
    assert pilot.picture == further
    assert Pilot(pilot.device).view.stage is Stage.FRESH
    assert (len(pilot.app.tab.saves.ids()), pilot.archived()) == (1, [])


def test_a_kept_page_takes_its_game_back_though_the_last_pages_lock_lingers():
    pilot = Pilot()
    pilot.play_on()
    go_back = pilot.leave_by_link()
    pilot.open(pilot.safe_cells()[0])
    further = pilot.picture
    locks = pilot.app.ports.locks
    let_go, locks.release = locks.release, lambda: None
    go_back()
    pilot.wait()
    let_go()
    pilot.wait()
    assert pilot.picture == further


def test_the_cursor_stays_on_the_board_when_a_game_goes_from_behind_a_page():
    pilot = Pilot()
    pilot.run(commands.CHOOSE_BOARD, "8x8x10")
    pilot.run(commands.GO, "daily")
    pilot.run(commands.GO, "stats")
    go_back = pilot.leave_by_link()
    pilot.win()
    pilot.wait()
    go_back()
    pilot.run(commands.READ_AROUND)
    assert pilot.said.startswith("Hidden, touching 8 hidden")
