import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain
from operator import attrgetter
from random import Random

import ms_toollib
import pytest

from minesweeper.formats.boards import write_mbf
from minesweeper.formats.files import read_file
from minesweeper.formats.position_text import position_as_text
from minesweeper.formats.writers import writing_evf, writing_raw
from minesweeper.jobs import finish
from minesweeper.play.mouse import Mouse
from minesweeper.play.round import Round
from minesweeper.records.buttons import Button
from minesweeper.records.clicks import KINDS, Kind
from minesweeper.records.errors import UnreadableError
from minesweeper.records.names import name_player
from minesweeper.records.record import Act, Entry, Origin, apply, board_record, played
from minesweeper.records.trail import reading_trail
from minesweeper.rules.game import Status
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Chord, Flag, Lost, Open, Opened, Question, Won
from minesweeper.rules.position import Face
from tests.boards import layout_from
from tests.records import oracle
from tests.records.at_once import measure, playback_of
from tests.records.games import MouseEvent, as_avf, as_evf, as_raw, as_rmv, clicks
from tests.refusals import refused


def clicks_of(game):
    return game.left, game.right, game.double


def as_other_players_read_it(raw):
    """They take every cell to be 16 pixels, whatever the file says."""
    return read_file(re.sub(rb"SquareSize: \d+\n", b"", raw), "game.rawvf")


class Copies:
    """A record's two files, each written and read back once."""

    def __init__(self, record):
        self.record = record

    @cached_property
    def evf(self):
        return finish(writing_evf(self.record))

    @cached_property
    def from_evf(self):
        return read_file(self.evf, "game.evf")

    @cached_property
    def from_raw(self):
        return as_other_players_read_it(finish(writing_raw(self.record)))

    @cached_property
    def in_toollib(self):
        video = ms_toollib.EvfVideo(raw_data=list(self.evf))
        video.parse()
        # Before its analysis, which calls any win official.
        assert (video.is_official, video.is_fair, list(video.checksum)) == (False, False, [])
        return oracle.played_out(video)

    def check(self, clicks):
        """Both files give the game with `clicks`. Returns the EVF as ms-toollib plays it."""
        game, video = measure(self.record), self.in_toollib
        position = playback_of(self.record).end.position
        wanted = game.status, game.time_ms, game.solved_bbbv, clicks, position.faces
        for record in (self.from_evf, self.from_raw):
            back, faces = measure(record), playback_of(record).end.position.faces
            assert (back.status, back.time_ms, back.solved_bbbv, clicks_of(back), faces) == wanted
        assert (video.is_completed, video.rtime_ms) == (game.status is Status.WON, game.time_ms)
        theirs = [min(face, Face.HIDDEN) for face in chain(*video.game_board)]
        assert theirs == [min(face, Face.HIDDEN) for face in position.faces]
        return video


def random_round(random):
    grid = Grid(random.randint(4, 8), random.randint(4, 6))
    mines = random.sample(range(grid.area), random.randint(3, 7))
    return Round(board_record(Layout(grid, frozenset(mines))))


def chords_a_blank(game, move):
    position = game.position
    is_blank = position.face(move.cell) is Face.BLANK
    return is_blank and not isinstance(move, Flag) and position.around(move.cell, Face.HIDDEN)


def opened_with_care(game, now):
    """The same round after a first open that does not end it."""
    layout = game.record.layout
    numbers = (cell for cell, number in enumerate(layout.numbers()) if number)
    cell = next(cell for cell in numbers if cell not in layout.mines)
    if game.position.face(cell) is Face.FLAG:
        game.play(Flag(cell), now)
    game.play(Open(cell), now)
    return game


def mouse_game(seed):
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
        if isinstance(move, Open) and not game.has_opened:
            opened_with_care(game, now)
        elif move and not chords_a_blank(game, move):
            game.play(move, now)
        if game.is_over:
            break
    return (game if game.has_opened else opened_with_care(game, now)).record


def test_any_mouse_game_keeps_its_result_time_and_clicks():
    records = list(map(mouse_game, range(100)))
    for record in records:
        clicks = clicks_of(measure(record))
        assert clicks_of(Copies(record).check(clicks)) == clicks
    assert {measure(record).status for record in records} == set(Status)
    made = {entry.act for record in records for entry in record.entries}
    assert made == {*KINDS, Act.JOIN} - {Act.QUESTION}


