"""The addresses of the puzzles, for the tests that go everywhere."""

DESTINATIONS = [
    ("#puzzles", "puzzles", "Puzzles", "close"),
    ("#puzzles=hex", "puzzles", "Hexagons", "close"),
]
