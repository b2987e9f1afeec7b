import ast
from collections import defaultdict
from pathlib import Path

import pytest

import minesweeper
from minesweeper.bots.errors import BotError, Fault
from minesweeper.records.errors import Cause, UnreadableError
from minesweeper.rules.errors import BoardCause, RefusalError
from minesweeper.wording import bots, errors

# For the causes that are not raised by name in the packages below `wording`.
GIVEN_ELSEWHERE = {
    "TWO_MEANINGS": {"symbol"},
    "LABELS_OR_CELLS": {"symbol"},
} | {f"{side}_OUT_OF_RANGE": {"least", "most", "given"} for side in ("WIDTH", "HEIGHT", "MINES")}


def values_by_cause():
    """The names of the values at each place where the source gives a cause."""
    found = defaultdict(list)
    package = Path(minesweeper.__file__).parent
    for path in [
        *package.glob("records/*.py"),
        *package.glob("formats/**/*.py"),
        *package.glob("pictures/*.py"),
        *package.glob("puzzles/*.py"),
    ]:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and call.args:
                owner, _, name = ast.unparse(call.args[-1]).partition(".")
                if owner == "Cause":
                    line = {"line"} if ast.unparse(call.func) == "error_at" else set()
                    found[name].append({keyword.arg for keyword in call.keywords} | line)
    return found


VALUES = values_by_cause()


@pytest.mark.parametrize("cause", [*Cause, *BoardCause], ids=lambda cause: cause.name)
def test_each_cause_makes_a_whole_sentence_of_the_values_that_it_is_raised_with(cause):
    for names in VALUES[cause.name] or [GIVEN_ELSEWHERE.get(cause.name, set())]:
        sentence = errors.explain(RefusalError(cause, **dict.fromkeys(names, 7)))
        assert (sentence[0].isupper(), sentence[-1] in ".?") == (True, True)
        assert sentence.count("7") >= len(names)


@pytest.mark.parametrize("fault", Fault, ids=lambda fault: fault.name)
def test_each_fault_of_a_bot_makes_a_whole_sentence(fault):
    assert bots.fault(BotError(fault)).endswith(".")


def test_a_count_picks_its_plural():
    one, two = (UnreadableError(Cause.WRONG_MINE_COUNT, stated=n, found=3) for n in (1, 2000))
    assert errors.explain(one) == "It says 1 mine, but its board has 3."
    assert errors.explain(two) == "It says 2,000 mines, but its board has 3."


def test_a_refusal_says_what_was_not_opened_and_why():
    error = UnreadableError(Cause.CUT_SHORT)
    said = errors.cannot_open_file("{a}.avf", error)
    assert said == "Couldn’t open “{a}.avf”. The file is cut short."


def test_an_error_shows_its_cause_and_values_without_any_wording():
    assert str(UnreadableError(Cause.TOO_LARGE, megabytes=20)) == "too large (megabytes=20)"
