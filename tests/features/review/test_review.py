import pytest

from minesweeper import features
from minesweeper.app import commands, hooks
from minesweeper.app.keys import Focus, command_for, is_for_the_game
from minesweeper.features.review import (
    GO_TO_STEP,
    NEXT_MISTAKE,
    PLAY_BACK,
    PREVIOUS_MISTAKE,
    REPLAY,
)
from tests.app.pilot import Pilot


def test_a_forced_guess_is_not_blamed():
    pilot = Pilot.on("*.", "..", "..", start=5)
    pilot.open(0)
    pilot.wait()
    result = pilot.view.result
    assert f"{result.verdict} {result.reason}".startswith(
        "Good guess, bad luck You had to guess. The risk was 50%"
    )


def test_the_result_is_whole_after_a_review():
    pilot = Pilot.on("..*.")
    pilot.open(2)
    pilot.wait()
    result = pilot.view.result
    assert result.verdict
    pilot.press("v", "Escape")
    pilot.wait()
    assert pilot.view.result == result
    pilot.run(commands.DETAILS)
    assert ("Clicks", "2") in [figure[:2] for figure in pilot.view.sheet.figures]


@pytest.mark.parametrize(("key", "is_ours"), [(" ", True), (".", True), ("ArrowLeft", False)])
def test_the_scrubber_keeps_only_the_keys_that_move_it(key, is_ours):
    assert (
        is_for_the_game(command_for(features.load().keys, key, ""), Focus.SLIDER, Pilot().app.mode)
        is is_ours
    )


def test_the_buttons_of_a_review():
    pilot = Pilot.on("..*.")
    pilot.lose()
    pilot.run(REPLAY)
    always = {"close", "pad", "previous-mistake", "play-back", "next-mistake"}
    assert pilot.offered == {*always, "play-from-here"}
    pilot.run(commands.SET, "speed-tools", "on")
    assert pilot.offered >= {*always, "play-from-here", "step-back", "step-on"}


def careless_review():
    """Move 2 is safe, 3 a needless guess, 4 a flag, 5 safe and 6 a blunder."""
    pilot = Pilot.on("....*...", "........", "...*...*", "*.....*.", "..*.....", start=0)
    for act, cell in [(pilot.open, 20), (pilot.open, 39), (pilot.flag, 24), (pilot.open, 25)]:
        pilot.wait(1000)
        act(cell)
    pilot.open(19)
    pilot.run(REPLAY)
    return pilot


def test_the_jumps_stop_at_each_mistake_and_then_at_the_ends():
    pilot = careless_review()
    review = pilot.view.panel.review
    assert review.heading == "2 mistakes"
    assert [(each.title, each.time) for each in review.moments] == [
        ("Needless guess", "0:02"),
        ("Blunder", "0:04"),
    ]
    stops = []
    for command in [PREVIOUS_MISTAKE] * 3 + [NEXT_MISTAKE] * 4:
        pilot.run(command)
        stops.append(pilot.view.panel.step)
    assert stops == [2, 0, 0, 2, 5, 6, 6]


def test_the_caption_follows_the_move_that_comes_next():
    pilot, captions = careless_review(), []
    for step in (0, 1, 3, 5, 6):
        pilot.run(GO_TO_STEP, str(step))
        captions.append(pilot.view.panel.caption[:2])
    missed = [f"Missed: {each.name}" for each in pilot.app.ask(hooks.PATTERN, "ONE_NUMBER")]
    assert captions == [
        ("Lost after 0:04", ""),
        ("Safe move", "Move 2 of 6"),
        ("Just a mark", "Move 4 of 6"),
        ("Blunder", next(iter(missed), "Move 6 of 6")),
        ("Lost after 0:04", "Move 6 of 6"),
    ]


def test_the_speed_takes_the_place_of_play_from_here_while_it_plays():
    pilot = careless_review()
    pilot.run(GO_TO_STEP, "1")
    pilot.run(PLAY_BACK)
    assert pilot.offered & {"speed", "play-from-here"} == {"speed"}
    assert pilot.view.panel.caption.grade is None


def test_figures_and_pauses_come_only_with_the_speed_tools():
    pilot = careless_review()
    pilot.run(GO_TO_STEP, "0")
    assert ("3BV" in pilot.note, pilot.view.panel.review.lists) == (False, ())
    pilot.run(commands.SET, "speed-tools", "on")
    assert ("3BV" in pilot.note, pilot.view.panel.caption.text) == (True, "Lost after 4.000 s")
    assert "Longest pauses" in dict(pilot.view.panel.review.lists)


def test_a_reviews_cursor_does_not_follow_into_a_lesson():
    pilot = Pilot.on("..*.*.")
    pilot.open(2)
    pilot.run(REPLAY)
    assert pilot.view.shows_cursor
    pilot.follow("#lesson=basics")
    assert not pilot.view.shows_cursor


def test_going_back_finds_a_review_at_its_step_and_with_its_explanation():
    pilot = Pilot.on("..*.")
    pilot.open(2)
    pilot.run(REPLAY)
    left = pilot.view.panel.step, pilot.note, pilot.view.marks
    pilot.run(commands.GO, "stats")
    pilot.follow("#review")
    assert (pilot.view.panel.step, pilot.note, pilot.view.marks) == left


@pytest.mark.parametrize("shape", ["hex", "wrap", "knight"])
def test_a_loss_on_another_shape_gets_its_verdict_and_a_review_that_names_the_shape(shape):
    pilot = Pilot()
    pilot.run(commands.CHOOSE_BOARD, f"{shape}-9x9x14")
    name = pilot.view.title
    pilot.lose()
    pilot.wait()
    assert pilot.view.result.verdict
    pilot.press("v")
    pilot.wait()
    assert (pilot.view.title, pilot.view.position.grid.shape) == (f"Review · {name}", shape)
