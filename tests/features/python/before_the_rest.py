"""The Python place, for the tours in tests/split."""

from tests.split.ways_in import drop, follow, from_menu

WAYS = [(drop, "", "bot.py"), (follow, "#python"), (from_menu, "[value=python]")]
