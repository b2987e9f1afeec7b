"""Tells web/sketch.js what it must know to paint a board before Python has started."""

from minesweeper import features
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.play.settings import Settings
from minesweeper.records.record import Level
from minesweeper.rules import DEFAULT_BOARD, PRESETS, Shape


def sketch_facts() -> dict[str, object]:
    """Return the size of each preset and lesson, the usual keys, and the game's addresses."""
    lessons = {name: Lesson(name).position for name in BOARDS}
    return {
        "shapes": [shape.value for shape in Shape],
        "presets": {name: str(board) for name, board in PRESETS.items()},
        "defaultBoard": str(DEFAULT_BOARD),
        "levels": [level.value for level in Level],
        "lessons": {
            name: f"{position.grid.width}x{position.grid.height}x{position.mines}"
            for name, position in lessons.items()
        },
        "usualKeys": dict(zip(("open", "flag"), Settings().keys, strict=True)),
        "links": list(features.load().links),
        "addresses": list(features.load().places),
    }
