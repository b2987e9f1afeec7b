import json
from random import Random

import pytest

from minesweeper.app import commands
from minesweeper.app.events import Said
from minesweeper.features.races import CHALLENGE, RACE, SIGN
from minesweeper.features.races.view import Lanes
from minesweeper.records.ghost import fingerprint
from minesweeper.records.links import read_ghost, replay_link
from tests.app.fakes import Device
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES
from tests.fair_boards import STUCK, fair_link
from tests.records.at_once import summarise

BOARD = "..*.*.*."
"""The start opens two cells. Cells 3, 5 and 7 take a click each."""


def play(pilot, *cells, each_ms):
    for cell in cells:
        pilot.wait(each_ms)
        pilot.open(cell)
    pilot.wait()


def link_of(pilot, name):
    pilot.run(CHALLENGE)
    pilot.run(SIGN, name)
    pilot.run(commands.COPY, "link")
    pilot.run(commands.CLOSE_SHEET)
    return pilot.device.clipboard.removeprefix(Device.address)


def challenged(cells=(3, 5, 7)):
    """Ada takes two seconds a click, and Bo opens her link."""
    ada, bo = Pilot.on(BOARD), Pilot(Device(seed=2))
    play(ada, *cells, each_ms=2000)
    bo.follow(link := link_of(ada, "Ada"))
    return ada, bo, link


def test_a_challenge_opens_the_board_unseen_with_a_time_to_beat():
    _, bo, _ = challenged()
    assert (bo.picture, bo.marked("start"), bo.view.title) == ("????????", {0}, "Race")
    assert bo.note == "Ada won this board in 6.000 s. The race starts at the marked cell."
    bo.wait(5000)
    assert bo.extra(Lanes).lanes == (("Ada", 0, "6.000 s"), ("You", 0, "0%"))
    bo.run(commands.SHARE)
    assert (bo.view.sheet.board, bo.view.sheet.is_finished) == ("", False)


def test_the_ghost_keeps_to_the_games_clock_and_is_heard():
    _, bo, _ = challenged()
    bo.open(0)
    bo.wait(3000)
    assert [lane.share for lane in bo.extra(Lanes).lanes] == [0.6, 0.4]
    bo.press("p")
    bo.wait(60_000)
    assert [lane.share for lane in bo.extra(Lanes).lanes] == [0.6, 0.4]
    bo.press("p")
    bo.wait(9000)
    assert (bo.extra(Lanes).lanes[0].share, bo.picture) == (1, "01??????")
    news = [event.text for event in bo.events if isinstance(event, Said) and event.follows]
    assert news == ["Ada is halfway there.", "Ada has finished."]


@pytest.mark.parametrize(
    ("hers", "his", "each_ms", "outcome"),
    [
        ((3, 5, 7), (3, 5, 7), 1500, "You beat Ada by 1.500 s."),
        ((3, 5, 7), (3, 5, 7), 2100, "Ada was faster by 0.300 s."),
        ((3, 5, 7), (7, 5, 3), 2000, "You tied with Ada."),
        ((3, 5, 7), (3, 2), 10, "Ada won this one. You cleared 60%."),
        ((3, 2), (3, 5, 2), 9000, "You beat Ada, who cleared 60%."),
    ],
)
def test_the_end_says_who_won(hers, his, each_ms, outcome):
    _, bo, _ = challenged(hers)
    bo.open(0)
    play(bo, *his, each_ms=each_ms)
    assert (" ".join(bo.view.result.remarks), bo.extra(Lanes).lanes) == (outcome, ())
    assert CHALLENGE in bo.view.buttons


def test_a_link_back_shows_the_first_player_both_games():
    ada, bo, _ = challenged()
    play(bo, 0, 3, 5, 7, each_ms=1000)
    ada.follow(link_of(bo, "Bo"))
    both = ada.view.sheet.comparison
    assert both.outcome == "Bo was faster by 3.000 s."
    assert both.table.rows[1] == ["Time", "3.000 s", "6.000 s"]
    assert "3BV/s" not in [name for name, *_ in both.table.rows]
    assert ada.view.sheet.name == "Ada"


def test_a_race_outlasts_a_reload_and_a_second_tap_on_its_link():
    _, bo, link = challenged()
    play(bo, 0, 3, each_ms=1000)
    bo.reload().follow(link)
    assert (bo.picture, bo.note, bo.extra(Lanes).lanes[0].name) == (
        "01?2????",
        "The race goes on.",
        "Ada",
    )
    play(bo, 5, 7, each_ms=100)
    assert "You beat Ada" in " ".join(bo.view.result.remarks)
    assert not bo.device.store.keys_with("game.")


def test_a_board_that_was_seen_is_practice_and_its_challenge_says_so():
    _, bo, link = challenged()
    play(bo, 0, 2, each_ms=1000)
    bo.follow(link)
    bo.run(commands.CLOSE_SHEET)
    play(bo, 0, 3, 5, 7, each_ms=100)
    assert [summarise(game).counts for game in bo.archived()] == [True, False]
    assert read_ghost(link_of(bo, "")).marks == ("practice",)


