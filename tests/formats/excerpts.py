"""Cuts excerpts from known games, and dresses them as people post them."""

from functools import cache
from random import Random
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from tests.formats import posts


class Excerpt(NamedTuple):
    text: str
    rows: list[str]
    whole: list[str]
    """The rows of the game that it was cut from."""
    left: int
    top: int
    mines: set[tuple[int, int]]
    """Those of the whole board, by their places in the excerpt."""


def excerpt(seed, dress=None):
    """Return a window on the border of a game, with nothing to say that the board ends there."""
    # Dots past the board's own edge would be a lie.
    part, state = _window(seed, is_inner=dress is trailing_off)
    (random := Random()).setstate(state)
    dress = dress or random.choice([_in_any_notation] * 6 + [_dotted, _lettered])
    return part._replace(text=dress(part.rows, random))


@cache
def _window(seed, is_inner):
    random = Random(seed)
    while True:
        layout, whole = posts.played(random)
        grid = layout.grid
        width, height = (random.randint(3, min(8, side - 1)) for side in (grid.width, grid.height))
        left, top = random.randint(0, grid.width - width), random.randint(0, grid.height - height)
        rows = [row[left : left + width] for row in whole[top : top + height]]
        cells = "".join(rows)
        if is_inner and not 0 < left < grid.width - width:
            continue
        if cells.count("?") > 2 and sum(map(cells.count, "12345678")) > 2:
            break
    mines = {(x - left, y - top) for x, y in map(grid.xy, layout.mines)}
    return Excerpt("", rows, whole, left, top, mines), random.getstate()


def _table(rows, symbols):
    spelled = dict(zip("?0F", symbols, strict=True))
    return [[spelled.get(face, face) for face in row] for row in rows]


def _in_any_notation(rows, random):
    symbols = random.choice(posts.CODES if random.random() < 0.15 else posts.NOTATIONS)
    return posts.post(_table(rows, symbols), random, may_be_framed=False)


def _dotted(rows, random):
    table = _table(rows, random.choice(["?0F", "#.F", "x0*", "-0F", ".0!"]))
    dots = random.choice(["...", "…"])
    before, after = random.choice([(f"{dots} ", f" {dots}"), ("", f" {dots}"), (f"{dots} ", "")])
    lines = [before + " ".join(row) + after for row in table]
    return posts.among_words(lines + [random.choice([dots, "⋮"])] * random.randrange(2), random)


def _lettered(rows, random):
    """The first few hidden cells have names."""
    names = iter(ascii_lowercase[: random.randint(3, 12)])
    lines = [" ".join(next(names, "?") if face == "?" else face for face in row) for row in rows]
    return posts.among_words(lines, random)


def labelled(rows, random):
    """Letters above and numbers down the side, or the other way round."""
    letters, numbers = ascii_uppercase, [str(number) for number in range(1, 10)]
    heads, names = random.choice([(letters, numbers)] * 2 + [(numbers, letters)])
    lines = [" ".join([name, *row]) for name, row in zip(names, rows, strict=False)]
    return "\n".join([" ".join([" ", *heads[: len(rows[0])]]), *lines])


def numbered(rows, random):
    first, gap = random.choice([0, 1, 1, 2, 7]), random.choice([" ", " ", ""])
    return "\n".join(f"{first + y} {gap.join(row)}" for y, row in enumerate(rows))


def trailing_off(rows, random):
    """Any number of dots at either end, whether or not a dot is also a cell."""
    table = _table(rows, random.choice(["?0F", "?0F", "#.F", "?.*", "x.!", "x0*"]))
    dots, gap = "." * random.randint(2, 5), random.choice([" ", ""])
    apart = random.choice([" ", gap])
    before, after = random.choice([(1, 1), (1, 0), (0, 1)])
    return "\n".join(
        (dots + apart) * before + gap.join(row) + (apart + dots) * after for row in table
    )


def spaced_out(rows, _):
    """Spaces are blanks, so a blank column at the left looks like an indent."""
    return "\n".join(map("".join, _table(rows, "# F")))


def spoken_of(rows, random):
    """A size, a count or a box that is the part's, among words that say so."""
    size, count = f"{len(rows[0])}x{len(rows)}", random.randint(2, 6)
    rule = f"+{'-' * len(rows[0])}+"
    boxed, spaced = [rule, *(f"|{row}|" for row in rows), rule], list(map(" ".join, rows))
    words, lines = random.choice(
        [
            (f"Stuck on this {size} bit in the middle of my Expert game", spaced),
            (f"this {size} area has me stuck", spaced),
            (f"un coin de {size}", boxed),
            (f"bottom left corner, {count} mines left", spaced),
            (f"Zoomed in.\n{count} mines left", spaced),
            (f"near the wall, with {count} mines", spaced),
            ("Nur ein Ausschnitt, das Feld geht weiter:", boxed),
            ("这只是一部分", boxed),
        ]
    )
    return "\n".join([words, *lines])
