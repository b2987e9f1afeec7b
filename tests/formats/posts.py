"""Dresses known positions and boards as people post them. It shares no code with the reader."""

import json
from functools import cache
from random import Random
from string import ascii_uppercase

from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout, deal
from minesweeper.rules.moves import Flag, Open
from tests.boards import picture

# Hidden, blank and flag.
NOTATIONS = [
    *("H0F", "?0F", "#.F", "#0*", "x.!", "X.F", "x0*", ".0!", ".0*", ".0X", "-0F", "-.F", "?-*"),
    *("_0P", "U0F", "*0F", "*.F", "EBF", "#_!", "■.⚑", "□0▲", "█·F", "o.F", "@-!", "c0F", "~0^"),
    *("# F", "? *", "x !", ". F", "- F", "■ P", "⬜0🚩", "🟦⬜🚩", "⬛⬜🚩", "🟩🟫🚩", "90F"),
]
CODES = [
    ("10", "0", "11"),
    ("-1", "0", "-2"),
    ("9", "0", "-1"),
    ("-1", "0", "9"),
    ("None", "0", "9"),
]
# Mine and blank.
WHOLE_BOARDS = ["*0", "*.", "* ", "X0", "M0", "B0", "💣0", "💥⬜", "90", "@-", "x."]
BARE_BOARDS = ["*.", "MX", "ME", "10", "*0", "X.", "XO", "#.", "*-", "💣⬜", "xo"]
BEFORE = [
    *("", "", "Help!", "Hi all, I'm stuck here:", "Is there a safe move?\n", "Level 3", "Board:"),
    *("Puzzle 12 (hard)\n==========\n", "Posted 2026-03-01 at 12:30\n", "这一步怎么走", "Input"),
    "I lost 3 games in a row. The 2 has 2 mines, right?\n\nSee https://example.org/a?b=1\n",
]
AFTER = ["", "", "Thanks", "\nAny ideas?", "\nWhere do I click next??? :)", "Your move: ", "\n???"]
NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def played(random):
    """A layout, and the rows of a game on it that has blanks, numbers and hidden cells."""
    while True:
        width, height = random.choice(
            [(random.randint(5, 12), random.randint(5, 12))] * 7 + [(30, 16)]
        )
        board = Board(width, height, max(3, int(width * height * random.uniform(0.1, 0.2))))
        first = random.randrange(width * height)
        layout = deal(board, first, random)
        game = Game(layout)
        game.play(Open(first))
        for _ in range(random.choice([0, 3, 12])):
            opened = frozenset(cell for cell, face in enumerate(game.position.faces) if face < 9)
            near = Layout(layout.grid, opened).numbers()
            if edge := [cell for cell in game.position.hidden() if near[cell]]:
                cell = random.choice(edge)
                game.play(Flag(cell) if cell in layout.mines else Open(cell))
        if len(set(game.position.hidden()) - layout.mines) > 4:
            return layout, picture(game.position).split()


@cache
def position_post(seed):
    """A text, and the rows that it shows."""
    random = Random(seed)
    _, rows = played(random)
    symbols = random.choice(CODES if random.random() < 0.15 else NOTATIONS)
    spelled = dict(zip("?0F", symbols, strict=True))
    return post([[spelled.get(face, face) for face in row] for row in rows], random), rows


def puzzle_post(seed):
    """As `position_post`, but with clues that are scattered, and flags anywhere."""
    random = Random(seed)
    layout, _ = played(random)
    hidden, flag = random.choice([".!", ".*", " F", "?*", "-F", "_X", "x!"])
    share, flagged = random.uniform(0.25, 0.5), random.choice([0, 0.3])
    faces = [
        "?F"[random.random() < flagged]
        if cell in layout.mines
        else "?"
        if random.random() > share
        else str(number)
        for cell, number in enumerate(layout.numbers())
    ]
    table = layout.grid.rows([{"?": hidden, "F": flag}.get(face, face) for face in faces])
    text = among_words(_boxed(table, random), random) if hidden == " " else post(table, random)
    return text, ["".join(row) for row in layout.grid.rows(faces)]


def board_post(seed):
    """A text, and the layout that it shows."""
    random = Random(seed)
    layout, _ = played(random)
    is_bare = random.random() < 0.4
    mine, blank = random.choice(BARE_BOARDS if is_bare else WHOLE_BOARDS)
    cells = [
        mine if cell in layout.mines else str(number) if number and not is_bare else blank
        for cell, number in enumerate(layout.numbers())
    ]
    table = layout.grid.rows(cells)
    if not is_bare and random.random() < 0.3:
        return among_words(_spoilers(table, mine, blank, random), random), layout
    return post(table, random), layout


