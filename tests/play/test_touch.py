import pytest

from minesweeper.play.touch import Touch
from minesweeper.rules.moves import Flag, Open


@pytest.fixture
def touch():
    down = Touch()
    down.press(7, (100, 100), at_ms=1000)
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
