"""The story that a daily's shared result tells."""

from minesweeper.app import commands
from minesweeper.features.daily import SHARE_RESULT
from minesweeper.features.hints import ODDS
from minesweeper.jobs import finish
from minesweeper.records import Act, Entry
from minesweeper.solver.odds import find_odds
from tests.app.pilot import Pilot


def begun(address="#daily"):
    pilot = Pilot()
    pilot.follow(address)
    pilot.press(" ")
    return pilot


def proven(pilot):
    return finish(find_odds(pilot.view.position)).safe


def clear(pilot, percent, wait_ms=100):
    """Make proven moves until so much of the board is open."""
    while 100 * pilot.view.position.open_mask().bit_count() < percent * 216:
        pilot.clock.jump(wait_ms)
        pilot.open(min(proven(pilot)))


def shared(pilot):
    pilot.wait()
    pilot.run(commands.SHARE)
    return pilot.view.sheet.result.splitlines()


def test_the_squares_show_when_the_thinking_was():
    for percent in (50, 80):
        pilot = begun()
        clear(pilot, percent)
        pilot.clock.jump(60_000)
        clear(pilot, 100, wait_ms=0)
        _, squares, facts, legend, _ = shared(pilot)
        assert squares == "🟩" * (percent // 10) + "🟥" + "🟩" * (9 - percent // 10)
        assert facts == f"🏁 1:{pilot.app.game.record.clock_ms // 1000 - 60:02} · no guesses · 🔥 1"
        assert legend == "🟩 quick  🟥 slowest"


def test_hints_and_guesses_are_counted_and_marked_and_a_pause_is_not_thinking():
    pilot = begun()
    clear(pilot, 50)
    pilot.press("h", "h", "h", "h", "p")
    pilot.clock.jump(600_000)
    pilot.press("p")
    clear(pilot, 70)
    pilot.open(min(set(pilot.safe_cells()) - proven(pilot)))
    clear(pilot, 100)
    _, squares, facts, _, _ = shared(pilot)
    assert (squares.index("💡"), squares.index("🎲"), len(squares)) == (5, 7, 10)
    assert facts.startswith("🏁 0:")
    assert facts.endswith(" · paused · 💡 2 hints · 🎲 1 guess · 🔥 1")


def test_help_that_was_not_counted_gets_no_count():
    pilot = begun()
    pilot.app.game.record.entries.append(Entry(0, Act.HELP))  # As earlier releases noted hints.
    clear(pilot, 100)
    assert "💡 with help" in shared(pilot)[2]
    pilot = begun()
    pilot.press("h")
    pilot.run(ODDS)
    clear(pilot, 100)
    assert "💡 1 hint and other help" in shared(pilot)[2]


def test_a_loss_gets_as_far_as_its_card_says():
    pilot = begun()
    clear(pilot, 60)
    pilot.open(min(finish(find_odds(pilot.view.position)).mines))
    _, squares, facts, _, _ = shared(pilot)
    assert squares[6:] == "💥⬜⬜⬜"
    assert facts.split(" · ")[1:] == [pilot.view.result.cleared]


def test_practice_says_so_and_owns_up_to_an_undone_loss():
    pilot = begun("#daily=2026-12-01")
    assert shared(pilot) == []
    pilot.press("Escape")
    clear(pilot, 50)
    pilot.lose()
    pilot.run(commands.UNDO)
    clear(pilot, 100)
    title, squares, facts, _, _ = shared(pilot)
    assert (title, squares.count("💥")) == ("Minesweeper 2026-12-01 · practice", 1)
    assert "🔥" not in facts


def test_the_result_is_copied_within_the_tap():
    pilot = begun()
    pilot.lose()
    pilot.wait()
    pilot.solver.delay_ms = 1000
    with pilot.app.turn():
        pilot.app.run(SHARE_RESULT)
    assert pilot.device.clipboard.startswith("Minesweeper 2026-12-26\n")
