import re

from minesweeper.app.commands import Command
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.records.record import board_of
from minesweeper.rules.board import DEFAULT_BOARD, PRESETS
from minesweeper.site.build import find_sources

WEB = find_sources() / "web"
MARKUP = "".join(path.read_text("utf-8") for path in WEB.rglob("*.html"))


def test_the_preset_buttons_are_pythons_presets():
    buttons = re.findall(
        r'name="(\w+)" value="([\dx]+)" aria-label="([^"]+)".*?<small>(.*?)<', MARKUP
    )
    assert buttons == [
        (
            name,
            str(board),
            f"{name.title()}, {board.width}×{board.height}, {board.mines} mines",
            f"{board.width}×{board.height} · {board.mines}",
        )
        for name, board in PRESETS.items()
    ]


def test_the_sketch_knows_the_sizes_that_python_will_deal():
    sketch = (WEB / "sketch.js").read_text("utf-8")
    lessons = {name: Lesson(name).position for name in BOARDS}
    assert dict(re.findall(r'"?([\w-]+)"?: "(\d+x\d+x\d+)"', sketch)) == {
        **{name: str(board) for name, board in PRESETS.items()},
        **{name: str(board_of(each.grid, each.mines)) for name, each in lessons.items()},
    }
    assert PRESETS[re.search(r"PRESETS\.(\w+)", sketch)[1]] == DEFAULT_BOARD


def test_every_button_names_a_command():
    assert set(re.findall(r'data-command="([^"]+)"', MARKUP)) <= {each.value for each in Command}
