from collections import Counter
from random import Random

import pytest

from minesweeper.features.learn.progress import Progress, read_progress
from minesweeper.features.learn.words import PATTERNS, drill_line, mistakes_line
from minesweeper.records.errors import UnreadableError
from minesweeper.solver.answers import Technique
from tests.app.samples import SAMPLES


def merged(*texts):
    progress = read_progress(texts[0])
    for text in texts[1:]:
        progress.merge(read_progress(text))
    return progress.text


def practise(random):
    """Three devices practise, and open backups of any age. Gives every state, and a plain tally."""
    devices = {name: Progress() for name in "ABC"}
    states, tries, unsolved, solved = [Progress().text], Counter(), set(), set()
    for _ in range(40):
        name, game, right = random.choice("ABC"), random.choice("abcde"), random.random() < 0.5
        progress = devices[name]
        match random.randrange(5):
            case 0:
                progress.finish_lesson(game)
            case 1:
                progress.count_try(game, name, right=right, time_ms=random.randrange(999))
                tries[game] += 1
            case 2:
                progress.note_search(game, [1, 2])
                unsolved |= {f"{game}:1", f"{game}:2"}
            case 3 if progress.mistakes:
                solved.update(progress.mistakes[:right])
                progress.settle_mistake(progress.mistakes[0], solved=right)
            case 4:
                progress.merge(read_progress(random.choice(states)))
        states.append(progress.text)
    return states, tries, unsolved - solved


@pytest.mark.parametrize("seed", range(20))
def test_merging_heeds_neither_order_nor_repetition_and_loses_nothing(seed):
    random = Random(seed)
    states, tries, unsolved = practise(random)
    for _ in range(20):
        a, b, c = random.choices(states, k=3)
        assert merged(a, a) == a
        assert merged(a, b) == merged(b, a)
        assert merged(merged(a, b), c) == merged(a, merged(b, c))
    whole = read_progress(merged(*random.sample(states, len(states))))
    assert {pattern: whole.score(pattern).tries for pattern in whole.drills} == tries
    assert set(whole.mistakes) == unsolved


def test_an_unsolved_mistake_comes_back_after_the_others_whatever_backup_is_opened():
    progress = Progress()
    progress.note_search("a", [1, 2, 3])
    earlier = read_progress(progress.text)
    progress.settle_mistake("a:1", solved=False)
    progress.settle_mistake("a:2", solved=True)
    progress.merge(earlier)
    assert progress.mistakes == ["a:3", "a:1"]


@pytest.mark.parametrize("version", [1, 2])
def test_damaged_progress_is_refused(version):
    with pytest.raises(UnreadableError):
        read_progress(f'{{"version": {version}, "drills": []}}')


def test_stored_progress_of_version_1_opens_whole():
    progress = read_progress((SAMPLES / "progress-1.json").read_text())
    assert progress.lessons == {"basics", "mine-count"}
    assert [progress.score(each.name.lower()).tries for each in PATTERNS] == [*range(1, 9)]
    assert drill_line(progress, Technique.ONE_TWO_ONE) == "1 of 4 right, 0.9 s"
    assert (progress.mistakes, progress.searched) == (["3478067239cee8f3:2"], {"3478067239cee8f3"})


def test_stored_progress_of_version_2_opens_whole():
    progress = read_progress((SAMPLES / "progress-2.json").read_text())
    assert mistakes_line(progress) == "0 of 2 right, 2 to solve"
    assert drill_line(progress, Technique.CHAIN) == "2 of 8 right, 1.0 s"
    assert progress.mistakes == ["3478067239cee8f3:9", "3478067239cee8f3:2"]
