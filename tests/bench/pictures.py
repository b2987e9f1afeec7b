"""Reads screenshots whose positions are known: `python -m tests.bench.pictures [COUNT]`.

COUNT pictures of each look, 10 by default. The network never saw these typefaces, and no
threshold was set on these seeds. Real programs are run if they are installed.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random

from minesweeper import api
from tests.e2e.drivers import virtual_screen
from tests.pictures import programs, scenes
from tools.training import skins
from tools.training.fonts import pinned_fonts

FIRST_SEED = 5000
OUTCOMES = "exact", "wrong, all marked", "refused", "wrong size", "wrong, unmarked"


def outcome(data, rows):
    """One of `OUTCOMES`, and how many cells were marked."""
    try:
        picture = api.read_picture(data)
    except ValueError:
        return "refused", 0
    if list(map(len, picture.rows)) != list(map(len, rows)):
        return "wrong size", 0
    cells = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
    wrong = {(x, y) for x, y in cells if picture.rows[y][x] != rows[y][x]}
    kind = "wrong, unmarked" if wrong - set(picture.doubtful) else "wrong, all marked"
    return kind if wrong else "exact", len(picture.doubtful)


def report(name, pictures):
    results = [outcome(*each) for each in pictures]
    counts = Counter(kind for kind, _ in results)
    figures = [counts[kind] for kind in OUTCOMES] + [sum(bool(marked) for _, marked in results)]
    print(f"{name:24}" + "".join(f"{figure:>19}" for figure in figures), flush=True)


def captured(program, count):
    """Each as it was, and then scaled and packed."""
    random = Random(FIRST_SEED)
    with virtual_screen() as screen:
        for _ in range(-(-count // 2)):
            image, rows = program(screen, random)
            yield scenes.saved(image), rows
            yield scenes.worn(image, random, random.uniform(0.8, 1.5)), rows


def main(count=10):
    print(" " * 24 + "".join(f"{name:>19}" for name in (*OUTCOMES, "with marks")))
    for family in (*skins.KEPT_OUT, *skins.TUNED):
        seeds = range(FIRST_SEED, FIRST_SEED + count)
        name = family.__name__ + " (kept out)" * (family in skins.KEPT_OUT)
        report(name, (scenes.screenshot(family, seed, pinned_fonts("kept-out")) for seed in seeds))
    for program, file in ((programs.tatham, "sgt-mines"), (programs.gnome, "gnome-mines")):
        if Path("/usr/games", file).exists():
            report(file, captured(program, count))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
