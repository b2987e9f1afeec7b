"""A position as text for a terminal, and as a picture for a notebook."""

from minesweeper.rules.position import Face, Position

_SYMBOLS = "012345678?F*XF!"
_DIGIT_COLOURS = (
    "",
    "1a56d6",
    "157a33",
    "cc1f30",
    "5b2bb5",
    "8f4700",
    "006f78",
    "1c2433",
    "5c6475",
)
_CELL_PX = 26
_FLAG = (
    '<path d="M9 20V6" stroke="#fff" stroke-width="2"/><path d="M10 6l10 4-10 4z" fill="#ffd040"/>'
)
_MINE = (
    '<g fill="{0}" stroke="{0}" stroke-width="2"><circle cx="13" cy="13" r="4.5"/>'
    '<path d="M13 5v16M5 13h16M7 7l12 12M19 7L7 19"/></g>'
)
_ON_TILES = {
    Face.HIDDEN: "",
    Face.FLAG: _FLAG,
    Face.FLAGGED_MINE: _FLAG,
    Face.WRONG_FLAG: _FLAG + '<path d="M5 21L21 5" stroke="#e31b33" stroke-width="3"/>',
    Face.MINE: _MINE.format("#0b1a42"),
    Face.HIT_MINE: _MINE.format("#fff"),
}


def as_text(position: Position) -> str:
    return "\n".join(" ".join(_SYMBOLS[face] for face in row) for row in position.rows())


def as_svg(position: Position) -> str:
    width, height = position.grid.width * _CELL_PX, position.grid.height * _CELL_PX
    cells = "".join(
        f'<g transform="translate({x * _CELL_PX} {y * _CELL_PX})">{_cell(face)}</g>'
        for y, row in enumerate(position.rows())
        for x, face in enumerate(row)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="16" font-weight="700" '
        f'text-anchor="middle"><title>{as_text(position)}</title>{cells}</svg>'
    )


def _cell(face: Face) -> str:
    if face.is_open:
        fill = "#f3f6fc"
        content = f'<text x="13" y="19" fill="#{_DIGIT_COLOURS[face]}">{face:d}</text>' * bool(face)
    else:
        fill, content = "#e31b33" if face is Face.HIT_MINE else "#3a70e0", _ON_TILES[face]
    return f'<rect width="{_CELL_PX - 1}" height="{_CELL_PX - 1}" rx="3" fill="{fill}"/>{content}'
