"""The merge is commutative, associative and idempotent, for any copies that devices can hold."""

from dataclasses import replace
from functools import reduce
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from minesweeper.jobs import finish
from minesweeper.records.cards import Card, read_card
from minesweeper.records.merging import StoredReplay, furthest, making_copy, merged_replay
from minesweeper.records.record import Act, Entry, Origin, board_record
from minesweeper.records.record_text import to_text
from tests.boards import layout_from
from tests.records.at_once import summarise

BOARD = board_record(layout_from("..*.*."), 0)
WIN, LOSS = [(Act.OPEN, 3), (Act.OPEN, 5)], [(Act.OPEN, 2)]
few = st.integers(0, 2)


def copy(acts=(), is_finished=False, origin=Origin.DAILY, date_ms=0, clock_ms=0, challenge=""):
    entries = [Entry(0, *act) for act in [(Act.OPEN, 0), *acts]]
    changes = {"date_ms": date_ms, "clock_ms": clock_ms, "challenge": challenge}
    record = replace(BOARD, id="a", origin=origin, entries=entries, **changes)
    return finish(making_copy(record, to_text(record), is_finished=is_finished))


acts = st.sampled_from([*WIN, *LOSS, (Act.FLAG, 2), (Act.FLAG, 4), (Act.HELP,), (Act.RESUME,)])
origins = st.sampled_from([Origin.DAILY, Origin.PRACTICE])
ghosts = st.sampled_from(["", "#board=a"])
copies = st.builds(copy, st.lists(acts, max_size=2), st.booleans(), origins, few, few, ghosts)
names = st.sampled_from(["", "a", "b"])
cards = st.builds(Card, st.just(summarise(BOARD)), names, names, st.booleans(), few)
replays = cards.map(lambda card: StoredReplay(f"the record of {card.player}", card))


def substance(game):
    """All of a finished game. An unfinished one's clock runs whenever it is looked at."""
    if game.headway.is_finished:
        return game.text
    moves = tuple(entry for entry in game.record.entries if entry.act is not Act.RESUME)
    return moves, game.record.origin, game.record.challenge


def every_way(merge, three):
    for a, b, c in permutations(three):
        yield merge(merge(a, b), c)
        yield merge(a, merge(b, c))
        yield reduce(merge, [a, b, a, c, c, b])


@given(st.tuples(copies, copies, copies))
def test_copies_of_a_game_merge_to_one_in_every_order_and_however_often(three):
    assert len(set(map(substance, every_way(furthest, three)))) == 1


@given(st.tuples(replays, replays, replays))
def test_so_do_copies_of_a_replay(three):
    (merged,) = set(every_way(merged_replay, three))
    assert read_card(merged.card.line) == merged.card


@given(cards, few, st.booleans())
def test_a_mark_beats_the_one_that_it_changes_whatever_the_clock_says(card, now_ms, is_own):
    both = StoredReplay("", card), StoredReplay("", card.marked(now_ms, is_own=is_own))
    assert merged_replay(*both).card.is_own == is_own


def in_version_1(text):
    assert text.startswith('{"version":3,')
    return text.replace("3", "1", 1)


def test_the_version_that_a_copy_is_stored_in_decides_nothing():
    def rank(record, version=str):
        return finish(making_copy(record, version(to_text(record)), is_finished=True)).headway

    early, late = (copy(WIN, clock_ms=clock_ms).record for clock_ms in (1, 2))
    assert rank(early) == rank(early, in_version_1) < rank(late, in_version_1)
    card = Card(summarise(early), "", "")
    old, new = StoredReplay(in_version_1(to_text(late)), card), StoredReplay(to_text(early), card)
    assert merged_replay(old, new) == merged_replay(new, old) == old


def test_of_copies_that_got_as_far_the_one_with_the_pointers_path_is_kept():
    bare = copy(WIN)
    record = replace(bare.record, path="32 eF6LjjbQMTQwiNWJttAxNgJTBrGxAD5wBYM=")
    traced = finish(making_copy(record, to_text(record), is_finished=True))
    assert furthest(bare, traced) is furthest(traced, bare) is traced


def test_the_order_from_the_least_to_the_furthest():
    ladder = [
        copy(),
        copy(is_finished=True),
        copy([(Act.FLAG, 2)]),
        copy(WIN[:1]),
        copy(WIN, origin=Origin.PRACTICE),
        copy(LOSS),
        copy(WIN[:1] + LOSS),
        copy(WIN, date_ms=2),
        copy(WIN, date_ms=1),
    ]
    for count in range(1, len(ladder)):
        assert furthest(*ladder[: count + 1]) is ladder[count]


def test_a_fair_game_that_has_gone_on_is_further_though_its_new_mines_solve_less_3bv():
    def fair(rows, *cells):
        entries = [Entry(0, Act.OPEN, cell) for cell in cells]
        record = replace(board_record(layout_from(rows)), entries=entries, is_fair=True)
        return finish(making_copy(record, to_text(record), is_finished=False))

    earlier, later = fair(".*..*......*", 2, 5), fair(".*....*....*", 2, 5, 7)
    assert later.summary.solved_bbbv < earlier.summary.solved_bbbv
    assert furthest(earlier, later) is later
