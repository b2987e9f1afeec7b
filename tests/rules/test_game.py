from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.rules.game import Game, Status
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Chord, Flag, Lost, Open, Opened, Question, Unchanged, Won
from minesweeper.rules.position import Face
from tests.boards import boards, game_from, layout_from, picture
from tests.rules.shapes import touching


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def test_a_number_opens_alone():
    game = game_from("..*.")
    assert game.play(Open(1)) == Opened((1,))
    assert picture(game.position) == "?1??"


def test_a_blank_opens_its_region_and_the_numbers_around_it():
    game = played(game_from("...*.", ".....", "...*."), Open(0))
    assert picture(game.position) == "001?? 002?? 001??"


def test_a_flood_stops_at_a_flag():
    game = played(game_from("....*"), Flag(1), Open(0))
    assert picture(game.position) == "0F???"


def test_the_largest_board_floods_without_recursion():
    game = game_from("*" + "." * 199, *["." * 200] * 199)
    assert game.play(Open(39_999)) == Won()


def test_a_flagged_cell_does_not_open():
    game = played(game_from(".*."), Flag(1))
    assert game.play(Open(1)) == game.play(Chord(1)) == Unchanged()


def test_a_second_flag_takes_the_first_off_and_an_open_cell_takes_none():
    game = played(game_from(".*."), Open(0), Flag(1), Flag(1), Flag(0))
    assert picture(game.position) == "1??"


@pytest.mark.parametrize("move", [Open, Chord])
@pytest.mark.parametrize(
    ("flags", "seen"), [([], "???? ?1??"), ([0], "F11? 111?"), ([0, 1], "FF?? ?1??")]
)
def test_a_number_chords_only_with_exactly_its_flags(move, flags, seen):
    game = played(game_from("*..*", "...."), Open(5), *map(Flag, flags), move(5))
    assert picture(game.position) == seen


def test_a_chord_does_not_open_a_hidden_cell():
    assert game_from(".*.").play(Chord(0)) == Unchanged()


def test_a_chord_over_a_wrong_flag_loses_and_shows_everything():
    game = played(game_from("*..*.*", "......"), Open(7), Flag(1), Flag(3))
    assert game.play(Chord(7)) == Lost((0,))
    assert picture(game.position) == "!X1#?* 111???"


def test_a_fatal_chord_floods_too_and_its_undo_puts_all_back():
    game = played(game_from("*....", "....."), Open(6), Flag(5), Question(4))
    before = game.position
    assert (game.play(Chord(6)), picture(game.position)) == (Lost((0,)), "!1000 X1000")
    game.undo_loss()
    assert (game.status, game.position, before.questions) == (Status.PLAYING, before, {4})


def test_flags_never_win():
    game = played(game_from(".*."), Open(0), Flag(1))
    assert game.status is Status.PLAYING
    assert game.play(Open(2)) == Won()


def test_the_counter_is_mines_minus_flags():
    assert played(game_from(".*.."), Flag(0), Flag(1), Flag(2)).position.mines_left == -2


def test_nothing_moves_after_the_end():
    game = played(game_from(".*."), Open(1))
    assert game.play(Open(0)) == game.play(Flag(0)) == Unchanged()
    assert picture(game.position) == "?!?"


@pytest.mark.parametrize("cell", [-1, 3])
def test_a_move_off_the_board_is_refused(cell):
    with pytest.raises(ValueError, match="not on a 3×1 board"):
        game_from(".*.").play(Open(cell))


def test_flags_placed_before_the_deal_are_kept():
    assert picture(Game(layout_from("..*"), flags=[1]).position) == "?F?"


@given(boards(), st.integers(0, 10**6))
def test_any_game_shows_true_numbers_hides_its_mines_and_spares_flags(board, seed):
    random, grid = Random(seed), board.grid
    layout = deal(board, 0, random)
    game, cells = Game(layout), range(grid.area)
    numbers = [len(near & layout.mines) for near in touching(grid)]

    for _ in range(60):
        before = game.position
        move = random.choice([Open, Open, Chord, Flag])(random.choice(cells))
        if isinstance(move, Open) and move.cell in layout.mines:
            continue
        game.play(move)
        after = game.position
        if after == before:
            assert game.status is Status.PLAYING
            continue
        opened = {cell for cell in cells if after.faces[cell] <= Face.EIGHT}
        assert all(after.faces[c] == numbers[c] for c in opened)
        assert opened.isdisjoint(before.showing(Face.FLAG))
        if game.status is not Status.LOST:
            assert (game.status is Status.WON) == (opened == set(cells) - layout.mines)
        if game.status is not Status.PLAYING:
            break
        assert max(after.faces) <= Face.FLAG
        new_blanks = [cell for cell in after.showing(Face.BLANK) if before.faces[cell]]
        assert not any(after.around(cell, Face.HIDDEN) for cell in new_blanks)


def test_a_question_mark_replaces_a_flag_and_protects_nothing():
    game = game_from("...*.")
    for move in (Flag(1), Question(1), Question(3), Question(4), Flag(3)):
        game.play(move)
    assert (picture(game.position), game.position.questions) == ("???F?", {1, 4})
    game.play(Open(0))
    assert (picture(game.position), game.position.questions) == ("001F?", {4})
