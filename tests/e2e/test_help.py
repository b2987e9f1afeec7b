import re

from playwright.sync_api import expect

from minesweeper import api
from minesweeper.wording.cells import percent


def ask(player):
    player.page.keyboard.press("h")
    expect(player.button(re.compile("Hint: "))).to_be_visible()


def test_a_hint_points_then_explains_then_plays(player):
    player.find_spot()
    before = player.cells()
    ask(player)
    ((x, y),) = player.marked("clue")
    number = f"{before[x, y]} at row {y + 1}, column {x + 1}"
    expect(player.voice).to_have_text(f"Look at the {number}.")
    assert player.marked("mine") == set()

    player.button("Hint: why?").click()
    expect(player.voice).to_contain_text(f"The {number} needs")
    expect(player.note).to_contain_text(f"The ringed {before[x, y]} needs")
    expect(player.note).to_be_in_viewport(ratio=1)
    mines, position = player.marked("mine"), player.position()
    assert {position.grid.cell(*mine) for mine in mines} <= api.odds(position).mines
    assert player.cells() == before

    player.button("Hint: play it").click()
    assert player.having("flagged") == mines != set()
    assert player.marked("clue") | player.marked("mine") == set()
    expect(player.note).to_be_hidden()


def test_a_wrong_flag_is_pointed_out_and_opened(player):
    spot = player.find_spot()
    player.click(spot.safe[0], "right")
    ask(player)
    expect(player.voice).to_contain_text("A flag is wrong.")
    player.page.keyboard.press("h")
    assert spot.safe[0] in player.marked("safe")
    player.page.keyboard.press("h")
    assert spot.safe[0] in player.opened()


def test_with_nothing_certain_the_hint_is_a_guess_with_its_odds(player):
    player.choose_custom(12, 12, 40)
    for _ in player.fresh_games():
        odds = api.odds(player.position())
        if not odds.safe and not odds.mines:
            break
    ask(player)
    ((x, y),) = player.marked("guess")
    expect(player.voice).to_contain_text(
        f"No cell is certain. The best guess is row {y + 1}, column {x + 1}, "
        f"where the chance of a mine is {percent(odds.chances[12 * y + x])}%."
    )


def test_a_move_drops_the_hint_and_only_a_helped_game_is_marked(player):
    spot = player.find_spot()
    ask(player)
    player.click(spot.mine, "right")
    assert player.marked("clue") == set()
    expect(player.note).to_be_hidden()
    player.click(spot.mine, "right")
    player.click(spot.mine)
    expect(player.result).to_contain_text("Assisted")
    player.click(player.find_spot().mine)
    expect(player.result).to_have_text(re.compile(r"Lost after [\d.]+ seconds\s+3BV"))


def test_the_odds_follow_the_game_and_go_when_switched_off(player):
    spot = player.find_spot()
    player.page.keyboard.press("o")
    for safe in (None, spot.safe[0]):
        if safe:
            player.click(safe)
        expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("certainly a mine"))
        position = player.position()
        odds = api.odds(position)
        cells = player.grid.get_by_role("gridcell")
        shown = cells.evaluate_all("cells => cells.map(cell => cell.dataset.odds || null)")
        words = {0: "safe", 1: "mine", None: None}
        assert shown == [words[p] if p in words else str(percent(p)) for p in odds.chances]
    player.button("Odds").click()
    expect(player.cell(spot.mine)).to_have_accessible_name(re.compile("^hidden, row"))
    player.click(spot.mine)
    expect(player.result).to_contain_text("Assisted")


def test_the_adviser_plays_a_game_to_its_end(player):
    player.choose("Easy")
    player.button("Watch it play").click()
    expect(player.result).to_contain_text("Assisted", timeout=60_000)
    expect(player.result).to_contain_text("Practice")
    player.button("Play again").click()
    expect(player.button("Watch it play")).to_have_attribute("aria-pressed", "false")


def test_escape_or_a_move_takes_the_game_from_the_adviser(player):
    watch = player.button("Watch it play")
    for take_over in (lambda: player.page.keyboard.press("Escape"), lambda: player.click((3, 3))):
        player.choose("Expert")
        watch.click()
        expect(watch).to_have_attribute("aria-pressed", "true")
        take_over()
        expect(watch).to_have_attribute("aria-pressed", "false")


def test_a_move_that_changes_nothing_drops_the_words_of_a_hint_with_its_marks(player):
    spot = player.find_spot()
    ask(player)
    player.click(spot.one)
    assert player.marked("clue") == set()
    assert not player.note.is_visible()


def test_over_the_odds_only_a_hints_own_cells_bear_its_marks(player):
    player.find_spot()
    player.press("o", "h")
    player.use(player.button("Why?"))
    signs = """cells => cells.map(cell => getComputedStyle(cell, '::before'))
        .map(style => style.clipPath === 'none' ? style.content : '✓')"""
    certain = ":is([data-odds=safe], [data-odds=mine])"
    others = player.grid.locator(f"{certain}:not(.safe, .mine, .known)")
    expect(others.first).to_be_visible()
    assert set(others.evaluate_all(signs)) <= {'"0"', '"100"'}
    player.press("Escape")
    assert set(others.evaluate_all(signs)) == {"✓", '"!"'}
    player.press("o")
