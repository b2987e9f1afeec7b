from minesweeper.app import commands
from minesweeper.features.stats import STATISTICS
from tests.app.pilot import Pilot
from tests.features.stats.test_statistics import having, wins

ONE_TWO_ONE = ("...", "...", "*.*", "...")
"""From the corner, this shows 1-2-1 over three hidden cells."""


def lost(rows, *cells):
    pilot = Pilot.on(*rows)
    for cell in cells:
        pilot.open(cell)
    assert pilot.view.result.heading != "You won!"
    return pilot.app.game.record


def test_the_pattern_behind_most_losses_is_named_and_drilled():
    counting = lost(("...", "...", "..*", "*.."), 8)
    pilot = having([lost(ONE_TWO_ONE, 6), lost(ONE_TWO_ONE, 8), counting])
    advice = pilot.view.panel.advice
    assert advice.line == "You missed it in 2 of your last 3 losses."
    assert advice.technique == "ONE_TWO_ONE"
    pilot.run(advice.pattern.drill, advice.technique)
    pilot.wait(1000)
    assert (pilot.view.address, advice.title in pilot.view.title) == ("#drill", True)


def test_a_forced_guess_is_blamed_on_no_pattern():
    advice = having([lost(("...*", "...."), 3)]).view.panel.advice
    assert advice[:3] == ("No pattern to blame", "You had to guess in your last loss.", None)


def test_with_no_loss_there_is_no_advice():
    assert having(wins(30)).view.panel.advice is None


def test_the_advice_has_its_place_before_it_is_known():
    pilot = having([lost(ONE_TWO_ONE, 6)]).reload()
    pilot.run(commands.CLOSE)
    pilot.solver.delay_ms = 1000
    pilot.run(STATISTICS)
    while not pilot.view.panel:
        pilot.wait(100)
    assert pilot.view.panel.advice.line == "Looking for a pattern…"
    pilot.wait(5000)
    assert pilot.view.panel.advice.line == "You missed it in your last loss."
