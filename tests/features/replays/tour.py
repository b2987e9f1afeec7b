"""The states of the replay library, for the tours that judge every screen."""

from dataclasses import replace
from random import Random

from playwright.sync_api import expect

from minesweeper.formats.writers import WRITERS
from minesweeper.jobs import finish
from tests.features.stats.history import DAY_MS, dealt, played


def files():
    random = Random(2)
    for n in range(18):
        game = played(dealt("beginner", random), random.uniform(14, 20) - n / 2, wins=n % 5 != 1)
        game = replace(game, player="Ada" if n % 3 else "Bo", date_ms=(20_000 + 9 * n) * DAY_MS)
        yield f"beginner-{n}.evf", finish(WRITERS[".evf"](game))
    yield "notes.mvf", b"x"


def tour(player):
    page = player.element.locator(".collection")
    player.follow("#replays")
    expect(page.get_by_role("heading", name="Bring your replays")).to_be_visible()
    yield "the empty library"
    with player.page.expect_file_chooser() as chooser:
        player.use(player.button("Add files"))
    kind = {"mimeType": "application/octet-stream"}
    chooser.value.set_files([{"name": name, "buffer": data, **kind} for name, data in files()])
    expect(page.locator(".rows")).to_have_text("1 to 15 of 18", timeout=60_000)
    yield "the library"
    player.use(player.button("Remove…"))
    page.locator(".chart").first.scroll_into_view_if_needed()
    yield "the library's charts, and a question"
    player.use(player.button("Keep"))
