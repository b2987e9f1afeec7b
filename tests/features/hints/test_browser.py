import re

from playwright.sync_api import expect

from minesweeper import api
from minesweeper.wording.cells import percent
from tests.e2e.deducing import around


def ask(player):
    player.page.keyboard.press("h")
    expect(player.button("Why?")).to_be_visible()


def test_a_hint_points_then_explains_then_plays(player):
    player.find_spot()
    before = player.cells()
    ask(player)
    ((x, y),) = player.marked("clue")
    number = f"{before[x, y]} at row {y + 1}, column {x + 1}"
    expect(player.voice).to_have_text(f"Look at the {number}.")
    assert player.marked("mine") == set()

    player.use(player.button("Why?"))
    expect(player.voice).to_contain_text(f"The {number} touches just")
    expect(player.note.locator(".cell.clue")).to_have_attribute("data-face", before[x, y])
    expect(player.note.locator(".cell.mine")).to_be_visible()
    expect(player.note).to_be_in_viewport(ratio=1)
    mines, position = player.marked("mine"), player.position()
    assert {position.grid.cell(*mine) for mine in mines} <= api.odds(position).mines
    assert player.cells() == before

    player.use(player.button("Play it"))
    assert player.having("flagged") == mines != set()
    assert player.marked("clue") | player.marked("mine") == set()
    expect(player.note).to_be_hidden()


def test_the_odds_follow_the_game_and_go_when_switched_off(player):
    spot = player.find_spot()
    player.page.keyboard.press("o")
    for safe in (None, spot.safe[0]):
        if safe:
            player.click(safe)
        expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("must be a mine"))
        position = player.position()
        odds = api.odds(position)
        cells = player.grid.get_by_role("gridcell")
        shown = cells.evaluate_all("cells => cells.map(cell => cell.dataset.odds || null)")
        words = {0: "safe", 1: "mine", None: None}
        numbers = [position.grid.xy(n) for n, chance in enumerate(odds.chances) if chance is None]
        near = {cell for number in numbers for cell in around(number)}
        assert shown == [
            words.get(p, f"{'far ' * (position.grid.xy(n) not in near)}{percent(p or 0)}")
            for n, p in enumerate(odds.chances)
        ]
    player.use(player.button("Odds"))
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("^hidden, row"))
    for cell in player.way_to_win():
        player.click(cell)
    expect(player.result).to_contain_text("With help")


def test_escape_or_a_move_takes_the_game_from_the_adviser(player):
    watch, stop = player.button("Watch it play"), player.button("Stop")
    for take_over in (lambda: player.page.keyboard.press("Escape"), lambda: player.click((3, 3))):
        player.choose("Expert")
        player.press("h")
        watch.click()
        expect(stop).to_have_attribute("aria-pressed", "true")
        take_over()
        expect(watch).to_have_attribute("aria-pressed", "false")


def test_over_the_odds_only_a_hints_own_cells_bear_its_marks(player):
    player.find_spot()
    player.press("o", "h")
    player.use(player.button("Why?"))
    signs = """cells => cells.map(cell => getComputedStyle(cell, '::before'))
        .map(style => style.clipPath === 'none' ? style.content : '✓')"""
    certain = ":is([data-odds=safe], [data-odds=mine])"
    others = player.grid.locator(f"{certain}:not(.safe, .mine, .known)")
    expect(others.first).to_be_visible()
    assert set(others.evaluate_all(signs)) == {'""'}  # A dot or a diamond, and no digit.
    player.press("Escape")
    assert set(others.evaluate_all(signs)) == {"✓", '"!"'}
    player.press("o")


def test_each_mark_has_its_own_shape_on_every_face_that_can_bear_it(player):
    faces = ["hidden", "flag", "wrong-flag", "flagged-mine", "mine", "hit-mine", "1"]
    shapes = player.cell((0, 0)).evaluate(
        """(cell, faces) => faces.map(face => ["", "safe", "mine", "guess", "known"]
          .filter(mark => mark != "safe" || !face.endsWith("mine"))
          .map(mark => {
            Object.assign(cell, { className: `cell ${mark}` }).dataset.face = face;
            const parts = ["::before", "::after"].map(part => getComputedStyle(cell, part));
            return parts.map(({ content, clipPath, top }) => [content, clipPath, top]).join();
          }))""",
        faces,
    )
    assert [face for face, row in zip(faces, shapes, strict=True) if len({*row}) < len(row)] == []
