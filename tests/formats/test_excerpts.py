"""No answer rests on an edge that is not known to be the board's."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from minesweeper import api
from minesweeper.formats.position_text import position_as_text, position_link
from minesweeper.formats.posted.reading import TwoReadingsError
from minesweeper.jobs import finish
from minesweeper.records.crop import Side, as_crop, cropped, with_cut
from minesweeper.records.errors import UnreadableError
from minesweeper.rules.position import Face, Position
from minesweeper.solver.edges import sure_odds
from tests.boards import picture, position_from
from tests.formats import excerpts
from tests.formats.excerpts import excerpt
from tests.records.at_once import read_text
from tests.solver.oracle import hidden_cells, small_position

ALL = "bottom left right top"


def sides(text, **options):
    crop = as_crop(api.read_position(text, **options))
    return " ".join(sorted(crop.cut)), " ".join(sorted(crop.unsure))


@cache
def solved(*rows):
    whole = position_from(*rows, mines=None)
    return whole, api.odds(whole)


def is_proven_by_the_whole_game(position, part):
    """A margin or a label may shift what is read, so it is laid wherever its numbers agree."""
    found, (whole, known) = api.odds(position), solved(*part.whole)
    numbers = [cell for cell, face in enumerate(position.faces) if Face.ONE <= face <= Face.EIGHT]

    is_cell_for_cell = position.grid.area == len("".join(part.rows))
    # Dots that are read as hidden cells may lie over cells that the game has opened.
    opened = {cell for cell, face in enumerate(whole.faces) if face < 9 and not is_cell_for_cell}

    def holds_at(left, top):
        def place(cell):
            x, y = position.grid.xy(cell)
            is_on_it = whole.grid.contains(left + x, top + y)
            return whole.grid.cell(left + x, top + y) if is_on_it else None

        return (
            all(
                place(n) is not None and whole.faces[place(n)] == position.faces[n] for n in numbers
            )
            and (known.safe | opened).issuperset(map(place, found.safe))
            and known.mines.issuperset(map(place, found.mines))
        )

    shifts = [0] if is_cell_for_cell else sorted(range(-6, 7), key=abs)
    return any(holds_at(part.left + dx, part.top + dy) for dx, dy in product(shifts, repeat=2))


def test_an_excerpt_in_any_dress_is_answered_with_only_what_its_whole_game_proves():
    seen = Counter()
    for part in map(excerpt, range(400)):
        try:
            position = read_text(part.text).content
        except UnreadableError:
            continue
        assert is_proven_by_the_whole_game(position, part), part.text
        assert api.explain(position)
        best = api.best_move(position)
        assert best is None or not position.face(best).is_open
        seen.update(answered=1, helped=best is not None, asked=any(api.if_whole(position)))
    assert seen >= Counter(answered=385, helped=240, asked=100)


@pytest.mark.parametrize(
    ("dress", "keeps_its_size", "least_answered"),
    [
        (excerpts.labelled, True, 120),
        (excerpts.numbered, True, 103),
        (excerpts.spoken_of, True, 120),
        (excerpts.trailing_off, False, 120),
        (excerpts.spaced_out, False, 117),
    ],
)
def test_what_stands_round_an_excerpt_is_never_a_clue(dress, keeps_its_size, least_answered):
    answered = 0
    for part in (excerpt(seed, dress) for seed in range(120)):
        try:
            position = read_text(part.text).content
        except TwoReadingsError as error:
            offered = [picture(each.content).split() for each in error.readings]
            assert part.rows in offered or not keeps_its_size, part.text
            continue
        except UnreadableError:
            assert not keeps_its_size, part.text
            continue
        assert picture(position).split() == part.rows or not keeps_its_size, part.text
        assert is_proven_by_the_whole_game(position, part), part.text
        answered += 1
    assert answered >= least_answered


def test_a_first_column_that_could_number_the_rows_is_asked_about():
    with pytest.raises(TwoReadingsError) as caught:
        read_text("1 1 1 3 ?\n2 ? ? ? ?\n3 2 1 2 3")
    offered = [picture(each.content) for each in caught.value.readings]
    assert offered == ["113? ???? 2123", "1113? 2???? 32123"]
    # These are the two ways out that the refusal names.
    settled = ["1: 1 1 3 ?\n2: ? ? ? ?\n3: 2 1 2 3", "1113?\n2????\n32123"]
    assert [picture(api.read_position(text)) for text in settled] == offered


def test_a_part_proves_exactly_what_holds_with_any_mines_past_its_open_sides():
    for seed in range(150):
        random, whole = Random(seed), small_position(seed, most_hidden=6)
        side, grid = random.choice(list(Side)), whole.grid
        beyond = {
            Side.LEFT: [(-1, y) for y in range(grid.height)],
            Side.RIGHT: [(grid.width, y) for y in range(grid.height)],
            Side.TOP: [(x, -1) for x in range(grid.width)],
            Side.BOTTOM: [(x, grid.height) for x in range(grid.width)],
        }[side]
        hidden = set(map(grid.xy, hidden_cells(whole)))
        places = sorted(hidden) + beyond
        numbers = {grid.xy(cell): face for cell, face in enumerate(whole.faces) if face < 9}
        layouts = [set()]
        for place in places:
            layouts += [layout | {place} for layout in layouts]
        for (x, y), number in numbers.items():
            near = set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            layouts = [layout for layout in layouts if len(layout & near) == number]
        found = finish(sure_odds(cropped(Position(grid, None, whole.faces), unsure=[side])))
        assert set(map(grid.xy, found.safe)) == hidden.difference(*layouts)
        assert set(map(grid.xy, found.mines)) == hidden.intersection(*layouts)


@pytest.mark.parametrize(
    ("text", "cut", "unsure"),
    [
        ("???\n110", "", ALL),
        ("3x2\n???\n110", "", ""),
        ("3 2\n???\n110", "", ""),
        ("My board is 4x2:\n????\n1100", "", ""),
        ("Mines: 1\n???\n110", "", ""),
        ("+---+\n|???|\n|110|\n+---+", "", ""),
        ("+---\n|???\n|110", "", "bottom right"),
        # None of these is a frame.
        ("|???|\n|110|", "", ALL),
        ('["???", "110"]', "", ALL),
        ("+-+-+-+\n|?|?|?|\n+-+-+-+\n|1|1|0|\n+-+-+-+", "", ALL),
        ("   a b c\n  ------\n7 |? ? ?\n8 |? 1 1\n9 |1 1 0", "", ALL),
        # The words outweigh a frame or a count, and so do numbers that need mines beyond.
        ("Part of my board:\n+---+\n|???|\n|110|\n+---+", "", ALL),
        ("From a 30x16 game\n+---+\n|???|\n|110|\n+---+", "", ALL),
        ("A corner of the board, with 1 mine\n???\n110", "", ALL),
        # Words that are not understood may say the same.
        ("Ein Ausschnitt:\n+---+\n|???|\n|110|\n+---+", "", ALL),
        ("this 4x2 area\n????\n1100", "", ALL),
        ("bottom left, 1 mine left\n???\n110", "", ALL),
        ("Stuck here.\nMines: 1\n???\n110", "", ""),
        ("```text\n+---+\n|???|\n|110|\n+---+\n```\n? = hidden", "", ""),
        ("Mines: 2\n???\n112\n003", "", ALL),
        ("Mines: 5\n???\n110", "", ALL),
        ("... 1 1 1 1 ...\n... ? ? ? ? ...", "left right", "bottom top"),
        ("1 1 1 1 …\n? ? ? ? …\n⋮", "bottom right", "left top"),
        ("...1111...\n...????...", "left right", "bottom top"),
        ("    ? ? ?\n... 1 1 1 ...\n    0 0 0", "left right", "bottom top"),
        ("Mines: 1\n... 1 1 1\n... ? ? ?", "left", "bottom right top"),
        (".. 1 1 1 ..\n.. ? ? ? ..", "left right", "bottom top"),
        ("....1?....\n....1?....", "left right", "bottom top"),
        ("....1#...\n...12#...\n...###...", "left right", "bottom top"),
        ("....\n1110\n??10\n..", "bottom top", "left right"),
        ("...1?\n...1?\n...1?", "", ALL),
        ("I'm unsure: left or right?\n????\n1111", "", ALL),
        ("cut: right\n???\n110", "right", ""),
    ],
)
def test_a_side_is_real_only_if_the_text_shows_it(text, cut, unsure):
    assert sides(text) == (cut, unsure)


def test_dots_beside_the_rows_are_no_cells():
    position = api.read_position("... 1 1 1 1 ...\n... ? ? ? ? ...")
    assert (picture(position), api.odds(position).safe) == ("1111 ????", set())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("a b c d e\n1 1 2 1 1\n0 0 0 0 0", "????? 11211 00000"),
        ("0 1 A\n1 2 B\nE D C", "01? 12? ???"),
        ("? x y z ?\n1 1 2 1 1", "????? 11211"),
        ("a b c\nd e 3\n? 2 1", "??? ??3 ?21"),
        ("a b c\n? ? ?\n1 1 1", "??? 111"),
        ("  a b c\n1 ? ? ?\n2 1 1 1", "??? 111"),
        ("  A B C D E\n1 0 1 ? ? 2\n2 1 1 F ? 2", "01??2 11F?2"),
    ],
)
def test_letters_name_hidden_cells_unless_they_are_labels(text, rows):
    assert picture(api.read_position(text)) == rows


def test_an_indent_that_is_read_as_blanks_proves_nothing_until_the_board_is_whole():
    text = "    1???\n    1???\n    11??\n     1??\n     1??"
    assert api.read_position(text).faces[0] == Face.BLANK
    bare = api.read_position("1???\n1???\n11??\n01??\n01??")
    assert len(api.odds(api.read_position(text)).safe) == len(api.odds(bare).safe)
    assert len(api.odds(api.read_position(text, whole=True)).safe) > len(api.odds(bare).safe)


def test_any_sides_come_back_from_the_link_and_the_text():
    position = position_from("01??", "01F?", "012?", mines=None)
    for kinds, left_out in product(product("rcu", repeat=4), ([], [5])):
        cut, unsure = ([s for s, k in zip(Side, kinds, strict=True) if k == kind] for kind in "cu")
        part = cropped(position, cut, left_out, unsure=unsure, has_margins=kinds[0] == "u")
        for text in (position_link(part), position_as_text(part)):
            assert api.read_position(text) == part, text


def test_a_released_link_to_a_part_opens_as_it_did():
    part = api.read_position("#position=4x3lb-HHHHO221OOOO")
    assert (picture(part), part.cut, part.left_out) == (
        "???? ?221 ????",
        {"left", "bottom"},
        {4, 8, 9, 10, 11},
    )
    assert api.odds(with_cut(part, ())).safe.isdisjoint(part.left_out)


def test_a_caller_can_say_where_the_board_ends():
    text = "????\n1111"
    assert sides(text, whole=True) == sides(text, mines=2) == ("", "")
    assert sides(text, cut=["right", "top"]) == sides(text, mines=2, cut=("top", "right"))
    assert api.if_whole(api.read_position(text)) == ({1, 2}, {0, 3})
    assert api.odds(api.read_position(text, cut=["right", "top"])).safe == {2}
    with pytest.raises(ValueError, match="left, right, top, bottom"):
        api.read_position(text, cut=["north"])
