"""Text as plain lines, without the dress of chat, Markdown, terminals and program code."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from minesweeper.formats.posted.reading import PositionTextError, error_at
from minesweeper.formats.posted.symbols import EMOJI_NAME
from minesweeper.jobs import Job
from minesweeper.records import Cause
from minesweeper.rules import SIDES

_LONGEST_LINE, _MOST_LINES = 4000, 5000
_MOST_PIECES = _MOST_LINES + SIDES[-1] ** 2
"""The most lines or brackets in a text, as an array may have one for each cell."""
FENCE = "```"
SEPARATORS = r"\s,;|"
_RUN = re.compile(rf"[^{SEPARATORS}]+")

_RULE = re.compile(r"[\s,;|+=~:_—–\-\u2500-\u257f\u203e¯]*")
_SYMBOL = re.compile(rf"{EMOJI_NAME.pattern}|[^{SEPARATORS}]", re.IGNORECASE)
_UNSEEN = re.compile(r"[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\u20e3\x1a]|\x1b\[[\d;]{0,20}m")
_LOOK_ALIKES = str.maketrans("│┃║¦┆┊“”\u2018\u2019", "||||||\"\"''")
_NUMBER_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_CUSTOM_EMOJI = re.compile(r"<a?(:\w{1,40}:)\d{1,20}>")
_FENCE = re.compile(r"\s*(?:```\w*|~~~[a-z]+)\s*")
_FORUM_TAG = re.compile(r"\[/?(?:code|pre|quote|spoiler)\]|</?(?:code|pre)>", re.IGNORECASE)
_QUOTING = re.compile(r"^(?:>+(?: |$))+|^\s*+// ?")
_SPEAKER = re.compile(
    r"^\[\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?\] (?:<[^<>]{1,32}>|\w[\w .-]{0,31}:)(?: |$)"
)
_SLASHED = re.compile(r"(?<!\S)[^\s/]{3,200}+(?:/[^\s/]{3,200}+)++(?!\S)")
_ESCAPE = re.compile(r"\\(?=[*#_.!-])")
_REDDIT_SPOILER = re.compile(r">!(.{1,45}?)!<")
_DISCORD_SPOILER = re.compile(r"\|\|([^|]{1,45})\|\|")

_OPEN, _CLOSE = r"[\[{(]", r"[\]})]"
_GROUP = re.compile(rf"{_OPEN}[^\[\]{{}}()]*+{_CLOSE}")
_STRING = re.compile(r""""[^"\n]{3,400}+"|'[^'\n]{3,400}+'""")
_NESTED = rf"(?:{_GROUP.pattern}[\s,;]*+){{2,}}+"
_STRINGS = rf"(?:(?:{_STRING.pattern})[\s,]*+){{2,}}+(?={_CLOSE})"
_ARRAY = re.compile(rf"{_OPEN}\s*+(?:({_NESTED})|({_STRINGS})){_CLOSE}?")
_QUOTED_ROW = re.compile(r"""\s*(["'])([^"']{2,})\1[\s,;+]*""")
_QUOTED_CELL = re.compile(r"""(["'])([^"',]{0,12})\1(?: +(?=["']))?""")
_WHOLE_FLOAT = re.compile(r"(?<![^\s,|])(-?\d{1,2})\.0?(?![^\s,|])")
_BRACKETS = re.compile(rf"{_CLOSE} ?{_OPEN}|{_CLOSE}[,;]?\s*$|{_OPEN}|{_CLOSE}")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def symbols(self) -> list[str]:
        """The line's symbols, without what stands between cells."""
        return _SYMBOL.findall(self.text)

    @property
    def runs(self) -> list[str]:
        """The line's stretches between spaces, commas, semicolons and bars."""
        return _RUN.findall(self.text)


def is_written(line: Line) -> bool:
    return not _RULE.fullmatch(line.text)


def plain_lines(text: str) -> Job[list[Line]]:
    """Return the text's lines, undressed. An array gets a line a row, and a fence at each end."""
    texts = _FORUM_TAG.sub("", _UNSEEN.sub("", text)).rstrip("\r\n").splitlines()
    if len(texts) > _MOST_PIECES:
        raise PositionTextError(Cause.TOO_MANY_LINES, most=SIDES[-1])
    yield None
    text = "\n".join(_unquoted([_SPEAKER.sub("", text) for text in texts]))
    yield None
    lines: list[Line] = []
    for number, piece in _slashed_rows(text) or _pieces(text):
        yield None
        if len(lines) == _MOST_LINES:
            raise PositionTextError(Cause.TOO_MANY_LINES, most=SIDES[-1])
        if len(piece.rstrip()) > _LONGEST_LINE:
            raise error_at(number, Cause.LINE_TOO_LONG)
        lines.append(Line(number, _undressed(piece[:_LONGEST_LINE])))
    return lines


