"""Draws the picture for shared links: python -m tools.preview

It needs the `dev` extra, and a Chromium on PATH or Playwright's own.
"""

import shutil
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from minesweeper.rules.grid import Grid

ROOT = Path(__file__).resolve().parents[2]
# F is a flagged mine, * a hidden one, ? a hidden safe cell, and . an open one.
BOARD = ["??*??*?", "*..F..?", "?.....*", "F.....F", "......?", "...F.F?", "...*???"]
PAGE = """<style>{styles}
body {{ display: flex; gap: 56px; align-items: center; justify-content: center; height: 630px;
  margin: 0; background: var(--paper); color: var(--ink); font-family: sans-serif; }}
h1 {{ margin: 0; font-size: 68px; letter-spacing: -2px; }}
p {{ margin: 18px 0 0; color: var(--muted); font-size: 32px; line-height: 1.35; }}
main {{ display: grid; grid-template-columns: repeat(7, 1em); overflow: hidden; font-size: 74px;
  border-radius: 16px; background: var(--tile-edge); box-shadow: 0 0 0 2px var(--line); }}
.cell {{ --sheen: transparent; }}
</style>
<div><h1>Minesweeper</h1>
<p>A new board every day.<br>Hints that explain.<br>Plays offline.</p></div>
<main>{cells}</main>"""


def cells() -> Iterator[str]:
    """Yield the markup of each cell of `BOARD`."""
    grid, signs = Grid(len(BOARD[0]), len(BOARD)), "".join(BOARD)
    for cell, sign in enumerate(signs):
        number = sum(signs[near] in "F*" for near in grid.neighbours(cell))
        face = {"F": "flag", ".": str(number)}.get(sign, "hidden")
        yield f'<i class="cell {"odd" if cell % 2 else ""}" data-face="{face}"></i>'


def main() -> None:
    styles = "".join((ROOT / f"web/css/{name}.css").read_text() for name in ("theme", "cells"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(PAGE.format(styles=styles, cells="".join(cells())))
        shot = Image.open(BytesIO(page.screenshot())).convert("RGB")
    few_colours = shot.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    few_colours.save(ROOT / "py/minesweeper/site/preview.png", optimize=True)


if __name__ == "__main__":
    main()