def post(table, random, *, may_be_framed=True):
    cells = {cell for row in table for cell in row}
    styles = [_delimited, _boxed, _array, _labelled]
    styles += [_spaced, _framed if may_be_framed else _spaced] * (
        " " not in cells or max(map(len, cells)) == 1
    )
    styles += [_packed] * 2 * (max(map(len, cells)) == 1)
    lines = random.choice(styles)(table, random)
    if any(ord(cell[0]) > 0x2B00 for cell in cells) and random.random() < 0.7:
        lines = ["".join(c + "\ufe0f\u20e3" * c.isdigit() for c in line) for line in lines]
    return among_words(lines, random)


def among_words(lines, random):
    dress = random.choice(["", "", "", "fence", "quote", "indent"])
    if dress == "fence":
        lines = [random.choice(["```", "```text"]), *lines, "```"]
    elif dress:
        lines = [{"quote": "> ", "indent": "    "}[dress] + line for line in lines]
    text = "\n".join([random.choice(BEFORE), *lines, random.choice(AFTER)])
    return text.replace("\n", random.choice(["\n", "\n", "\r\n"]))


def _packed(table, random):
    return ["".join(row) for row in table]


def _spaced(table, random):
    width = max(len(cell) for row in table for cell in row) + random.choice([0, 0, 1])
    return [" ".join(cell.rjust(width) for cell in row) for row in table]


def _delimited(table, random):
    delimiter = random.choice([",", ", ", ";", "\t", "|", " | "])
    return [delimiter.join(row) for row in table]


def _framed(table, random):
    is_packed = all(len(cell) == 1 for row in table for cell in row) and random.random() < 0.5
    rows = (
        _packed(table, random) if is_packed else [f" {row} " for row in _spaced(table, Random(1))]
    )
    top, side, bottom = random.choice(
        [("+-+", "|", "+-+"), ("┌─┐", "│", "└─┘"), ("---", "|", "---")]
    )
    first, last = (left + line * len(rows[0]) + right for left, line, right in (top, bottom))
    return [first, *(side + row + side for row in rows), last]


def _boxed(table, random):
    if random.random() < 0.25:
        return ["".join(f"[{cell}]" for cell in row) for row in table]
    corner, line, side = random.choice(["+-|", "┼─│", "--|"])
    rule = corner + (line * 3 + corner) * len(table[0])
    rows = [side + "".join(f"{cell:^3}{side}" for cell in row) for row in table]
    return [rule, *(each for row in rows for each in (row, rule))]


def _array(table, random):
    is_numeric = all(cell.lstrip("-").isdigit() or cell == "None" for row in table for cell in row)
    rows = [f"[{', '.join(row)}]" if is_numeric else repr(row) for row in table]
    styles = [rows, [f"[{', '.join(rows)}]"], ["board = [", *(f"    {row}," for row in rows), "]"]]
    styles.append(json.dumps(table, indent=1, ensure_ascii=False).split("\n"))
    styles.append(("[" + "\n ".join(row.replace(",", "") for row in rows) + "]").split("\n"))
    if all(len(cell) == 1 for row in table for cell in row):
        styles.append([json.dumps(_packed(table, random), ensure_ascii=False)])
    return random.choice(styles)


def _labelled(table, random):
    first, has_letters = random.randrange(2), len(table[0]) <= 26 and random.random() < 0.3
    heads = [ascii_uppercase[x] if has_letters else str(x + first) for x in range(len(table[0]))]
    width = max(len(cell) for row in [heads, *table] for cell in row)
    bar, names = random.choice(["  ", " |", ": ", "| "]), range(first, first + len(table))
    head, *rows = [" ".join(cell.rjust(width) for cell in row) for row in [heads, *table]]
    names = reversed(names) if has_letters else names
    lines = [f"{name:2}{bar} {row}" for name, row in zip(names, rows, strict=True)]
    rule = random.choice([[], [""], ["    " + "-" * (len(head) + 1)]])
    return ["     " + head, *rule, *lines] + ["     " + head] * (random.random() < 0.2)


def _spoilers(table, mine, blank, random):
    names = {str(number): f":{name}:" for number, name in enumerate(NAMES)}
    names[mine] = random.choice([":bomb:", ":boom:", "<:pepe:123456789>"])
    names[blank] = random.choice([":zero:", ":white_large_square:", ":black_large_square:"])
    dress = random.choice(["||{}||", "|| {} || ", ">!{}!< "])
    return ["".join(dress.format(names[cell]) for cell in row) for row in table]