def as_row(line: Line) -> Line:
    """Return the line with bars for the brackets and quotes of a list, or cells like `[1][ ]`."""
    text = line.text
    if quoted := _QUOTED_ROW.fullmatch(text):
        # A spreadsheet quotes a row for its commas, and a program for its spaces.
        return line._replace(text=quoted[2] if "," in quoted[2] else f"|{quoted[2]}|")
    text = _QUOTED_CELL.sub(lambda cell: cell[2] + "," * cell[0].endswith(" "), text)
    if re.search(_OPEN, text) and re.search(_CLOSE, text):
        text = _BRACKETS.sub("|", text)
        if not re.search(r"(?<!\d)\.", text):  # NumPy's floats, unless dots are cells.
            text = _WHOLE_FLOAT.sub(r"\1", text)
    return line._replace(text=text)


def _slashed_rows(text: str) -> list[tuple[int, str]]:
    """Return the rows between the slashes of a one-line text. In more lines, a slash is a cell."""
    line = text.strip()
    found = None if "\n" in line else _SLASHED.search(line)
    rows = found[0].split("/") if found else []
    if not found or len(set(map(len, rows))) > 1 or _SLASHED.search(line, found.end()):
        return []
    # Two numbers, as in 100/200, are no grid.
    if all(map(str.isdecimal, rows)) and len(rows) < 3:
        return []
    pieces = [line[: found.start()], FENCE, *rows, FENCE, line[found.end() :]]
    return [(text.count("\n", 0, text.index(line)) + 1, piece) for piece in pieces]


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    number, done = 1, 0
    is_small = sum(map(text.count, "[{(")) <= _MOST_PIECES
    for array in _ARRAY.finditer(text) if is_small else ():
        before = text[done : array.start()].split("\n")
        yield from enumerate(before[:-1], number)
        number, done = number + len(before) - 1, array.start()
        yield number, f"{FENCE} {before[-1][-_LONGEST_LINE // 2 :]}"
        for row in (_GROUP if array[1] else _STRING).finditer(text, done + 1, array.end()):
            number, done = number + text.count("\n", done, row.start()), row.start()
            yield number, " ".join(map(str.strip, row[0].split("\n")))
        number, done = number + text.count("\n", done, array.end()), array.end()
        yield number, FENCE
    yield from enumerate(text[done:].split("\n"), number)


def _undressed(text: str) -> str:
    if text.startswith(f"{FENCE} ") or _FENCE.fullmatch(text):
        return text.strip() if text.startswith(f"{FENCE} ") else FENCE
    # NFKC also undoes an editor's turning of three dots into an ellipsis.
    text = unicodedata.normalize("NFKC", text)[: 2 * _LONGEST_LINE]
    text = _ESCAPE.sub("", text.translate(_LOOK_ALIKES).replace("`", ""))
    if "||" in text and "|" not in _DISCORD_SPOILER.sub("", text):
        text = _DISCORD_SPOILER.sub(_unspoiled, text)
    text = _CUSTOM_EMOJI.sub(r"\1", _REDDIT_SPOILER.sub(_unspoiled, text))
    return EMOJI_NAME.sub(_digit_for_name, text)


def _unspoiled(spoiler: re.Match[str]) -> str:
    return spoiler[1].strip() or " "


def _digit_for_name(emoji: re.Match[str]) -> str:
    last = emoji[0].strip(":").lower().rpartition("_")[2]
    if last in _NUMBER_NAMES:
        return str(_NUMBER_NAMES.index(last))
    return numbered[1] if (numbered := re.fullmatch(r"[a-z]*([0-8])", last)) else emoji[0]


def _unquoted(texts: list[str]) -> Iterator[str]:
    """Yield the lines without quoting. A row may begin with a flag drawn as >, but hardly three."""
    for is_quoted, run in groupby(texts, lambda text: bool(_QUOTING.match(text))):
        lines = list(run)
        is_quote = is_quoted and len(lines) >= min(3, len(texts))
        yield from (_QUOTING.sub("", line) for line in lines) if is_quote else lines
