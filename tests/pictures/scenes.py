"""Draws screenshots whose positions are known."""

from io import BytesIO
from random import Random

from PIL import ExifTags, Image, ImageDraw, ImageFont

from minesweeper.pictures.pixels import Pixels
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from tests.boards import picture
from tools.training.boards import draw_board, worn
from tools.training.skins import classic

BOARDS = [(9, 9, 10), (8, 8, 10), (10, 8, 10), (16, 16, 40), (18, 14, 40), (30, 16, 99)]
TALL_BOARDS = [(9, 9, 10), (10, 16, 28), (12, 20, 45), (16, 30, 99)]
SAMPLE = [
    "00001F????",
    "0111112???",
    "01F10012??",
    "01110001??",
    "00000112??",
    "111002F???",
    "??2113????",
    "??????????",
]
SCREENS = [(1366, 768), (1920, 1080), (1080, 2400), (750, 1334), None, None]


def played(board, random):
    """The rows of a game some way in, where a flag now and then is wrong."""
    grid = board.grid
    first = random.randrange(grid.area)
    layout = deal(board, first, random)
    game, flagging = Game(layout), random.choice([0, 0.5, 0.9])
    game.play(Open(first))
    for _ in range(int(grid.area * random.uniform(0.05, 0.45))):
        hidden = game.position.hidden()
        safe = set(hidden) - layout.mines
        near = sorted(set(hidden).difference(game.position.far_cells()))
        if len(safe) < 8 or not near:
            break
        cell, before = random.choice(near), game.position
        if cell not in layout.mines:
            game.play(Open(cell))
            if not game.position.showing(Face.HIDDEN):
                return picture(before).split()
        elif random.random() < flagging:
            game.play(Flag(cell))
    if flagging and (hidden := game.position.hidden()) and random.random() < 0.3:
        game.play(Flag(random.choice(hidden)))
    return picture(game.position).split()


def in_window(board, skin, pitch, random, most_width=10_000):
    """With a frame, and counters above."""
    margin = min(round(pitch * random.uniform(0, 1.2)), (most_width - board.width) // 2)
    head = round(pitch * random.uniform(1.8, 3))
    window = Image.new("RGB", (board.width + 2 * margin, board.height + head + margin), skin.page)
    draw, rim = ImageDraw.Draw(window), max(1, pitch // 6)
    if skin.frame:
        box = margin - rim, head - rim, margin + board.width + rim, head + board.height + rim
        draw.rectangle(box, skin.frame)
        draw.rectangle((box[0], rim, box[2], head - 4 * rim), outline=skin.frame, width=rim)
    font, ink = ImageFont.load_default(0.8 * pitch), "#c00" if sum(skin.page) > 400 else "#eee"
    for share in (0.15, 0.5, 0.85):
        draw.text(
            (share * window.width, 0.4 * head), f"{random.randrange(200):03}", ink, font, "mm"
        )
    window.paste(board, (margin, head))
    return window


def desktop(size, random):
    """Wallpaper, a row of icons and a window of text."""
    blots = Image.frombytes("RGB", (12, 8), random.randbytes(288))
    screen = blots.resize(size, Image.Resampling.BICUBIC)
    draw, (width, height) = ImageDraw.Draw(screen), size
    left, top, font = random.randrange(width // 2), height // 9, ImageFont.load_default(15)
    draw.rectangle((left, top, left + width // 2, top + 420), "white", "grey")
    for line in range(18):
        words = "".join(random.choices("etaoin shrdlu 123", k=width // 17))
        draw.text((left + 10, top + 10 + 22 * line), words, "black", font)
    draw.rectangle((0, height - 48, width, height), "#223")
    for x in range(8, width // 2, 48):
        draw.rounded_rectangle((x, height - 40, x + 32, height - 8), 5, tuple(random.randbytes(3)))
    return screen


def saved(image, kind="PNG", quality=80):
    file = BytesIO()
    image.save(file, kind, quality=quality, compress_level=1, method=0)
    return file.getvalue()


def turned_webp(image, orientation):
    """A file that holds these pixels, and says that they are stored in this EXIF orientation."""
    file, exif = BytesIO(), Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    image.save(file, "WEBP", lossless=True, exif=exif)
    return file.getvalue()


def screenshot(family, seed, fonts=(), screens=SCREENS, may_scale=True):
    """A file's bytes, and the rows that it shows."""
    random = Random(f"{family.__name__} {seed}")
    skin, size = family(random, fonts), random.choice(screens)
    is_phone = size and size[0] < size[1]
    board = Board(*random.choice(TALL_BOARDS if is_phone else BOARDS))
    rows = played(board, random)
    room = min(size[0] // board.width, size[1] // (board.height + 5)) if size else 48
    pitch = room - random.randrange(4) if is_phone else random.randint(16, min(room, 48))
    image = draw_board(rows, skin, pitch, random)
    image = in_window(image, skin, pitch, random, *size[:1] if size else ())
    if size:
        screen = Image.new("RGB", size, skin.page) if is_phone else desktop(size, random)
        spare = size[0] - image.width, size[1] - image.height
        screen.paste(
            image, (spare[0] // 2 if is_phone else random.randint(0, spare[0]), spare[1] // 2)
        )
        image = screen
    scale = random.choice([1, random.uniform(max(0.5, 15 / pitch), 1 if size else 1.6)])
    return worn(image, random, scale if may_scale else 1), rows


def plain_shot(rows, family=classic, pitch=24):
    """A picture of these rows in a window, the same every time."""
    random = Random(0)
    skin = family(random, ())
    return in_window(draw_board(rows, skin, pitch, random), skin, pitch, random)


def pixels_of(image):
    return Pixels(image.width, image.height, image.convert("RGBA").tobytes())
