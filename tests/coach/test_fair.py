"""The Fair rule, against brute force and against the coach."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from minesweeper import api
from minesweeper.coach import fair
from minesweeper.coach.fair import rule_on
from minesweeper.coach.grades import Grade, cells_opened_by
from minesweeper.coach.review import grade_moves
from minesweeper.jobs import finish
from minesweeper.records.record import played
from minesweeper.rules import Face, Flag, Grid, Layout, Lost, Open, Position, Status
from minesweeper.solver import redraw as redrawing
from minesweeper.solver.odds import examine, find_odds
from minesweeper.solver.redraw import redraw
from tests.boards import layout_from, position_from
from tests.records.at_once import playback_of
from tests.solver.oracle import all_layouts, number, scattered, small_position


def ruled(position, mines, *cells, seed=0):
    layout = Layout(position.grid, frozenset(mines))
    return finish(rule_on(cells, position, layout, Random(seed)))


def fits(layout, position):
    numbers = layout.numbers()
    opened = [cell for cell, face in enumerate(position.faces) if face <= Face.EIGHT]
    return len(layout.mines) == position.mines and all(
        cell not in layout.mines and numbers[cell] == position.faces[cell] for cell in opened
    )


def shown(*rows):
    """Return the position and the mines of a board on which `o` is open."""
    layout = layout_from(*rows)
    faces = (
        number(layout.grid, layout.mines, cell) if symbol == "o" else Face.HIDDEN
        for cell, symbol in enumerate("".join(rows))
    )
    return Position(layout.grid, len(layout.mines), bytes(faces)), layout.mines


# The first cells of the top two rows are a sealed 50/50.
POCKET = shown("*oooo...", ".oooo...", "**ooo...", "ooooo*.*")


def test_a_sealed_fifty_fifty_is_safe_on_either_side_while_safe_cells_wait():
    position, mines = POCKET
    assert finish(find_odds(position)).safe
    for cell in (0, 8):
        judgement, layout = ruled(position, mines, cell)
        assert judgement.grade is Grade.FORCED_GUESS
        assert cell not in layout.mines
        assert fits(layout, position)


def test_a_needless_guess_loses_and_so_does_a_proven_mine():
    position, mines = POCKET
    for cell, grade in ((7, Grade.NEEDLESS_GUESS), (16, Grade.BLUNDER)):
        judgement, layout = ruled(position, mines, cell)
        assert judgement.grade is grade
        assert cell in layout.mines
        assert fits(layout, position)


def test_the_mine_count_proves_cells_safe_and_so_makes_a_guess_needless():
    position = position_from("?1???", "?????", mines=1)
    assert ruled(position, {0}, 4)[0].grade is Grade.PROVEN
    assert ruled(position, {0}, 2)[1].mines == {2}
    assert 0 not in ruled(position_from("?1???", "?????", mines=2), {0, 4}, 0)[1].mines


def test_any_cells_at_once_get_what_brute_force_says_and_mines_move_only_if_they_must():
    grades = Counter()
    for seed in range(600):
        position, random = small_position(seed, 10), Random(seed)
        layouts, hidden = all_layouts(position), position.hidden()
        mines = random.choice(layouts)
        cells = random.sample(hidden, min(len(hidden), random.randint(1, 3)))
        judgement, layout = ruled(position, mines, *cells)
        clear, loses = [each.isdisjoint(cells) for each in layouts], bool(layout.mines & {*cells})
        grades[judgement.grade] += 1
        assert layout.mines in layouts
        assert (judgement.grade is Grade.PROVEN) == all(clear)
        assert (judgement.grade is Grade.BLUNDER) == (not any(clear))
        assert loses == (judgement.grade in (Grade.BLUNDER, Grade.NEEDLESS_GUESS))
        assert judgement.grade is not Grade.NEEDLESS_GUESS or set(hidden).difference(*layouts)
        assert layout.mines == mines or loses == mines.isdisjoint(cells)
    assert len(grades) == 4
    assert min(grades.values()) > 10


@pytest.mark.parametrize("are_safe", [True, False])
@pytest.mark.parametrize("cells", [{0}, {4}, {2, 3, 4}])
def test_every_layout_that_fits_is_drawn_equally_often(cells, are_safe):
    # Two borders, of which one can hold more mines or fewer, and a cell inland.
    position = position_from("?1?????", "??2???1", mines=4)
    layouts = [each for each in all_layouts(position) if each.isdisjoint(cells) == are_safe]
    result, present, random = finish(examine(position)), layout_from("." * 7, "." * 7), Random(1)
    draws = Counter(
        finish(redraw(result, present, frozenset(cells), random, are_safe=are_safe)).mines
        for _ in range(30 * len(layouts))
    )
    assert draws.keys() == set(layouts)
    chi_squared, freedom = sum((n - 30) ** 2 / 30 for n in draws.values()), len(layouts) - 1
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


def careless_fair_moves(game, random):
    """Yield safe moves, guesses, flags that may be wrong, and chords."""
    for _ in range(40):
        position = game.position
        safe = sorted(finish(find_odds(position)).safe.intersection(position.hidden()))
        numbers = filter(position.has_work, range(position.grid.area))
        ready = [cell for cell in numbers if cells_opened_by(Open(cell), position)]
        if not position.hidden():
            return
        pool = random.choice([safe, safe, ready, position.hidden()])
        yield Open(random.choice(pool)) if pool else Flag(random.choice(position.hidden()))


def test_the_coach_grades_every_move_as_the_rule_played_it_and_the_last_layout_replays_all():
    seen = Counter()
    for seed in range(14):
        game = api.new_game(("6x5x8", "9x7x15")[seed % 2], seed=seed, fair=True)
        for move in (
            careless_fair_moves(game, Random(seed)) if game.status is Status.PLAYING else ()
        ):
            has_lost = isinstance(game.play(move), Lost)
            assert played(game.record).position == game.position
            if has_lost or game.status is Status.WON:
                as_ordinary = playback_of(replace(game.record, is_fair=False))
                *survived, last = (m.judgement.grade for m in finish(grade_moves(as_ordinary))[0])
                assert {Grade.NEEDLESS_GUESS, Grade.BLUNDER}.isdisjoint(survived)
                assert (last in (Grade.NEEDLESS_GUESS, Grade.BLUNDER)) == has_lost
                seen.update([*survived, last])
                if not has_lost:
                    break
                game.undo_loss()
    assert len(seen) == 5


def test_a_review_speaks_of_the_rule_and_of_no_risk():
    game = api.new_game("expert", seed=3, fair=True)
    while True:
        odds = api.odds(game.position)
        guess = min(set(game.position.hidden()) - odds.safe - odds.mines)
        if odds.safe and "forced guess" in [grade for _, grade, _ in api.review(game).moves]:
            break
        for cell in odds.safe or [guess]:
            game.play(Open(cell))
    game.play(Open(max(game.position.far_cells())))
    text = api.review(api.read_replay(api.link(game))).text
    assert text.startswith("You didn’t need to guess. Row ")
    assert " safe. In a Fair game, a guess loses if there’s a" in text
    assert "Forced guess" in text
    assert "%" not in text


def tangled():
    position, mines = scattered(Grid(40, 40), 500, 420, Random(1))
    odds = finish(find_odds(position))
    assert odds.safe
    assert not odds.exact
    return position, mines, odds


def test_past_the_limit_only_a_proven_mine_loses_and_a_move_with_no_layout_is_not_played(
    monkeypatch,
):
    position, mines, odds = tangled()
    result = finish(examine(position))

    def examined(_):
        yield None
        return result

    monkeypatch.setattr(fair, "examine", examined)  # Once is slow enough.
    assert ruled(position, mines, min(odds.mines))[0].grade is Grade.BLUNDER
    rulings = {cell: ruled(position, mines, cell) for cell in sorted(mines - odds.mines)[:6]}
    assert {(j.grade, j.is_exact) for j, _ in rulings.values()} == {(Grade.FORCED_GUESS, False)}
    found = {cell: layout for cell, (_, layout) in rulings.items() if layout}
    assert found
    assert all(fits(found[cell], position) and cell not in found[cell].mines for cell in found)
    monkeypatch.setattr(redrawing, "_WORK", 0)
    assert ruled(position, mines, min(found)).layout is None
