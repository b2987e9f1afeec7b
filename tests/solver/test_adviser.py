from minesweeper.bots.deals import Deals
from minesweeper.jobs import finish
from minesweeper.rules.board import PRESETS
from minesweeper.rules.game import Status
from minesweeper.rules.moves import Open
from minesweeper.solver.adviser import next_cells
from minesweeper.solver.answers import Guess, Motive
from minesweeper.solver.odds import find_odds
from tests.boards import position_from
from tests.coach.games import islands
from tests.solver.oracle import all_layouts, hidden_cells, most_wins, small_position


def advice(position):
    return finish(next_cells(position))


def test_in_a_small_position_no_cell_wins_more_than_the_advised_one():
    motives, bolder_than_safest = set(), 0
    for position in (small_position(seed, most_hidden=8) for seed in range(2500)):
        if isinstance(guess := advice(position), Guess):
            layouts, closed = all_layouts(position), set(hidden_cells(position))
            wins = most_wins(position.grid, layouts, closed)
            assert most_wins(position.grid, layouts, closed, first=guess.cell) == wins
            assert guess.win_chance in (None, wins / len(layouts))
            motives.add(guess.motive)
            risks = [sum(cell in mines for mines in layouts) / len(layouts) for cell in closed]
            bolder_than_safest += guess.risk > min(risks)
    assert motives == {Motive.ENDGAME, Motive.UNAVOIDABLE}
    assert bolder_than_safest > 5


def test_a_fifty_fifty_that_nothing_can_settle_is_taken_before_safer_cells():
    # The two cells above 2 and 5 hold one mine, and every cell that could tell which is a mine.
    rows = ["??F", "25F", "3FF"]
    guess = advice(position_from(*[row.ljust(12, "?") for row in [*rows, *[""] * 6]], mines=14))
    assert (guess.cell in (0, 1), guess.risk, guess.motive) == (True, 0.5, Motive.UNAVOIDABLE)


def test_a_guess_is_called_the_safest_only_if_it_is_and_some_are_not():
    motives = set()
    for seed in range(40):
        game = Deals(PRESETS["expert"], 1).game(seed)
        while isinstance(next_up := advice(game.position), list) and game.status is Status.PLAYING:
            for cell in next_up:
                game.play(Open(cell))
        if game.status is Status.PLAYING and next_up.motive in (Motive.SAFEST, Motive.PROGRESS):
            safest = min(filter(None, finish(find_odds(game.position)).chances))
            assert (next_up.risk > safest) is (next_up.motive is Motive.PROGRESS)
            motives.add(next_up.motive)
    assert motives == {Motive.SAFEST, Motive.PROGRESS}


def test_a_position_past_the_limit_gets_a_guess_that_is_called_an_estimate():
    rows = ["?" * 51, "?3" * 25 + "?"] * 25 + ["?" * 51]
    assert advice(position_from(*rows, mines=700)).motive is Motive.ESTIMATE


def test_it_wins_most_beginner_games_and_the_same_ones_each_time():
    deals = Deals(PRESETS["beginner"], 1)
    lost = [index for index in range(150) if not deals.adviser_wins(index)]
    assert 0 < len(lost) <= 10
    assert [index for index in range(lost[1] + 1) if not deals.adviser_wins(index)] == lost[:2]


def test_advice_among_thousands_of_borders_comes_in_many_slices():
    def slices_and_advice():
        yield (yield from next_cells(islands(200)))

    *slices, guess = slices_and_advice()
    assert len(slices) > 200
    assert guess.risk == 1 / 8
