"""A game's figures, and what is said of files and links."""

from minesweeper.records.measures import efficiency, measure, speed
from minesweeper.records.record import Origin, Record
from minesweeper.records.summary import Summary, summarise
from minesweeper.rules.board import PRESETS
from minesweeper.rules.position import Position
from minesweeper.wording.cells import amount

NONE = "–"
_PRESET_NAMES = {str(board): name.title() for name, board in PRESETS.items()}
_ENDINGS = {"won": "won in", "lost": "lost after", "left": "unfinished after"}
_UNSAID_MARKS = (Origin.DEALT.value, Origin.IMPORTED.value)


def exact_time(time_ms: int) -> str:
    minutes, rest_ms = divmod(time_ms, 60_000)
    return f"{minutes}:{rest_ms / 1000:06.3f}" if minutes else f"{rest_ms / 1000:.3f} s"


def bbbv(game: Summary) -> str:
    return str(game.bbbv) if game.won else f"{game.solved_bbbv}/{game.bbbv}"


def bbbv_a_second(game: Summary) -> str:
    value = speed(game.solved_bbbv, game.time_ms)
    return NONE if value is None else f"{value:.2f}"


def percent_efficient(game: Summary) -> str:
    value = efficiency(game.solved_bbbv, game.clicks)
    return NONE if value is None else f"{value:.0%}"


def measures_line(game: Summary) -> str:
    parts = [f"3BV {bbbv(game)}", f"{bbbv_a_second(game)} 3BV/s", amount(game.clicks, "click")]
    parts.append(f"{percent_efficient(game)} efficiency")
    return "\N{NO-BREAK SPACE}· ".join(
        part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts if NONE not in part
    )


def ending(game: Summary) -> str:
    return f"{_ENDINGS[game.result]} {exact_time(game.time_ms)}"


def marks(game: Summary) -> str:
    said = [mark for mark in game.marks.split(",") if mark not in _UNSAID_MARKS]
    return ", ".join(mark for mark in said if game.won or mark != "flagless")


def kind_name(kind: str) -> str:
    size = kind.removesuffix("n")
    sides, _, mines = size.rpartition("x")
    name = _PRESET_NAMES.get(size) or f"{sides.replace('x', '×')} · {mines}"
    return name if size == kind else f"{name}, no guess"


def describe(content: Record | Position) -> str:
    if isinstance(content, Position):
        grid = content.grid
        return f"a position, {grid.width}x{grid.height}x{content.mines}"
    if content.origin is not Origin.IMPORTED:
        return f"a board, {content.board}, 3BV {measure(content).bbbv}"
    game, by = summarise(content), content.player and f" by {content.player}"
    line = measures_line(game).replace("\N{NO-BREAK SPACE}", " ").replace(" ·", ",")
    return f"{content.board}{by}, {ending(game)}, {line}"
