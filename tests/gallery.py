"""Draws every screen and state, in each theme and size, on contact sheets: python -m tests.gallery

It follows the tour of tests/e2e/tour.py, once on a phone and once on a desktop.
"""

import argparse
from collections import defaultdict
from io import BytesIO
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright

from minesweeper.site.build import build_site
from minesweeper.site.folder import write_site
from minesweeper.site.runtime import obtain_runtime
from tests.e2e import chromium
from tests.e2e.host import Host
from tests.e2e.pages import watched_page
from tests.e2e.player import DESKTOP, PHONE, STILL, Player
from tests.e2e.tour import parts

THEMES = "light,dark,classic"
SIZES = "360x660,390x844,740x360,1366x650"
WIDEST_PHONE = 900
SHEET_WIDTH, GAP = 2000, 24
SETTLED = """async (game, theme) => {
  game.setAttribute("theme", theme);
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
}"""


def shots(player, part, sizes, themes):
    """Yield the theme, size, name and picture of each state in that part of the tour."""
    for state in parts()[part](player):
        player.page.mouse.move(0, 0)
        for size in sizes:
            player.page.set_viewport_size(size)
            for theme in themes:
                player.ask(SETTLED, theme)
                picture = Image.open(BytesIO(player.page.screenshot()))
                yield theme, "{width}x{height}".format(**size), state, picture
        player.page.set_viewport_size(sizes[0])
        player.ask(SETTLED, themes[0])


def contact_sheets(pictures, rows):
    """Yield the named pictures, which are of one size, laid out in so many rows to a sheet."""
    first = pictures[0][1]
    width, height = (side * (0.7 if first.width > WIDEST_PHONE else 1) for side in first.size)
    width, height = round(width), round(height)
    across = min(len(pictures), SHEET_WIDTH // (width + GAP))
    for start in range(0, len(pictures), across * rows):
        some = pictures[start : start + across * rows]
        down = -(-len(some) // across)
        sheet = Image.new("RGB", (across * (width + GAP), down * (height + GAP) + GAP), "#7a7f8a")
        for n, (name, picture) in enumerate(some):
            x, y = n % across * (width + GAP) + GAP // 2, n // across * (height + GAP) + GAP
            sheet.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (x, y))
            ImageDraw.Draw(sheet).text((x, y - 19), name, "white", font_size=15)
        yield sheet


def visit_all(url, options):
    """Return the named pictures of each theme and size."""
    sizes = [
        dict(zip(("width", "height"), map(int, size.split("x")), strict=True))
        for size in options.sizes.split(",")
    ]
    found = defaultdict(list)
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright, arguments=chromium.LEAN) as browser,
    ):
        # Each part begins with a first visit, as it does in the tests.
        for part, is_phone in product(options.parts or parts(), (True, False)):
            if own := [size for size in sizes if (size["width"] <= WIDEST_PHONE) == is_phone]:
                device = PHONE if is_phone else DESKTOP
                with watched_page(browser, device | STILL | {"viewport": own[0]}) as page:
                    player, themes = Player(page).visit(url), options.themes.split(",")
                    for theme, size, *shot in shots(player, part, own, themes):
                        found[f"{theme}-{size}"].append(shot)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts())}")
    parser.add_argument("--themes", default=THEMES)
    parser.add_argument("--sizes", default=SIZES)
    parser.add_argument("--rows", type=int, default=3, help="of pictures on a sheet")
    parser.add_argument("--out", type=Path, default=Path(".gallery"))
    options = parser.parse_args()
    expect.set_options(timeout=30_000)
    with TemporaryDirectory() as folder:
        write_site(build_site(obtain_runtime(None, print)), Path(folder))
        host = Host(Path(folder))
        host.forbid_offline_play()
        try:
            found = visit_all(host.url, options)
        finally:
            host.stop()
    options.out.mkdir(parents=True, exist_ok=True)
    for name, pictures in found.items():
        for number, sheet in enumerate(contact_sheets(pictures, options.rows), 1):
            sheet.save(path := options.out / f"{name}-{number}.png", compress_level=1)
            print(path)


if __name__ == "__main__":
    main()
