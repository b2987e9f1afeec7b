"""The words around a grid: how they differ from rows, and what they say of it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.formats.posted.header import Header
from minesweeper.formats.posted.labels import column_labels
from minesweeper.formats.posted.lines import FENCE, Line
from minesweeper.formats.posted.reading import CountOnLine, OtherSize, Role
from minesweeper.formats.posted.symbols import EMOJI_NAME, EMPTY, LETTERS, WORDS
from minesweeper.jobs import Job, mapping
from minesweeper.rules import Grid

_RUN = re.compile(r"[^\W\d_]{2,}")
_TRIPLED = re.compile(r"([^\W\d_])\1\1")
_ADDRESS = re.compile(r"https?://|\bwww\.\w")
_WHOLE_ADDRESS = re.compile(rf"(?:{_ADDRESS.pattern})\S*")
_CLOSING = re.compile(r"[?!.:]++(?!\S)")
ARROW = re.compile(r"\s(?:<[-=]|←)")
_BETWEEN_WORDS = re.compile(r"[^\W\d_]:([^:(<←]++)[(<←]")
_POINTER = re.compile(r"\s(?:<[-=]*|←|//|#|--|\(|\.\.\.)?\s*$")

_MINES = r"(?:mines?|bombs?)"
_LEFT = r"(?P<left> (?:left|remaining|to go))?"
# A count must be a clause of its own: in "the 3 has 2 mines" it is not the board's.
_COUNTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:^ ?|[,.;:(|-] ?|\d |\b(?:with|there are|total of) )(?<!\w[.,](?=\d))"
        rf"(?P<count>\d{{1,5}}) {_MINES}{_LEFT}(?: in all| in total| total)? ?(?:$|[,.;:)!|])",
        rf"(?:^\W{{0,4}}|[,.;:(|\d] ?\W?|\b(?:total|number of)[ _]|\bnum_?){_MINES}"
        rf"(?:[ _]?count| total)?{_LEFT}\W? ?[:=] ?(?P<count>\d{{1,5}})(?![\d/x]|\.\d)",
    )
]
_SIZE = re.compile(r"(?<![\w.])(\d{1,3}) ?(?:[x×]|by) ?(\d{1,3})(?:[x×/](\d{1,5}))?\b", re.I)
_PART = re.compile(
    r"\b(?:(?:part|portion|section|piece|corner) of (?:\w+ ){1,3}?(?:board|grid|field|game)"
    r"|excerpt|cropped|snippet|not the (?:whole|full|entire))\b",
    re.IGNORECASE,
)
_PLAIN_WORDS = re.compile(
    r"a|the|my|is|are|there|has|with|and|of|in|all|to|go|by|x|board|game|whole|full|size|help"
    r"|mines?|bombs?|(?:mine)?count|num|number|total|left|remaining|beginner|intermediate|expert",
    re.IGNORECASE,
)
"""The words that cannot call a grid only a part. Any other might, in any language."""
_LEGEND = re.compile(
    r"""(?<![^\s(,;])(?:["'](?P<quoted>\S{1,3}| )["']|(?P<bare>:\w{1,40}:|-?\d{1,2}|space|\S))"""
    r"(?: ?= ?|: | (?:-|is|are|means|marks|for) )(?:an? )?(?:open )?"
    r"(?:(?P<HIDDEN>hidden|unknown|covered|closed|un(?:opened|revealed|clicked|explored))"
    r"|(?P<FLAG>flags?|flagged)|(?P<BLANK>blanks?|zeros?))\b",
    re.IGNORECASE,
)


class Remarks(NamedTuple):
    totals: list[CountOnLine]
    mines_left: list[CountOnLine]
    """The counts that are less the flags."""
    sizes: list[Header]
    legend: dict[str, Role]
    parts: list[int]
    """The lines that call the grid a part of a board."""
    unclear: set[int]
    """The lines with words that are not understood, and so may call it that too."""

    def mine_count(self, grid: Grid, flags: int) -> CountOnLine | OtherSize | None:
        """Return the one count that the words give, or a size of theirs that is not the grid's."""
        sizes = self._own_sizes(grid)
        if self.sizes and not sizes:
            line, other, _ = self.sizes[0]
            return OtherSize(line, other.width, other.height)
        totals = {mines: line for line, mines in self.totals}
        totals |= {size.mines: size.line for size in sizes if size.mines is not None}
        totals = totals or {mines + flags: line for line, mines in self.mines_left}
        if len(totals) != 1:
            return None
        mines, line = totals.popitem()
        return CountOnLine(line, mines) if mines < grid.area else None

    def is_called_a_part(self, grid: Grid) -> bool:
        """Tell whether the words say that the board is larger than this grid."""
        return bool(self.parts or (self.sizes and not self._own_sizes(grid)))

    def states_size(self) -> bool:
        """Tell whether a size stands clear of any words that might give it to a mere part."""
        return any(size.line not in self.unclear for size in self.sizes)

    def states_count(self) -> bool:
        """Tell whether a count stands clear of any words that might give it to a larger board.

        People copy the mines left from the game's counter, whatever they show. So that count is in
        doubt beside such words on any line.
        """
        is_total_clear = any(total.line not in self.unclear for total in self.totals)
        return is_total_clear or bool(self.mines_left and not self.unclear)

    def _own_sizes(self, grid: Grid) -> list[Header]:
        return [size for size in self.sizes if size.grid in (grid, Grid(grid.height, grid.width))]


class Prose(NamedTuple):
    """A judge of what is a word. A notation has a letter or two for cells; words need others."""

    tripled: set[str]

    @classmethod
    def learning(cls, lines: list[Line]) -> Job["Prose"]:
        """Return the judge for these lines, in which a letter seen thrice running is a cell."""
        found = yield from mapping(lambda line: _TRIPLED.findall(line.text.lower()), lines)
        return cls({letter for letters in found for letter in letters})

    def is_words(self, line: Line) -> bool:
        if line.text.startswith(FENCE) or _ADDRESS.search(line.text):
            return True
        letters = sum(len(word[0]) for word in self._words(line.text))
        if not letters:
            return bool(_LEGEND.search(line.text) or _COUNTS[0].search(line.text))
        if column_labels(line.text):
            return False
        is_remark = _COUNTS[0].search(line.text) or _SIZE.search(line.text)
        return bool(is_remark) or 4 * letters >= len(line.symbols) or letters > 3

    def beside_words(self, line: Line) -> list[Line]:
        """Return what stands before a line's words and after them. Either might be a row."""
        words = list(self._words(line.text))
        if not words or _ADDRESS.search(line.text):
            return []
        before = ARROW.split(line.text[: words[0].start()])[0]
        before = _POINTER.sub("", before.rstrip() + " ")
        after = line.text[words[-1].end() :].removeprefix(":")
        between = _BETWEEN_WORDS.search(line.text)
        if between and between[1].strip() and not any(self._words(between[1])):
            before, after = between[1], ""
        return [line._replace(text=before), line._replace(text=after)]

    def without_words(self, line: Line) -> list[Line]:
        """Return each stretch between a line's words, less the marks that close a word."""
        text, stretches, start = _WHOLE_ADDRESS.sub("link", line.text), [], 0
        for word in self._words(text):
            stretches.append(text[start : word.start()])
            closing = _CLOSING.match(text, word.end())
            start = closing.end() if closing else word.end()
        return [line._replace(text=each) for each in [*stretches, text[start:]]]

    def _words(self, text: str) -> Iterator[re.Match[str]]:
        for run in _RUN.finditer(EMOJI_NAME.sub(lambda name: " " * len(name[0]), text)):
            word = run[0].lower()
            rare = set(word) - self.tripled
            if word not in WORDS and rare - LETTERS and (len(rare) > 1 or run[0].istitle()):
                yield run


def remarks_in(lines: list[Line]) -> Job[Remarks]:
    remarks = Remarks([], [], [], {}, [], set())
    for number, spaced in lines:
        yield None
        text = " ".join(spaced.split())
        if _PART.search(text):
            remarks.parts.append(number)
        words = re.findall(r"[^\W\d_]+", _LEGEND.sub("", re.sub(rf"^{FENCE}\w*", "", text)))
        if not all(map(_PLAIN_WORDS.fullmatch, words)):
            remarks.unclear.add(number)
        for pattern in _COUNTS:
            for found in pattern.finditer(text):
                counts = remarks.mines_left if found["left"] else remarks.totals
                counts.append(CountOnLine(number, int(found["count"])))
        for width, height, mines in _SIZE.findall(text):
            size = Header(number, Grid(int(width), int(height)), int(mines) if mines else None)
            remarks.sizes.append(size)
        for found in _LEGEND.finditer(text):
            symbol = found["quoted"] or found["bare"]
            role = next(role for role in Role if role.name == found.lastgroup)
            remarks.legend[EMPTY if symbol.lower() == "space" else symbol] = role
    return remarks
