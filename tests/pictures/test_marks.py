"""What is read in a cell, and what is doubted."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageDraw

from minesweeper import api
from minesweeper.jobs import finish
from minesweeper.pictures.extent import Extent
from minesweeper.pictures.judging import judge
from minesweeper.pictures.lattice import Ruler
from minesweeper.pictures.looks import is_alike, sort_by_look
from minesweeper.pictures.sights import CellReader
from minesweeper.rules import Grid
from tests.pictures.scenes import SAMPLE, in_window, pixels_of, saved
from tools.training import odd_skins, skins
from tools.training.boards import draw_board
from tools.training.hands import FRAMES, OddHand

MORE = Path(__file__).parents[3] / "shared/screenshots/more"
PITCH = 32
NO_QUIRKS = dict.fromkeys(["slant", "grain", "bitmap", "edging", "frame", "flag_sign"], "")


def skin_with(family=skins.classic, **quirks):
    hand = OddHand(Random(0))
    vars(hand).update(NO_QUIRKS | quirks)
    return replace(family(Random(0), ()), hand=hand)


def drawn(skin, rows=SAMPLE):
    return draw_board(rows, skin, PITCH, Random(0))


def sights_in(image, grid):
    rulers = Ruler(0, image.width / grid.width), Ruler(0, image.height / grid.height)
    reader = CellReader(pixels_of(image), *rulers)
    return [reader.see(*grid.xy(cell)) for cell in range(grid.area)]


def read(image, rows=SAMPLE):
    """The rows that are read from a picture of nothing but cells, and the doubtful places."""
    grid = Grid(len(rows[0]), len(rows))
    looks = finish(sort_by_look(sights_in(image, grid), grid, grid.area))
    extent = Extent(range(grid.width), range(grid.height), frozenset(), 1)
    [attempt] = finish(judge(looks, extent, frozenset(), (0, 0, *image.size)))
    return attempt.reading.rows, set(map(grid.xy, attempt.reading.doubtful))


def with_cell(x, y, symbol):
    return [row[:x] + symbol + row[x + 1 :] if at == y else row for at, row in enumerate(SAMPLE)]


@pytest.mark.parametrize("frame", FRAMES)
def test_a_digit_is_read_in_a_ring_or_on_a_badge(frame):
    assert read(drawn(skin_with(frame=frame))) == (SAMPLE, set())


def test_a_digit_that_fills_a_small_cell_is_read_from_a_jpeg():
    skin = skin_with(is_blocky=True, height=69, width=69, weight=(14, 1.5), centre=(48, 48))
    image = in_window(draw_board(SAMPLE, skin, 17, Random(0)), skin, 17, Random(0))
    assert api.read_picture(saved(image, "JPEG", 70)).rows == SAMPLE


def test_pips_are_counted():
    assert read(drawn(skin_with(skins.dark_classic, has_pips=True))) == (SAMPLE, set())


@pytest.mark.parametrize("sign", ["", *"FP!X"])
def test_a_flag_may_be_dark_and_may_be_a_character(sign):
    skin = replace(skin_with(flag_sign=sign), flag=("#111", "#111"))
    assert read(drawn(skin)) == (SAMPLE, set())


@pytest.mark.parametrize("family", [skins.pale, skins.glossy, skins.dark_classic])
def test_tiles_may_shade_across_the_board(family):
    assert read(drawn(replace(skin_with(family), shading=0.4))) == (SAMPLE, set())


@pytest.mark.parametrize("aspect", [0.7, 1.5, 2.2])
def test_cells_need_not_be_square(aspect):
    assert read(drawn(replace(skin_with(), aspect=aspect))) == (SAMPLE, set())


@pytest.mark.parametrize(("hidden", "blank"), [". ", "#.", ".0", "- ", "?.", "* ", " 0"])
def test_the_rules_tell_which_character_is_hidden_and_which_blank(hidden, blank):
    skin = odd_skins.terminal(Random(0), ())
    assert read(drawn(replace(skin, signs={"?": hidden, "0": blank}))) == (SAMPLE, set())


def painted(colours, rows=SAMPLE):
    """The board, with a plain colour on each cell for which `colours` gives one."""
    image = drawn(skin_with(), rows)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if colour := colours(symbol, x, y):
                image.paste(colour, (x * PITCH, y * PITCH, (x + 1) * PITCH, (y + 1) * PITCH))
    return image


def test_hidden_cells_may_be_chequered_in_two_bold_colours():
    image = painted(lambda symbol, x, y: symbol == "?" and ["#55b", "#99b"][(x + y) % 2])
    assert read(image) == (SAMPLE, set())


def test_a_flag_may_be_a_colour_alone_if_enough_of_them_are_proven_mines():
    rows = [row + "01??" for row in ["1F1" * 3, "1" * 9, "1" * 9, "1F1" * 3, "1" * 9]]
    image = painted(lambda symbol, x, y: {"F": "yellow", "?": "blue"}.get(symbol), rows)
    assert read(image, rows) == (rows, set())


def test_a_lone_mark_that_is_unlike_the_other_flags_is_doubted():
    image = drawn(skin_with(), rows := with_cell(8, 7, "F"))
    other = drawn(replace(skin_with(), flag=("#00c", "#00c")), rows)
    box = 8 * PITCH, 7 * PITCH, 9 * PITCH, 8 * PITCH
    image.paste(other.crop(box), box)
    assert read(image) == (rows, {(8, 7)})


def test_hidden_cells_that_are_marked_like_flags_are_not_flags_whatever_their_bevel():
    image = painted(lambda symbol, x, y: symbol == "?" and x > 7 and "#ccc")
    mark = skin_with().hand.flag("#00c", "#00c").resize((PITCH, PITCH))
    for y, row in enumerate(SAMPLE):
        for x in (x for x, symbol in enumerate(row) if symbol == "?"):
            image.paste(mark, (x * PITCH, y * PITCH), mark)
    assert read(image)[0] == SAMPLE


def test_a_number_that_breaks_the_rules_is_doubted_alone():
    rows = with_cell(2, 3, "5")
    assert read(drawn(skin_with(), rows)) == (rows, {(2, 3)})


def test_a_common_number_in_a_wrong_place_is_doubted_and_no_hidden_cell_is():
    rows = with_cell(7, 3, "3")
    _, doubtful = read(drawn(skin_with(), rows))
    assert (7, 3) in doubtful
    assert all(rows[y][x].isdigit() for x, y in doubtful)
    assert len(doubtful) <= 4


def test_a_game_may_leave_the_cells_at_a_blanks_corners_closed():
    rows = ["0001??", "0001??", "111???", "??????"]
    assert read(drawn(skin_with(), rows), rows) == (rows, set())


def test_all_that_a_menu_covers_is_doubted_and_nothing_else():
    image = drawn(skin_with())
    image.paste("white", (3 * PITCH, 0, 7 * PITCH, 2 * PITCH))
    for x, letter in enumerate("F1", 4):
        mark = skin_with().hand.text(letter, "black").resize((PITCH, PITCH))
        image.paste(mark, (x * PITCH, 0), mark)
    assert read(image)[1] == {(x, y) for x in range(3, 7) for y in range(2)}


@pytest.mark.parametrize("place", [(2, 1), (4, 3), (8, 6)], ids=["number", "blank", "hidden"])
def test_a_cell_under_the_pointer_is_read_rightly_or_doubted(place):
    image, (x, y) = drawn(skin_with()), place
    arrow = (0, 0), (0, 15), (4, 12), (6, 17), (8, 16), (6, 11), (11, 11)
    points = [(x * PITCH + 10 + dx, y * PITCH + 8 + dy) for dx, dy in arrow]
    ImageDraw.Draw(image).polygon(points, "white", "black")
    rows, doubtful = read(image)
    assert doubtful == {place} or (rows, doubtful) == (SAMPLE, set())


def test_cells_of_two_pictures_are_alike_only_if_they_show_the_same():
    grid, symbols = Grid(5, 1), "?012F"
    first, second = (sights_in(drawn(skin_with(), [row]), grid) for row in (symbols, symbols[::-1]))
    assert [[is_alike(a, b) for b in second].index(True) for a in first] == [4, 3, 2, 1, 0]
    assert sum(is_alike(a, b) for a in first for b in second) == 5


def test_hidden_cells_that_bear_their_names_are_not_doubted_though_most_touch_a_number():
    rows = ["02F???????", "13F???????", "?F21123???", "?22001????", "?F2101112?", "12?211001?"]
    rows += ["0112?1012?", "00011101F?", "0001?10222", "0001?101??"]
    image = drawn(skin_with(), rows)
    for y, row in enumerate(rows):
        for x in (x for x, symbol in enumerate(row) if symbol == "?"):
            middle = (x + 0.5) * PITCH, (y + 0.5) * PITCH
            name = f"{'ABCDEFGHKM'[y]}{x}"
            ImageDraw.Draw(image).text(middle, name, "black", anchor="mm", font_size=14)
    assert read(image, rows) == (rows, set())


@pytest.mark.skipif(not MORE.is_dir(), reason="other people's pictures")
@pytest.mark.parametrize(("name", "most"), [("win10.png", 10), ("kmines-uk.png", 0)])
def test_a_real_picture_asks_about_its_wrong_cells_and_few_others(name, most):
    label = json.loads((MORE / "expected.json").read_text())[name]
    rows, doubtful = read(Image.open(MORE / name).crop(label["box"]), label["rows"])
    places = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
    assert {(x, y) for x, y in places if rows[y][x] != label["rows"][y][x]} <= doubtful
    assert len(doubtful) <= most
