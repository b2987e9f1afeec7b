import pytest

from minesweeper.app import commands
from minesweeper.app.host import Host
from minesweeper.features import install
from minesweeper.features.install.ways import HowToInstall
from tests.app.pilot import Pilot


def pilot_with(way="has_prompt", *, is_full_page=True):
    pilot = Pilot(host=Host(preset="easy", is_full_page=is_full_page))
    if way:
        setattr(pilot.provided["Installer"], way, True)
    return pilot


def is_offered_after(pilot, *games):
    """Play these games, and say whether the next board has the offer. No result may."""
    for play in games:
        play(pilot)
        pilot.wait()
        assert pilot.view.notice is None
        pilot.press("n")
    assert bool(pilot.view.notice) == ("install-game" in pilot.offered)
    return bool(pilot.view.notice)


def test_it_comes_with_the_board_after_the_third_win():
    pilot = pilot_with()
    assert not is_offered_after(pilot, Pilot.win, Pilot.win, Pilot.lose)
    assert is_offered_after(pilot, Pilot.win)
    pilot.run(install.INSTALL)
    assert (pilot.provided["Installer"].prompts, pilot.view.notice) == (1, None)


@pytest.mark.parametrize("answer", ["dismiss", "play on", "reload"])
def test_it_comes_once(answer):
    pilot = pilot_with()
    assert is_offered_after(pilot, *[Pilot.win] * 3)
    if answer == "dismiss":
        pilot.run(commands.DISMISS)
    elif answer == "play on":
        pilot.wait(5000)
    else:
        pilot.reload().provided["Installer"].has_prompt = True
    assert not is_offered_after(pilot, Pilot.win)


def test_the_first_move_takes_it_away_and_one_that_was_not_read_comes_again():
    pilot = pilot_with()
    assert is_offered_after(pilot, *[Pilot.win] * 3)
    pilot.open(pilot.view.cursor)
    assert pilot.view.notice is None
    assert is_offered_after(pilot, Pilot.win)


@pytest.mark.parametrize("case", ["installed", "embedded", "unable"])
def test_it_never_comes_where_it_is_of_no_use(case):
    pilot = pilot_with("" if case == "unable" else "is_ios", is_full_page=case != "embedded")
    pilot.device.is_installed = case == "installed"
    assert not is_offered_after(pilot, *[Pilot.win] * 3)


def test_an_iphone_is_told_how():
    pilot = pilot_with("is_ios")
    assert is_offered_after(pilot, *[Pilot.win] * 3)
    pilot.run(install.INSTALL)
    assert pilot.view.sheet == HowToInstall(is_ios=True)
