import re

from minesweeper.app.commands import Command
from minesweeper.rules.board import DEFAULT_BOARD, PRESETS
from minesweeper.site.build import find_sources

WEB = find_sources() / "web"
MARKUP = "".join(path.read_text("utf-8") for path in WEB.rglob("*.html"))


def test_the_preset_buttons_that_are_painted_before_python_are_its_presets():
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
    assert (
        PRESETS[re.search(r"\[name=(\w+)\]", (WEB / "sketch.js").read_text("utf-8"))[1]]
        == DEFAULT_BOARD
    )


def test_every_button_names_a_command():
    assert set(re.findall(r'data-command="([^"]+)"', MARKUP)) <= {each.value for each in Command}
