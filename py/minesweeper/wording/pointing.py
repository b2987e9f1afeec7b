"""Two ways for a sentence to point at cells: by place for the ear, by their marks for the eye."""

from collections.abc import Iterator, Sequence

from minesweeper.play.facing import Facing
from minesweeper.rules import Cell, Position
from minesweeper.wording.catalogue import _, listed, ngettext, pgettext
from minesweeper.wording.cells import place, state_at

SAFE, MINE, GUESS, KNOWN, SHARED = "✓", "!", "?", "■", "●"
MARK_NAMES = {SAFE: "safe", MINE: "mine", GUESS: "guess", KNOWN: "known", SHARED: "shared"}
BOXED_DIGITS = "".join(chr(ord("\N{FULLWIDTH DIGIT ZERO}") + digit) for digit in range(9))
"""The signs for digits in square rings."""
MOST_NAMED = 8
_BEFORE = "\N{WORD JOINER}"  # It is never seen or spoken, and tells a mark from punctuation.


def drawn(sign: str) -> str:
    """Return the text for a mark, or for a digit in its ring."""
    return _BEFORE + sign


def pieces(text: str) -> Iterator[tuple[str, str]]:
    """Yield each piece of a text, with its sign if it is a mark and else with nothing."""
    first, *others = text.split(_BEFORE)
    yield first, ""
    for other in others:
        yield drawn(other[:1]), other[:1]
        yield other[1:], ""


def capitalised(sentence: str) -> str:
    """Return a sentence with a capital first letter, which a part at its start may lack."""
    return sentence[:1].upper() + sentence[1:]


class ByPlace:
    def __init__(self, position: Position, facing: Facing | None = None) -> None:
        self.position = position
        self._facing = facing or Facing(position.grid)

    def number(self, cell: Cell, *beside: Cell) -> str:
        """Name the number at `cell`, as distinct from those at `beside` in the same text."""
        return _("the {digit} at {place}", digit=self._digit(cell), place=place(self._facing, cell))

    def numbers(self, cells: Sequence[Cell]) -> str:
        return _some([self.number(cell) for cell in cells[:MOST_NAMED]], len(cells))

    def boxed(self, cells: Sequence[Cell]) -> str:
        """Name the numbers at `cells`, whose rings are square."""
        return self.numbers(cells)

    def cells(self, cells: Sequence[Cell], mark: str, most: int = MOST_NAMED) -> str:
        """Name up to `most` of `cells`, which show `mark` on the board."""
        return _some([place(self._facing, cell) for cell in cells[:most]], len(cells))

    def wrong_flags(self, cells: Sequence[Cell]) -> str:
        return ngettext(
            "The flag on {cells} is wrong.",
            "The flags on {cells} are wrong.",
            len(cells),
            cells=self.cells(cells, SAFE),
        )

    def crossed_out(self, cells: Sequence[Cell]) -> str:
        """Say which flags of a lost game were wrong."""
        return self.wrong_flags(cells)

    def _digit(self, cell: Cell) -> str:
        return state_at(self.position, cell)


class ByMark(ByPlace):
    def number(self, cell: Cell, *beside: Cell) -> str:
        digit = self._digit(cell)
        alike = [other for other in beside if other != cell and self._digit(other) == digit]
        if not alike:
            return _("the {digit}", digit=digit)
        (x, y), (xs, ys) = self._facing.xy(cell), zip(*map(self._facing.xy, alike), strict=True)
        if y < min(ys):
            return _("the upper {digit}", digit=digit)
        if y > max(ys):
            return _("the lower {digit}", digit=digit)
        if x < min(xs):
            return _("the left {digit}", digit=digit)
        if x > max(xs):
            return _("the right {digit}", digit=digit)
        return _("the middle {digit}", digit=digit)

    def boxed(self, cells: Sequence[Cell]) -> str:
        digits = [drawn(BOXED_DIGITS[self.position.face(cell)]) for cell in cells]
        if len(digits) == 1:
            return _("the {digit}", digit=digits[0])
        return _("the {digits}", digits=listed(digits))

    def numbers(self, cells: Sequence[Cell]) -> str:
        if len(cells) == 1:
            return self.number(cells[0])
        if len(cells) > 4:
            return ngettext("the {count} ringed number", "the {count} ringed numbers", len(cells))
        return _("the {digits}", digits=listed([self._digit(cell) for cell in cells]))

    def cells(self, cells: Sequence[Cell], mark: str, most: int = MOST_NAMED) -> str:
        return ngettext("the {mark} cell", "the {mark} cells", len(cells), mark=drawn(mark))

    def wrong_flags(self, cells: Sequence[Cell]) -> str:
        return ngettext("The flag there is wrong.", "The flags there are wrong.", len(cells))

    def crossed_out(self, cells: Sequence[Cell]) -> str:
        return _("A crossed-out flag had no mine.")

    def _digit(self, cell: Cell) -> str:
        name = super()._digit(cell)
        return drawn(name) if self.position.shows_number(cell) else name


def _some(names: list[str], count: int) -> str:
    if count > len(names):
        names.append(ngettext("{count} more", "{count} more", count - len(names)))
    others = pgettext("between items that hold commas", "; ").join(names[:-1])
    return listed([others, names[-1]] if others else names)
