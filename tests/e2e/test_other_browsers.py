import os
from contextlib import ExitStack

import pytest
from selenium.webdriver import Keys

from tests.e2e.blog import deploy, pasted, redeploy
from tests.e2e.drivers import Firefox, WebKit, eventually
from tests.e2e.pacing import UNHURRIED
from tests.e2e.player import NOTE_SPEECH, READ_CELLS, link_to
from tests.feature_steps import feature_modules

ROOT = "document.querySelector('mine-sweeper').shadowRoot"
HEAR_WORKERS = """void (window.Worker = class extends Worker {
  constructor(...all) { super(...all).addEventListener("message", () => (window.heard = true)); }
})"""


class Game:
    """The game in a `Driver`'s browser, played by real input."""

    def __init__(self, driver, url):
        self.driver, self._url = driver, url
        self.load()

    def load(self):
        self.driver.visit(self._url)
        eventually(
            lambda: self.driver.evaluate(f"{ROOT}?.querySelector('[role=gridcell]') != null")
        )
        self.driver.evaluate(UNHURRIED)

    def read(self, selector, script):
        return self.driver.evaluate(f"({script})({ROOT}.querySelector(`{selector}`))")

    def cells(self):
        return {(x, y): state for x, y, state in self.read(".grid", READ_CELLS)}

    def said(self):
        return self.read(".voice", "voice => voice.textContent")

    def click(self, selector, button=0):
        box = self.read(selector, "e => e.getBoundingClientRect().toJSON()")
        self.driver.click((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), button)

    def click_cell(self, cell, button=0):
        self.click(f'[aria-rowindex="{cell[1] + 1}"] > [aria-colindex="{cell[0] + 1}"]', button)

    def open(self, cell):
        self.click_cell(cell)
        eventually(lambda: self.cells()[cell] != "hidden")

    def start_on(self, *rows):
        """Follow a link to the board that `rows` draw, with `*` for a mine."""
        self.driver.evaluate(f"location.assign('{link_to(*rows)}')")
        eventually(lambda: list(self.cells().values()) == ["hidden"] * len("".join(rows)))


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def game(request, url, tmp_path_factory):
    with ExitStack() as owner:
        if os.name == "posix" and os.geteuid() == 0:  # As in a container on GitHub.
            home = tmp_path_factory.mktemp("another-users-home")
            os.chown(home, 1001, 1001)
            owner.enter_context(pytest.MonkeyPatch.context()).setenv("HOME", str(home))
        yield Game(request.param(owner, tmp_path_factory.mktemp("profile")), url)


def test_a_board_is_chosen_and_keys_move_flag_and_open(game):
    game.click(".picker")
    eventually(lambda: game.read("dialog.boards", "dialog => dialog.open"))
    game.click("[aria-label^=Easy]")
    eventually(lambda: list(game.cells().values()) == ["hidden"] * 64)
    game.driver.press(Keys.UP * 3 + "aaafsssssddddd ")
    eventually(lambda: game.cells()[5, 5] == "blank")  # As every first cell is.
    assert game.cells()[0, 0] == "flagged"


def test_a_game_is_flagged_by_the_right_button_and_won_by_the_left(game):
    game.start_on("....", "....", "....", "*.*.")
    game.click_cell((2, 3), button=2)
    eventually(lambda: game.said().startswith("Flagged"))
    assert {cell for cell, state in game.cells().items() if state != "hidden"} == {(2, 3)}
    game.read(".voice", NOTE_SPEECH)
    for cell in (0, 0), (1, 3), (3, 3):
        game.open(cell)
    eventually(lambda: any(text.startswith("You won") for text in game.driver.evaluate("said")))


def test_the_solver_answers(game):
    game.start_on(".....", ".....", ".....", ".*.*.")
    game.open((0, 0))
    game.driver.press("h")
    eventually(lambda: game.said().startswith("Look at"))


def test_sound_off_is_remembered(game):
    game.click(".top [data-command=sound]")
    eventually(lambda: game.said() == "Sound off.")
    game.load()
    assert game.read(".top [data-command=sound]", "button => button.ariaPressed") == "false"


@pytest.mark.parametrize(
    "steps", feature_modules("other_browsers"), ids=lambda steps: steps.__name__.split(".")[-2]
)
def test_a_feature_is_played(game, steps):
    steps.play(game)


def test_another_origin_has_the_worker_and_follows_a_deploy(game, site, host, tmp_path, request):
    copy = deploy(site, tmp_path / "copy")
    request.addfinalizer(copy.stop)
    request.addfinalizer(game.load)
    (host.folder / "post.html").write_text(f"<!doctype html><title>A post</title>{pasted(copy)}")
    guest = Game(game.driver, host.url + "post.html")
    guest.driver.evaluate(HEAR_WORKERS)
    guest.open((3, 3))
    guest.driver.press("h")
    # This browser's deal has no seed, and one in a hundred leaves only a guess.
    eventually(lambda: guest.read(".grid :is(.clue, .guess)", "cell => cell != null"))
    assert guest.driver.evaluate("window.heard")

    cells = guest.cells()
    redeploy(site, copy)
    guest.click("nav [value=puzzles]")
    eventually(lambda: "new version" in guest.said())
    guest.load()
    eventually(lambda: guest.read(".chapters", "chapters => chapters?.offsetHeight"))
    guest.click("nav [value=play]")
    eventually(lambda: guest.read(".cover", "cover => cover.offsetHeight"))
    guest.click(".cover button")
    eventually(lambda: guest.cells() == cells)
    assert "/minesweeper/app-000000000000/first.pack" in copy.requests
