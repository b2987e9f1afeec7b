import pytest

from minesweeper.play.pinch import Pinch, Stretch
from minesweeper.play.touch import Touch
from minesweeper.rules.moves import Flag, Open


@pytest.fixture
def touch():
    down = Touch()
    down.press(7, (100, 100), at_ms=1000, long_press_ms=400)
    return down


def test_a_tap_opens_even_if_the_finger_rolls(touch):
    assert touch.release((106, 106), at_ms=1399) == Open(7)


def test_a_long_press_flags_once_and_its_release_opens_nothing(touch):
    assert touch.hold() == Flag(7)
    assert touch.hold() is None
    assert touch.release((100, 100), at_ms=1500) is None


def test_a_long_press_flags_even_if_its_timer_is_late(touch):
    assert touch.release((100, 100), at_ms=1400) == Flag(7)


def test_a_drag_does_nothing_even_if_it_comes_back(touch):
    touch.slide((100, 120))
    assert touch.hold() is None
    assert touch.release((100, 100), at_ms=1100) is None


def test_a_pinch_measures_from_the_second_finger_and_ignores_a_third():
    pinch = Pinch()
    assert pinch.press(1, (0, 0)) is None
    assert pinch.press(2, (100, 0)) == Stretch(1, (50, 0))
    assert (pinch.press(3, (9, 9)), pinch.slide(3, (0, 9))) == (None, None)
    assert pinch.slide(1, (-100, 0)) == Stretch(2, (0, 0))
    pinch.release(2)
    assert pinch.slide(1, (0, 0)) is None
