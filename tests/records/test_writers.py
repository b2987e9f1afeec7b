from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.play.mouse import Button, Mouse
from minesweeper.play.round import Round
from minesweeper.records.errors import UnreadableError
from minesweeper.records.figures import figures_of
from minesweeper.records.formats.files import read_file
from minesweeper.records.formats.writers import WRITERS, writing_evf, writing_raw
from minesweeper.records.measures import measure
from minesweeper.records.record import Act, Entry, Origin, board_record, played
from minesweeper.rules.game import Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Chord, Flag, Open, Question
from minesweeper.rules.position import Face
from tests.boards import layout_from
from tests.records import oracle
from tests.refusals import refused


@pytest.fixture
def check(tmp_path):
    def check(record, *, clicks=True):
        """Both files read back alike here, and the EVF in ms-toollib too, which is returned."""
        game = measure(record)
        wanted = [game.status, game.time_ms, game.left, game.right, game.double][: 2 + 3 * clicks]
        for suffix, writing in WRITERS.items():
            (path := tmp_path / f"game{suffix}").write_bytes(finish(writing(record)))
            back = measure(read_file(path.read_bytes(), path.name))
            found = [back.status, back.time_ms, back.left, back.right, back.double]
            assert (found[: len(wanted)], back.solved_bbbv) == (wanted, game.solved_bbbv)
        video = oracle.analysed(tmp_path / "game.evf")
        found = [video.is_completed, video.rtime_ms, video.left, video.right, video.double]
        assert found[: len(wanted)] == [game.status is Status.WON, *wanted[1:]]
        opened = [cell for cell, face in enumerate(chain(*video.game_board)) if face <= 8]
        faces = played(record).position.faces
        assert opened == [cell for cell, face in enumerate(faces) if face <= Face.EIGHT]
        head = oracle.parsed(tmp_path / "game.evf")  # Its analysis calls any win official.
        assert (head.is_official, head.is_fair, list(head.checksum)) == (False, False, [])
        return video

    return check


def random_round(random):
    grid = Grid(random.randint(4, 8), random.randint(4, 6))
    mines = random.sample(range(grid.area), random.randint(3, 7))
    return Round(board_record(Layout(grid, frozenset(mines))))


def chords_a_blank(game, move):
    position = game.position
    is_blank = position.face(move.cell) is Face.BLANK
    return is_blank and not isinstance(move, Flag) and position.around(move.cell, Face.HIDDEN)


def test_any_mouse_game_keeps_its_result_time_and_clicks(check):
    results = set()
    for seed in range(100):
        random, mouse, now = Random(seed), Mouse(), 0
        game = random_round(random)
        safe = sorted(set(range(game.board.grid.area)) - game.record.layout.mines)
        for _ in range(random.choice([30, 400])):
            now += random.choice([0, 7, 300, 70_000])
            button = random.choice([Button.LEFT] * 4 + [Button.RIGHT] * 2 + [Button.MIDDLE])
            cell = random.choice([*safe * 3, *game.record.layout.mines, None, None, None])
            move = (mouse.release if button in mouse.held else mouse.press)(button, cell)
            for act in mouse.remarks:
                game.note(act, now)
            if move and not chords_a_blank(game, move):
                game.play(move, now)
        if game.has_opened:
            check(game.record, clicks=not (game.is_over and game.record.clock_ms == 0))
            results.add(measure(game.record).status)
    assert results == set(Status)


def test_any_game_with_marks_aids_and_undone_losses_keeps_its_result_and_time(check):
    for seed in range(40):
        random, now = Random(seed), 0
        game = random_round(random)
        for _ in range(random.choice([20, 200])):
            now += random.randint(0, 900)
            if game.stage.value == "lost" and random.random() < 0.9:
                game = Round(game.record_with_loss_undone(), now)
            kind = random.choice([Open, Open, Flag, Chord, Question])
            act = random.choice([None, Act.AIDED_FLAG]) if kind is Flag else None
            game.play(kind(random.randrange(game.board.grid.area)), now, act)
        if measure(game.record).solved_bbbv and game.record.has(Act.OPEN):
            check(game.record, clicks=False)


@oracle.REAL_REPLAYS
def test_a_real_replay_keeps_its_figures_its_player_and_its_date(check, path):
    record = read_file(path.read_bytes(), path.name)
    video = check(record)
    assert video.path == pytest.approx(figures_of(record).path, rel=0.02)
    for suffix, writing in WRITERS.items():
        back = read_file(finish(writing(record)), f"a{suffix}")
        assert (back.player, back.date_ms) == (record.player, record.date_ms)


def short_win():
    record = board_record(layout_from("..*.", "...."))
    opens = [(0, 0), (400, 3), (700, 6), (1250, 7)]
    record.entries, record.clock_ms = [Entry(at, Act.OPEN, cell) for at, cell in opens], 1250
    return record


@pytest.mark.parametrize(
    ("changes", "mode"),
    [
        ({"origin": Origin.DEALT, "is_classic": True}, 0),
        ({"origin": Origin.DEALT}, 4),
        ({"origin": Origin.PRACTICE}, 1),
        ({"entries": [Entry(0, Act.HELP), *short_win().entries]}, 2),
    ],
)
def test_the_evf_says_by_which_rules_it_was_played(check, changes, mode):
    assert check(replace(short_win(), **changes)).mode == mode


def test_a_raw_file_has_what_other_players_ask_for():
    record = replace(short_win(), player="Zoë", date_ms=86_401_250)
    lines = finish(writing_raw(record)).decode().splitlines()
    wanted = ["Width: 4", "Height: 2", "Mines: 1", "Marks: Off", "Time: 1.250", "Player: Zoë"]
    wanted += ["Timestamp: 1970-01-02T00:00:00.000Z", "Official: No", "Signed: No"]
    assert set(wanted) <= set(lines)
    assert lines[lines.index("Board:") :][:5] == [
        "Board:",
        "00*0",
        "0000",
        "Events:",
        "0.000 lc 1 1 (8 8)",
    ]


def test_what_no_replay_can_hold_is_refused():
    with refused("no game to write", UnreadableError):
        finish(writing_evf(replace(short_win(), entries=[Entry(0, Act.FLAG, 2)])))
    with refused("over 24 days", UnreadableError):
        finish(writing_evf(replace(short_win(), entries=short_win().entries[:1], clock_ms=2**32)))
