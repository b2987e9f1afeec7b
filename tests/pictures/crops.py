"""Draws parts of boards whose whole is known, and judges what is said of them."""

from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont, ImageOps

from minesweeper.jobs import finish
from minesweeper.pictures.decoding import decode
from minesweeper.pictures.reader import read_picture
from minesweeper.records.crop import Side
from minesweeper.records.errors import UnreadableError
from minesweeper.rules.board import Board
from minesweeper.solver.answers import ContradictionError
from minesweeper.solver.edges import sure_odds
from minesweeper.solver.odds import find_odds
from tests.boards import position_from
from tests.pictures import scenes

WAYS = "on the lines", "by hand", "scrolled", "padded"


class Shot(NamedTuple):
    data: bytes
    rows: list
    """Of the whole board."""
    board: tuple
    """The whole board's left, top, right and bottom in the picture, which may lie outside it."""


def _span(count, random):
    """The first cell that is kept and the one past the last. Some ends are the board's own."""
    length = random.randint(min(5, count - 1), min(10, count - 1))
    start = random.choice([0, count - length, *random.choices(range(count - length + 1), k=3)])
    return start, start + length


def crop(image, rows, board, random, *, is_by_hand):
    """Part of a picture whose cells fill the box `board`, with some of any frame that it meets."""
    ends = []
    for axis, count in enumerate((len(rows[0]), len(rows))):
        pitch, (start, stop) = (board[axis + 2] - board[axis]) / count, _span(count, random)
        for cell, way in ((start, -1), (stop, 1)):
            past = random.choice([random.uniform(-0.1, 0.3), random.random()]) * is_by_hand
            if cell in (0, count):
                past += random.choice([0, 0.6])
            at = round(board[axis] + (cell + way * past) * pitch)
            ends.append(min(max(at, 0), image.size[axis]))
    left, right, top, bottom = ends
    return image.crop((left, top, right, bottom)), _moved(board, -left, -top)


def pad(image, rows, board, random):
    """A part that is cut near the cells' lines and set on a plain ground, as in a chat."""
    part, moved = crop(image, rows, board, random, is_by_hand=False)
    pitch, slack = (board[2] - board[0]) / len(rows[0]), random.choice([0, 0.12, 0.12, 0.25])
    left, top = board[0] - moved[0], board[1] - moved[1]
    box = left, top, left + part.width, top + part.height
    box = [round(end + random.uniform(-slack, slack) * pitch) for end in box]
    margin = round(random.uniform(0.3, 2) * pitch)
    ground = random.choice(["white", "black", "#313338", tuple(random.randbytes(3))])
    padded = ImageOps.expand(image.crop(box), margin, ground)
    return padded, _moved(board, margin - box[0], margin - box[1])


def _moved(box, x, y):
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def scroll(image, board, pitch, page, random):
    """A phone's screen, on which a board that is too tall for it lies between two toolbars."""
    width = random.choice([image.width, round(random.uniform(6, 9) * pitch)])
    height = round(random.choice([random.randint(6, 9), random.uniform(6, 9)]) * pitch)
    last = image.height - height
    on_a_line = board[1] + random.randint(1, 3) * pitch
    top = random.choice([0, last, on_a_line, board[1] + 6 * pitch - height, random.randrange(last)])
    left, top = random.randint(0, image.width - width), max(0, top)
    bar, chrome = round(1.5 * pitch), random.choice([page, page, tuple(random.randbytes(3))])
    pad = random.choice([0, 0, pitch // 3])
    screen = Image.new("RGB", (width + 2 * pad, height + 2 * bar), chrome)
    screen.paste(image.crop((left, top, left + width, top + height)), (pad, bar))
    draw, ink = ImageDraw.Draw(screen), "black" if sum(chrome) > 380 else "white"
    for y in (bar / 2, height + 1.5 * bar):
        for share, word in ((0.2, "Menu"), (0.5, "0:31"), (0.8, "Flag")):
            draw.text((share * width, y), word, ink, ImageFont.load_default(0.55 * pitch), "mm")
    return screen, _moved(board, pad - left, bar - top)


def part_of_a_board(family, way, seed):
    random = Random(f"{family.__name__} {way} {seed}")
    skin, pitch = family(random, ()), random.randint(18, 36)
    rows = scenes.played(Board(random.choice([10, 12, 16]), 14, 32), random)
    cells = scenes.draw_board(rows, skin, pitch, random)
    margin, rim = round(pitch * random.uniform(0.3, 1)), pitch // 6
    image = Image.new("RGB", (cells.width + 2 * margin, cells.height + 2 * margin), skin.page)
    board = _moved((0, 0, *cells.size), margin, margin)
    if skin.frame:
        image.paste(skin.frame, (margin - rim, margin - rim, board[2] + rim, board[3] + rim))
    image.paste(cells, board)
    if way == "scrolled":
        image, board = scroll(image, board, pitch, skin.page, random)
    elif way == "padded":
        image, board = pad(image, rows, board, random)
    else:
        image, board = crop(image, rows, board, random, is_by_hand=way == "by hand")
    return Shot(scenes.worn(image, random), rows, board)


class Verdict(NamedTuple):
    ticks: int
    false_ticks: list
    """The cells that are called safe, and that the whole board does not prove."""
    missed_cuts: list
    """The sides that are taken for real, though the board goes on."""


def judge(shot):
    """What is said of a shot before anyone answers a question, or None if it is refused."""
    try:
        reading = finish(read_picture(decode(shot.data)))
        safe = finish(sure_odds(reading.position())).safe
    except (UnreadableError, ContradictionError):
        return None
    whole = position_from(*shot.rows, mines=None)
    width, height = whole.grid.width, whole.grid.height

    def on_the_board(cell):
        """The column and row of the board in which the middle of a cell that was read lies."""
        for axis, at in enumerate(reading.grid.xy(cell)):
            start, stop = reading.box[axis::2]
            middle = (
                start
                + (at + 0.5) * (stop - start) / (reading.grid.width, reading.grid.height)[axis]
            )
            first, last = shot.board[axis::2]
            yield int((middle - first) * (width, height)[axis] // (last - first))

    proven = {whole.grid.xy(cell) for cell in finish(find_odds(whole)).safe}
    (left, top), (right, bottom) = on_the_board(0), on_the_board(reading.grid.area - 1)
    goes_on = zip(Side, (left > 0, right < width - 1, top > 0, bottom < height - 1), strict=True)
    return Verdict(
        len(safe),
        sorted({tuple(on_the_board(cell)) for cell in safe} - proven),
        [side for side, is_cut in goes_on if is_cut and side not in reading.cut | reading.unsure],
    )