def clicks_as_documented(record):
    """By the table in docs/players/files.md of what other programs lack."""
    game, counts = record.new_game(), Counter()
    for entry in record.entries:
        kind = Kind.RIGHT if entry.act is Act.AIDED_FLAG else KINDS.get(entry.act)
        before, count = game.copy(), 1
        if isinstance(apply(entry, game), Opened | Won | Lost):
            kind = Kind.DOUBLE if before.face(entry.cell).is_open else Kind.LEFT
            if before.face(entry.cell) is Face.BLANK:
                kind, count = Kind.LEFT, len(before.position.around(entry.cell, Face.HIDDEN))
        counts[kind] += count
    return counts[Kind.LEFT], counts[Kind.RIGHT], counts[Kind.DOUBLE]


def test_any_game_with_marks_aids_and_undone_losses_is_written_as_documented():
    steps, ends, changed = Counter(), Counter(), 0
    for seed in range(40):
        random, now = Random(seed), 0
        game = opened_with_care(random_round(random), now)
        for _ in range(random.choice([20, 200])):
            now += random.randint(0, 900)
            if game.stage.value == "lost" and random.random() < 0.9:
                game = Round(game.record_with_loss_undone(), now)
            kind = random.choice([Open, Open, Flag, Chord, Question])
            act = random.choice([None, Act.AIDED_FLAG]) if kind is Flag else None
            game.play(kind(random.randrange(game.board.grid.area)), now, act)
        clicks = clicks_as_documented(game.record)
        assert clicks_of(Copies(game.record).check(clicks)) == clicks
        measures = measure(game.record)
        steps.update(step.entry.act for step in playback_of(game.record).steps)
        ends[measures.status] += 1
        changed += clicks != clicks_of(measures)
    # The games must meet each row of that table, or they would prove nothing of it.
    assert min(steps[act] for act in (Act.QUESTION, Act.AIDED_FLAG, Act.UNDO, Act.CHORD)) > 0
    assert (set(ends), changed > 30) == (set(Status), True)


@pytest.mark.parametrize("cell", [0, 3], ids=["won", "lost"])
def test_of_a_game_of_one_click_toollib_forgets_a_flag_that_was_taken_off(cell):
    record = board_record(layout_from("...*"))
    record.entries = [Entry(0, Act.FLAG, 1), Entry(0, Act.FLAG, 1), Entry(0, Act.OPEN, cell)]
    assert clicks_of(Copies(record).check((1, 2, 0))) == (1, 0, 0)


def test_any_replay_file_keeps_its_clicks_though_it_chords_blanks():
    # A flag stops the flood, and comes off. Then the blank beside it is chorded.
    start = clicks("lc8 lr8 rc1 rr1 lc0 lr0 rc1 rr1 mc0 mr0")
    for seed in range(30):
        random = Random(seed)
        more = (f"{each}c{cell} {each}r{cell}" for each, cell in random_clicks(random))
        later = [event._replace(at_ms=event.at_ms + 1000) for event in clicks(" ".join(more))]
        record = read_file(as_rmv(layout_from("....*..*."), start + later, 2))
        game, copies = measure(record), Copies(record)
        assert clicks_of(copies.in_toollib) == clicks_of(game)
        for back in (copies.from_evf, copies.from_raw):
            assert (measure(back), played(back).position) == (game, played(record).position)


def random_clicks(random):
    return [(random.choice("lrm"), random.randrange(9)) for _ in range(random.randrange(9))]


@cache
def real(path):
    record = replace(oracle.record_of(path))
    name_player(record, "gb18030")
    return Copies(record)


