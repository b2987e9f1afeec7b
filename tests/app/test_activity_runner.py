import asyncio
from contextlib import nullcontext

import pytest

from minesweeper.app.activities import Activities, Ends, GiveUp, Signal


async def a(work):
    await work


async def b(work):
    await work


async def c(work):
    await work


class Bench:
    def __init__(self):
        self.log, self.signal = [], Signal()
        self.activities = Activities(nullcontext, self.log.append)

    def start(self, kind, ends=Ends.NEVER, then=lambda: None, **options):
        async def work(name=kind.__name__):
            self.log.append(f"{name} began")
            try:
                await self.signal
                then()
                self.log.append(f"{name} went on")
                await self.signal
                self.log.append(f"{name} finished")
            finally:
                self.log.append(f"{name} tidied")

        self.activities.start(kind(work()), ends, **options)


@pytest.fixture
def bench():
    return Bench()


def test_one_starts_at_once_and_is_gone_when_it_finishes(bench):
    bench.start(a)
    assert (bench.log, a in bench.activities) == (["a began"], True)
    bench.signal.fire()
    bench.signal.fire()
    assert (bench.log[-2:], a in bench.activities) == (["a finished", "a tidied"], False)


def test_a_namesake_is_tidied_first_and_its_signal_does_not_wake_the_new_one(bench):
    bench.start(a)
    old, bench.signal = bench.signal, Signal()
    bench.start(a)
    old.fire()
    assert bench.log == ["a began", "a tidied", "a began"]


def test_those_that_do_not_run_alone_run_side_by_side(bench):
    for _ in range(2):
        bench.start(a, alone=False)
    bench.signal.fire()
    assert bench.log == ["a began", "a began", "a went on", "a went on"]


def test_a_cause_ends_only_those_that_name_it_and_closing_ends_all(bench):
    for name, ends in {a: Ends.ON_TAKEOVER, b: Ends.ON_LEAVING, c: Ends.NEVER}.items():
        bench.start(name, ends)
    assert [bench.activities.end(Ends.ON_MOVE) for _ in range(2)] == [True, False]
    assert bench.log[3:] == ["a tidied"]
    bench.activities.end(Ends.NEVER)
    assert bench.log[4:] == ["b tidied", "c tidied"]


def test_one_that_ends_itself_goes_on_to_its_next_wait(bench):
    bench.start(a, then=lambda: bench.activities.stop(a))
    bench.signal.fire()
    bench.signal.fire()
    assert bench.log == ["a began", "a went on", "a tidied"]


@pytest.mark.parametrize("text", ["No luck.", ""])
def test_giving_up_is_told_after_the_tidying_if_it_has_a_text(bench, text):
    def fail():
        raise GiveUp(text)

    bench.start(a, then=fail)
    bench.signal.fire()
    assert bench.log[1:] == ["a tidied", *filter(None, [text])]
    assert a not in bench.activities


def test_any_other_error_is_raised_and_frees_the_name(bench):
    bench.start(a, then=lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        bench.signal.fire()
    assert a not in bench.activities


def test_a_bare_yield_is_an_error_and_no_silent_end():
    activities = Activities(nullcontext, print)
    with pytest.raises(TypeError, match=r"sleep.* awaits nothing"):
        activities.start(asyncio.sleep(0), Ends.NEVER)
    assert asyncio.sleep not in activities
