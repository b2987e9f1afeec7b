"""Screenshots of real programs, with their positions known by other means than the reader.

They need Debian's `gnome-mines`, `sgt-puzzles`, `xvfb` and `xdotool`.
"""

import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageFilter, ImageGrab

from minesweeper import api
from minesweeper.pictures.sights import difference
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Flag, Open
from tests.boards import picture, position_from
from tests.e2e.drivers import eventually, running
from tests.pictures.scenes import BOARDS

GNOME_SIZES = {"--small": (8, 8), "--medium": (16, 16)}
GNOME_TILES = {
    symbol: tuple(bytes.fromhex(colour))
    for symbol, colour in zip(
        "?01234567",
        "babdb6 dededc ddfac3 ecedbf eddab4 edc38a f7a1a2 fea785 ff7d60".split(),  # noqa: SIM905
        strict=True,
    )
}


def _steady(screen):
    """The screen, once something is on it and has stopped changing."""
    display = screen["DISPLAY"]
    shots = [ImageGrab.grab(xdisplay=display)]

    def is_steady():
        time.sleep(0.4)
        shots[:] = shots[-1], ImageGrab.grab(xdisplay=display)
        return shots[1].getbbox() and not ImageChops.difference(*shots).getbbox()

    eventually(is_steady)
    return shots[1]


def tatham(screen, random):
    """It is given a save file of a game that was played here."""
    board = Board(*random.choice(BOARDS))
    grid = board.grid
    layout = deal(board, grid.centre, random)
    game, moves = Game(layout), []
    for cell in [grid.centre, *random.sample(range(grid.area), grid.area // 3)]:
        if not game.face(cell).is_open:
            is_mine = cell in layout.mines
            game.play(Flag(cell) if is_mine else Open(cell))
            moves.append("{}{},{}".format("F" if is_mine else "O", *grid.xy(cell)))
    bits = "".join("01"[cell in layout.mines] for cell in range(grid.area + -grid.area % 4))
    size, states = f"{grid.width}x{grid.height}n{board.mines}", len(moves) + 1
    fields = [
        *[("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("VERSION", 1)],
        *[("GAME", "Mines"), ("PARAMS", size), ("CPARAMS", size)],
        *[("DESC", f"u{int(bits, 2):0{len(bits) // 4}x}"), ("NSTATES", states)],
        *[("STATEPOS", states), *[("MOVE", move) for move in moves]],
    ]
    with TemporaryDirectory() as home:
        file = Path(home, "game")
        file.write_text("".join(f"{key:8}:{len(str(text))}:{text}\n" for key, text in fields))
        settings = {
            "HOME": home,
            "NO_AT_BRIDGE": "1",
            "MINES_TILESIZE": str(random.randint(18, 40)),
        }
        with running(["/usr/games/sgt-mines", file], env=screen | settings):
            return _steady(screen), picture(game.position).split()


def gnome(screen, random):
    """It is played with the mouse. Its theme gives each number a colour, which tells the truth."""
    option, (width, height) = random.choice(list(GNOME_SIZES.items()))
    settings = {
        "GSETTINGS_BACKEND": "memory",
        "NO_AT_BRIDGE": "1",
        "GDK_SCALE": random.choice("12"),
    }
    command = ["/usr/games/gnome-mines", option]
    with running(command, env=screen | settings, stderr=subprocess.DEVNULL):
        shot = _steady(screen)
        unlike = ImageChops.difference(shot, Image.new("RGB", shot.size, GNOME_TILES["?"]))
        tiles = unlike.convert("L").point(lambda value: 255 * (value == 0))
        left, top, right, bottom = tiles.filter(ImageFilter.MinFilter(5)).getbbox()
        pitch = (right - left + 6) / width, (bottom - top + 6) / height
        flags = set()

        def point(cell):
            x, y = cell % width + 0.5, cell // width + 0.5
            return round(left - 3 + x * pitch[0]), round(top - 3 + y * pitch[1])

        def symbol(cell):
            x, y = point(cell)
            reach = round(0.35 * pitch[0])
            patch = shot.crop((x - reach, y - reach, x + reach, y + reach))
            colour = max(patch.getcolors(patch.width * patch.height))[1]
            tile = min(GNOME_TILES, key=lambda each: difference(GNOME_TILES[each], colour))
            return "F" if cell in flags else tile

        clicks = [(random.randrange(width * height), 1)]
        for _ in range(random.randint(2, 6)):
            steps = [
                step for cell, by in clicks for step in ("mousemove", *point(cell), "click", by)
            ]
            # It pauses if the pointer leaves its window.
            subprocess.run(
                map(str, ["xdotool", *steps, "mousemove", 60, 30]), env=screen, check=True
            )
            shot = _steady(screen)
            symbols = "".join(map(symbol, range(width * height)))
            rows = [symbols[start : start + width] for start in range(0, len(symbols), width)]
            odds = api.odds(position_from(*rows, mines=None))
            clicks = [(cell, 1) for cell in sorted(odds.safe)[:10]]
            clicks += [(cell, 3) for cell in sorted(odds.mines - flags)[:5]]
            if len(odds.mines) + len(odds.safe) + 4 > symbols.count("?") + len(flags):
                break
            flags.update(cell for cell, by in clicks if by == 3)
        return shot, rows