def test_a_saved_ghost_that_is_damaged_costs_only_the_race():
    _, bo, _ = challenged()
    bo.open(0)
    (key,) = (key for key in bo.device.store if key.endswith(".challenge"))
    bo.device.store[key] = bo.device.store[key][:30]
    bo.reload()
    assert (bo.picture, bo.extra(Lanes).lanes) == ("01??????", ())


def test_the_sample_link_and_saved_race_keep_their_meaning():
    sample, device = json.loads((SAMPLES / "race-2.json").read_text()), Device()
    cleared = (2,) * 22 + (3,) * 21 + (4,) * 21 + (5,)
    assert read_ghost(sample["link"]) == ("Ada", "won", (), 6000, 4, 4, cleared, b"")
    device.store |= sample["localStorage"]
    pilot = Pilot(device)
    assert (pilot.picture, pilot.extra(Lanes).lanes[0].figure) == ("01?2????", "6.000 s")


def test_a_stored_game_and_a_replay_can_be_raced():
    ada, bo, _ = challenged()
    (game,) = ada.archived()
    ada.run(RACE, game.id)
    bo.follow(replay_link(game))
    assert RACE in bo.view.buttons
    bo.run(RACE)
    for pilot in (ada, bo):
        assert (pilot.picture, pilot.extra(Lanes).lanes[0]) == ("????????", ("Ghost", 0, "6.000 s"))
        assert "this is practice" in pilot.note


def play_any_way(pilot, random):
    """To some end, and then perhaps again by Undo or on the same board."""
    while True:
        if not pilot.view.position.has_open_cell:
            pilot.open(0)
        while not pilot.view.result:
            pilot.clock.jump(random.choice([100, 200, 5000]))
            pilot.open(random.choice([*pilot.safe_cells(), 2]))
        pilot.wait()
        ways = [commands.UNDO] * (commands.UNDO in pilot.view.buttons) + [commands.RETRY]
        if random.random() < 0.5:
            return
        pilot.run(random.choice(ways))


def winner(outcome, own_name):
    if outcome.startswith("You tied"):
        return None
    return own_name if outcome.startswith("You beat") else outcome.split()[0]


@pytest.mark.parametrize("seed", range(40))
def test_both_sides_of_a_race_are_told_the_same(seed):
    random = Random(seed)
    players = {"Ada": Pilot.on(BOARD), "Bo": Pilot(Device(seed=2))}
    play_any_way(players["Ada"], random)
    link = link_of(players["Ada"], "Ada")
    for name, other in [("Bo", "Ada"), ("Ada", "Bo")] * 2:
        racer, sender = players[name], players[other]
        racer.follow(link)
        racer.run(commands.CLOSE_SHEET)
        play_any_way(racer, random)
        told = winner(" ".join(racer.view.result.remarks), name)
        racer.run(CHALLENGE)
        table = racer.view.sheet.comparison.table
        link = link_of(racer, name)
        sender.follow(link)
        both = sender.view.sheet.comparison
        assert winner(both.outcome, other) == told
        assert both.table.rows == [[figure, ours, theirs] for figure, theirs, ours in table.rows]


def test_a_player_is_not_set_against_their_own_link():
    ada = Pilot.on(BOARD)
    play(ada, 2, each_ms=100)
    ada.run(commands.UNDO)
    play(ada, 3, 5, 7, each_ms=100)
    ada.follow(link_of(ada, "Ada"))
    assert (ada.view.sheet, ada.view.title) == (None, "Race")


def test_the_sample_reply_keeps_naming_the_game_that_it_raced():
    sample = json.loads((SAMPLES / "race-3.json").read_text())
    challenge, reply = map(read_ghost, (sample["challenge"], sample["reply"]))
    assert (reply.name, reply.time_ms, reply.answers) == ("Bo", 3000, fingerprint(challenge))


def test_a_fair_race_is_fair_for_both_and_the_reply_finds_its_game_though_the_mines_moved():
    ada, bo = Pilot(), Pilot(Device(seed=2))
    ada.follow(fair_link(STUCK))
    ada.open(0)
    ada.win()
    bo.follow(link_of(ada, "Ada"))
    bo.open(0)
    bo.open(max(course := bo.app.game.record.layout.mines))
    assert bo.app.game.record.layout.mines != course
    bo.win()
    ada.wait()
    ada.follow(link_of(bo, "Bo"))
    assert ada.view.sheet.comparison


def test_a_race_keeps_its_shape_and_says_what_the_numbers_count():
    ada, bo = Pilot(), Pilot(Device(seed=2))
    ada.run(commands.CHOOSE_BOARD, "knight-6x6x7")
    ada.win()
    ada.wait()
    bo.follow(link_of(ada, "Ada"))
    assert bo.note.endswith("a knight’s move away.")
    bo.win()
    assert (bo.view.position, bool(bo.app.game.record.challenge)) == (ada.view.position, True)
