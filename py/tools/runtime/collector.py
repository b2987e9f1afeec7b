"""The functions that the garbage collector may call. A profile sees only those that it happened to.

An object of any type that the game makes can be alive, or in a cycle, when a collection comes.
"""

from collections.abc import Iterator
from itertools import count, takewhile

from minesweeper.site.runtime.split import Whole

# Places in a PyTypeObject, in words, and the numbers of the same four in a PyType_Slot.
_DEALLOC, _TRAVERSE, _CLEAR, _FINALIZE = _PLACES = 6, 23, 24, 49
_SLOTS = {52: _DEALLOC, 71: _TRAVERSE, 51: _CLEAR, 80: _FINALIZE}
_LAST_SLOT = 83


def for_the_collector(whole: Whole, ran: set[int]) -> set[int]:
    """Return the collector's four functions of every type of which one of the four `ran`."""
    pointed_at, words = whole.pointed_at(), memoryview(whole.memory()).cast("I")
    types = [*_static_types(whole, words), *_types_from_slots(words)]
    groups = ({pointed_at[p] for p in pointers if p in pointed_at} for pointers in types)
    return {function for group in groups if group & ran for function in group}


def _static_types(whole: Whole, words: memoryview) -> Iterator[list[int]]:
    """Yield the four pointers of each static type that has the collector's flag."""
    # A static type begins with the count of references that `list` has.
    immortal = words[whole.address_of("PyList_Type") // 4]
    for start, word in enumerate(words[:-_FINALIZE]):
        if word == immortal and words[start + 21] & 1 << 14 and words[start + _TRAVERSE]:
            yield [words[start + place] for place in _PLACES]


def _types_from_slots(words: memoryview) -> Iterator[list[int]]:
    """Yield the collector's pointers of each type that is given as pairs of slot and pointer."""

    def is_slot(place: int) -> bool:
        return 0 < words[place] <= _LAST_SLOT and words[place + 1] > _LAST_SLOT

    for start, word in enumerate(words[:-1]):
        if _SLOTS.get(word) == _TRAVERSE and is_slot(start):
            run = (place for step in (2, -2) for place in takewhile(is_slot, count(start, step)))
            yield [words[place + 1] for place in run if words[place] in _SLOTS]