@oracle.REAL_REPLAYS
def test_a_real_replay_keeps_the_communitys_figures_through_each_format(path):
    known = json.loads((path.parent / "expected.json").read_text())[path.name]
    record = real(path).record
    clicks = known["left"], known["right"], known["double"]
    real(path).check(clicks)
    # ms-toollib reads no RAW, so it is given that copy as an EVF.
    for copies in real(path), Copies(real(path).from_raw):
        video, way = copies.in_toollib, finish(reading_trail(copies.record)).distances()[-1]
        assert (clicks_of(video), video.rtime_ms) == (clicks, known["time_ms"])
        assert (video.bbbv, video.bbbv_solved) == (known["bbbv"], known["bbbv_solved"])
        assert (video.is_completed, video.path) == (known["won"], pytest.approx(way, rel=0.02))
    assert read_file(write_mbf(record.layout), "a.mbf").layout == record.layout
    assert oracle.rows_of(record.layout) == [list(row) for row in video.board]
    _, *rows = position_as_text(played(record).position).split()
    numbers = [str(face) if face <= 8 else "H" for face in chain(*video.game_board)]
    assert re.sub(r"\D", "H", "".join(rows)) == "".join(numbers)


@oracle.REAL_REPLAYS
def test_a_real_replay_keeps_its_player_its_date_and_its_program(path):
    copies, facts = real(path), attrgetter("player", "date_ms", "source.program")
    assert facts(copies.from_evf) == facts(copies.from_raw) == facts(copies.record)
    assert copies.record.source.program != ""


@oracle.REPLAYS_THAT_IT_READS
def test_toollib_finds_the_same_in_a_real_replay_and_its_copy(path):
    facts = attrgetter(
        "software", "player_identifier", "mode", "left", "right", "double", "rtime_ms"
    )
    assert facts(real(path).in_toollib) == facts(oracle.analysed(path))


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
def test_the_evf_says_by_which_rules_it_was_played(changes, mode):
    assert Copies(replace(short_win(), **changes)).check((4, 0, 0)).mode == mode


GAME = layout_from("..*.*..."), clicks("lc0 lr0 lc3 lr3 lc7 lr7")


@pytest.mark.parametrize(
    ("data", "program", "mode"),
    [
        (as_avf(*GAME), "Arbiter", 0),
        (as_rmv(*GAME, 2), "Viennasweeper", 0),
        (as_evf(*GAME, 4, mode=2, program="元3.2".encode()), "元3.2", 2),
        (as_raw(*GAME, header=b"Program: Llama\nVersion: 2\nMode: NG\n"), "Llama 2", 5),
    ],
    ids=["avf", "rmv", "evf", "raw"],
)
def test_a_converted_evf_is_marked_so_and_keeps_its_origin(data, program, mode):
    copies = Copies(read_file(data))
    written, video = copies.evf, copies.in_toollib
    assert written[1] & 0x08
    assert f"{program}\0Minesweeper in Python\0utf-8\0Player\0".encode() in written
    assert (video.software, video.player_identifier, video.mode) == (program, "Player", mode)


def test_a_game_played_here_is_not_marked_as_converted():
    assert not finish(writing_evf(short_win()))[1] & 0x08
    assert Copies(short_win()).in_toollib.software == "Minesweeper in Python"


@pytest.mark.parametrize("size", [5, 15, 16, 24, 32, 160])
def test_raw_is_written_at_16_pixels_and_no_click_slips_into_another_cell(size):
    corners = [(0, size - 1), (3, 0), (7, size - 1)]
    events = [
        MouseEvent(100 * column, name, column * size + within, within)
        for column, within in corners
        for name in ("lc", "lr")
    ]
    record = read_file(as_raw(GAME[0], events, header=b"SquareSize: %d\n" % size))
    assert measure(record).status is Status.WON
    assert as_other_players_read_it(finish(writing_raw(record))).entries == record.entries


@pytest.mark.parametrize("zone", ["", "Z"])
def test_raw_gives_a_date_a_zone_only_if_it_had_one(zone):
    line = f"Timestamp: 2021-10-16T16:06:24.000{zone}\n".encode()
    assert line in finish(writing_raw(read_file(as_raw(*GAME, header=line))))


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
    with refused("no replay to save", UnreadableError):
        finish(writing_evf(replace(short_win(), entries=[Entry(0, Act.FLAG, 2)])))
    with refused("over 24 days", UnreadableError):
        finish(writing_evf(replace(short_win(), entries=short_win().entries[:1], clock_ms=2**32)))
