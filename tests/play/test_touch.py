from random import Random

import pytest

from minesweeper.play.pinch import Pinch, Stretch
from minesweeper.play.sight import SEEN_MS, Sight, Thing
from minesweeper.play.touch import Finger, Fingers, Gesture


@pytest.mark.parametrize(("up_ms", "gesture"), [(1399, Gesture.TAP), (1400, Gesture.HOLD)])
def test_the_time_of_release_decides_even_if_the_timer_is_late(up_ms, gesture):
    fingers = Fingers()
    fingers.press(0, Finger("cell", (100, 100), hold_ms=1400))
    fingers.lift(0, up_ms)
    assert gestures(fingers) == [gesture]


def gestures(fingers):
    return [finger.gesture for finger in fingers.take_due()]


def two_fingers(*, are_on_the_board=True):
    """The first goes down on the board at 0 ms, and the second at 300 ms."""
    fingers = Fingers()
    fingers.press(0, Finger("one", (0, 0), hold_ms=400, may_pinch=True))
    fingers.press(1, Finger("other", (99, 0), hold_ms=700, may_pinch=are_on_the_board))
    return fingers


@pytest.mark.parametrize(
    "end", [("hold", 0), ("lift", 0, 450), ("lift", 1, 700), ("slip", 0), ("slip", 1)], ids=str
)
def test_fingers_that_stay_or_slide_on_the_board_together_play_nothing(end):
    fingers, (way, *arguments) = two_fingers(), end
    getattr(fingers, way)(*arguments)
    assert (gestures(fingers), fingers.down) == ([], {})


def test_a_long_press_waits_for_the_other_thumbs_tap():
    fingers = two_fingers()
    assert fingers.next_hold_ms == 700
    fingers.lift(1, 450)
    assert fingers.next_hold_ms == 400
    fingers.hold(0)
    assert gestures(fingers) == [Gesture.HOLD, Gesture.TAP]


def test_a_thumb_on_a_control_or_one_that_has_acted_is_no_partner():
    fingers = two_fingers(are_on_the_board=False)
    assert fingers.next_hold_ms == 400
    fingers.hold(0)
    fingers.press(2, Finger("third", (0, 99), hold_ms=900, may_pinch=True))
    fingers.hold(2)
    fingers.hold(1)
    assert gestures(fingers) == [Gesture.HOLD] * 3


def test_a_finger_may_roll_a_little():
    finger = Finger("cell", (100, 100), hold_ms=400)
    assert [finger.has_rolled_off(point) for point in ((106, 106), (100, 111))] == [False, True]


@pytest.mark.parametrize("seed", range(20))
def test_each_finger_that_is_not_taken_away_acts_once_in_the_order_of_landing(seed):
    random, fingers = Random(seed), Fingers()
    landed, acted = [], []
    for count in range(200):
        name = random.randrange(3)  # Browsers use a finger's id again.
        finger = fingers.down.get(name)
        if not finger:
            fingers.press(name, Finger(count, (0, 0), hold_ms=1))
            landed.append(count)
        elif random.random() < 0.2:
            fingers.cancel(name)
            landed.remove(finger.target)
        else:
            fingers.lift(name, random.randrange(2))
        acted += [each.target for each in fingers.take_due()]
        oldest = min((each.target for each in fingers.down.values()), default=count + 1)
        assert acted == [each for each in landed if each < oldest]


def test_a_thing_takes_a_press_once_it_has_been_seen_where_it_is():
    sight, flag, new = Sight(), Thing("flag", 0, 0, 40, 40), Thing("new", 0, 0, 40, 40)
    sight.note([flag], 0)
    sight.note([wider := flag._replace(width=60), new], 1000)
    assert sight.takes(wider, 1001)
    assert [sight.takes(new, 1000 + ms) for ms in (SEEN_MS - 1, SEEN_MS)] == [False, True]
    sight.note([moved := wider._replace(top=50)], 2000)
    assert [sight.takes(moved, 2001), sight.takes(new, 9000)] == [False, False]


def test_a_third_finger_takes_the_place_of_one_that_lifts():
    pinch = Pinch()
    for finger, point in enumerate([(0, 99), (0, 0), (100, 0)]):
        pinch.press(finger, point)
    assert pinch.release(0) == Stretch(1, (50, 0))
    assert pinch.slide(2, (200, 0)) == Stretch(2, (100, 0))


def test_a_pinch_is_under_way_until_its_last_finger_lifts():
    pinch = Pinch()
    pinch.press(1, (0, 0))
    pinch.press(2, (100, 0))
    assert not pinch.is_under_way
    pinch.slide(2, (200, 0))
    pinch.release(2)
    pinch.press(3, (100, 0))
    pinch.release(1)
    assert pinch.is_under_way
    pinch.release(3)
    assert not pinch.is_under_way


def test_a_pinch_measures_from_the_second_finger_and_ignores_a_third():
    pinch = Pinch()
    assert pinch.press(1, (0, 0)) is None
    assert pinch.press(2, (100, 0)) == Stretch(1, (50, 0))
    assert (pinch.press(3, (9, 9)), pinch.slide(3, (0, 9))) == (None, None)
    assert pinch.slide(1, (-100, 0)) == Stretch(2, (0, 0))
    assert pinch.slide(1, (0, 0)) == Stretch(1, (50, 0))
    assert (pinch.release(3), pinch.release(2)) == (None, None)
    assert pinch.slide(1, (0, 0)) is None


@pytest.mark.parametrize(
    ("gap", "roll", "is_pinch"),
    [(100, 9, False), (100, 12, True), (500, 12, False), (500, 21, True)],
)
def test_two_thumbs_that_roll_are_no_pinch(gap, roll, is_pinch):
    pinch = Pinch()
    pinch.press(1, (0, 0))
    pinch.press(2, (gap, 0))
    pinch.slide(1, (-roll, 0))
    assert bool(pinch.slide(2, (gap + roll, 0))) is is_pinch
