"""The addresses of the lessons, for the tests that go everywhere."""

_IN_A_LESSON = "close pad learn show-me next-exercise flag-mode"
DESTINATIONS = [
    ("#learn", "learn", "Learn", "close"),
    ("#lesson=basics", "learn", "1/11 · How to play", _IN_A_LESSON),
    ("#lesson=chording", "learn", "3/11 · Chording", _IN_A_LESSON),
]
