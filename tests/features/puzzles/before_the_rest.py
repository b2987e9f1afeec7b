"""The Puzzles place, for the tours in tests/split."""

from tests.split.ways_in import follow, from_menu

WAYS = [(follow, "#puzzle=é😀"), (from_menu, "[value=puzzles]")]
