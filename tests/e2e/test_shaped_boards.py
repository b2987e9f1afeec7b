"""The other shapes on the screen: what is painted is what is pressed."""

import threading
from random import Random

from playwright.sync_api import expect

from minesweeper.play.facing import Facing
from minesweeper.rules import Shape
from minesweeper.rules.shapes import HexGrid
from minesweeper.site.folder import write_site
from tests.e2e import tour_of_shapes
from tests.e2e.player import Player, centre, link_to, settings
from tests.e2e.stored import write_storage

AXES = ("x", "width"), ("y", "height")
PAINTED_AT = """(game, points) => points.map(([x, y]) => {
  const cell = game.shadowRoot.elementFromPoint(x, y);
  return cell.role === "gridcell" && [cell.ariaColIndex - 1, cell.parentNode.ariaRowIndex - 1];
})"""
CORNER_OF_DASHES = """cells => cells.map(cell => {
  const { width, height } = getComputedStyle(cell, "::before");
  const corner = [parseFloat(width) / 2, parseFloat(height) - cell.clientHeight / 2];
  return corner.map(pixels => pixels / cell.offsetWidth);
})"""


def test_a_press_goes_to_the_hexagon_that_is_painted_there(visit):
    player = visit(storage=settings(board="hex-8x7x9"))
    facing, box, size = Facing(HexGrid(8, 7)), player.grid.bounding_box(), player.cell_size()
    random = Random(1)
    points = [
        [round(box[start] + random.random() * box[side]) for start, side in AXES]
        for _ in range(1500)
    ]
    hits = [facing.at(((x - box["x"]) / size, (y - box["y"]) / size)) for x, y in points]
    pairs = [*zip(player.ask(PAINTED_AT, points), hits, strict=True)]
    painted = [(facing.cell(*place), hit) for place, hit in pairs if place]
    assert len(painted) > 0.85 * sum(hit is not None for hit in hits)  # The rest is the gaps.
    assert all(cell == hit for cell, hit in painted)

    x, y = player.point((3, 3))
    player.page.mouse.click(x, y - 0.5 * size, button="right")  # In its point.
    player.page.mouse.click(x + 0.35 * size, y + 0.48 * size, button="right")  # Past its slope.
    player.page.mouse.click(box["x"] + 0.2 * size, y, button="right")  # In a notch.
    assert player.having("flagged") == {(3, 3), (4, 4)}


def test_the_largest_board_of_hexagons_is_windowed_and_reveals_its_corner(visit):
    player = visit(storage=settings(board="hex-200x200x6000"))
    player.press("End", *["PageDown"] * 8)
    corner, frame = player.cell((199, 199)), player.element.locator(".viewport")
    inner, outer = corner.bounding_box(), frame.bounding_box()
    assert all(inner[at] + inner[side] <= outer[at] + outer[side] for at, side in AXES)
    player.click((197, 190), "right")
    assert player.having("flagged") == {(197, 190)}
    assert len(player.cells()) < 2500


def test_a_wrapped_edge_echoes_the_opposite_one_and_plays_it(player):
    tour_of_shapes.begin(player, Shape.WRAP)
    flag = player.grid.locator(".echo.below [data-face=flag]")
    (x, y), size = player.point((4, 7)), player.cell_size()
    assert abs(centre(flag)[0] - x) < 1
    assert size < centre(flag)[1] - y < 1.3 * size
    player.page.mouse.click(*centre(flag), button="right")
    assert player.having("flagged") == {(1, 4)}


def test_a_copy_takes_a_tap_and_bears_no_ring(phone):
    phone.follow(link_to(*["....."] * 4, "*.*..", start=12, shape=Shape.WRAP))
    expect(phone.element.locator(".wrap .start")).to_be_visible()
    (x, y), size = phone.point((0, 2)), phone.cell_size()
    phone.page.touchscreen.tap(x - 1.15 * size, y)
    expect(phone.cell((4, 2))).to_have_attribute("data-face", "0")
    phone.use(phone.button("Hint"))
    ring = "cell => getComputedStyle(cell, '::after').display"
    assert phone.grid.locator(".row .clue").first.evaluate(ring) != "none"
    assert phone.grid.locator(".echo .clue").first.evaluate(ring) == "none"


def test_the_dashes_of_a_count_lie_inside_their_hexagon(visit):
    player = visit(storage=settings(count_down="on"))
    tour_of_shapes.begin(player, Shape.HEX)
    player.open_by_keys((5, 1), "f")
    corners = player.grid.locator("[data-count]").evaluate_all(CORNER_OF_DASHES)
    # A slanted side's rim begins this far from the centre, in cell widths.
    assert corners
    assert all(0.5 * x + 0.866 * y < 0.43 for x, y in corners)


def test_an_early_press_lands_on_the_hexagon_that_was_sketched(page, host, site):
    write_site(site, host.folder)
    gate = threading.Event()
    host.faults[".wasm"] = lambda handler: gate.wait(60) and handler.send_file()
    try:
        write_storage(page, host.url, settings(board="hex-10x9x12"))
        page.goto(host.url, wait_until="domcontentloaded")
        box = page.locator(".sketch > :nth-child(8) > :nth-child(3)").bounding_box()
        page.mouse.click(
            box["x"] + 0.9 * box["width"], box["y"] + box["height"] / 2, button="right"
        )
    finally:
        gate.set()
    player = Player(page).ready()
    assert player.having("flagged") == {(2, 7)}
    drawn = player.cell((2, 7)).bounding_box()
    assert all(abs(drawn[each] - box[each]) < 1 for each in box)
