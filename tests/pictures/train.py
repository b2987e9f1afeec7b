"""Teaches the network of `pictures/shapes.py` from drawn cells, and writes its weights.

    python -m tests.pictures.train

It needs NumPy and the typefaces named below, which Debian packages as fonts-*.
"""

import textwrap
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

from minesweeper.pictures import shapes
from minesweeper.pictures.lattice import Ruler
from minesweeper.pictures.shapes import Shape
from minesweeper.pictures.sights import Eye
from tests.pictures import scenes
from tests.pictures.marks import installed_fonts
from tests.pictures.skins import TUNED

FONTS = installed_fonts(
    *("DejaVuS", "Liberation", "Roboto-", "RobotoCondensed-", "Cantarell", "Inter-", "Jura"),
    *(
        "ComicNeue-Bold",
        "URWGothic",
        "URWBookman",
        "C059",
        "NimbusMono",
        "FiraCode",
        "Quicksand",
        "ComicNeue-L",
    ),
)
SHAPES = {str(digit): Shape(digit) for digit in range(1, 9)} | {
    **dict.fromkeys("?0", Shape.NOTHING),
    **dict.fromkeys("FXx", Shape.FLAG),
    **{"o": Shape.ZERO, "*": Shape.MINE, "q": Shape.QUESTION, "~": Shape.OTHER},
}
SHEETS, ROUNDS, BATCH = 4000, 40, 256


def examples(seed):
    random = Random(seed)
    skin = random.choice(TUNED)(random, FONTS)
    symbols = random.sample("112345678FF*oq~~????000" + random.choice("Xx*"), 24)
    rows = ["".join(symbols[start : start + 6]) for start in range(0, 24, 6)]
    pitch = random.choice([16, 16, 20, 24, 32, random.randint(14, 64), random.randint(30, 100)])
    board = scenes.draw_board(rows, skin, pitch, random)
    scale = random.choice([1, random.uniform(max(0.5, 12 / pitch), 1.5)])
    image = Image.open(BytesIO(scenes.worn(board, random, scale)))
    sizes = image.width / 6, image.height / 4
    eye = Eye(scenes.pixels_of(image), *(Ruler(random.gauss(0, 0.035 * n), n) for n in sizes))
    marks = [(eye.see(at % 6, at // 6).mark, SHAPES[symbol]) for at, symbol in enumerate(symbols)]
    return [(list(mark), shape) for mark, shape in marks if mark]


def train(inputs, answers):
    """Adam, with dropout and noise so that the network is not sure of what it has not seen."""
    random = np.random.default_rng(0)
    sizes = (inputs.shape[1] + 1, shapes.UNITS), (shapes.UNITS + 1, len(Shape))
    layers = [random.normal(0, size[0] ** -0.5, size) for size in sizes]
    means, squares = ([np.zeros(size) for size in sizes] for _ in "ms")
    steps, ones = ROUNDS * len(inputs) // BATCH, np.ones((BATCH, 1))
    for step in range(steps):
        batch = random.integers(len(inputs), size=BATCH)
        seen = np.hstack([inputs[batch] + random.normal(0, 0.1, (BATCH, inputs.shape[1])), ones])
        kept = (random.random((BATCH, shapes.UNITS)) > 0.1) / 0.9
        inner = np.hstack([np.maximum(0, seen @ layers[0]) * kept, ones])
        odds = np.exp(inner @ layers[1])
        error = odds / odds.sum(1, keepdims=True) - np.eye(len(Shape))[answers[batch]]
        blame = (error @ layers[1].T * (inner > 0))[:, :-1] * kept
        slopes = seen.T @ blame / BATCH, inner.T @ error / BATCH
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope + 1e-4 * layer - mean)
            square += 0.01 * (slope**2 - square)
            layer -= 0.004 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)
    return layers


def main():
    marks, answers = zip(*(each for seed in range(SHEETS) for each in examples(seed)), strict=True)
    layers = train(np.array(marks) / shapes.FULL, np.array(answers))
    weights = np.concatenate([layer.ravel() for layer in layers])
    packed = np.clip(np.round(weights * shapes.UNIT_WEIGHT) + 128, 0, 255).astype(np.uint8)
    text = "\n".join(textwrap.wrap(b64encode(packed).decode(), 100))
    Path(shapes.__file__).with_name("weights.py").write_text(
        '"""Written by `python -m tests.pictures.train`. `shapes.py` tells their order."""'
        f'\n\nWEIGHTS = """\n{text}\n"""\n'
    )
    print(f"{len(marks)} marks; the largest weight is {abs(weights).max():.2f}")


if __name__ == "__main__":
    main()
