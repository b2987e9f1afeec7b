import re

from minesweeper.app.commands import Command
from minesweeper.rules.board import PRESETS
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


def test_every_button_names_a_command():
    assert set(re.findall(r'data-command="([^"]+)"', MARKUP)) <= {each.value for each in Command}
