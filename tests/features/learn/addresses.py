"""The addresses of the lessons, for the tests that go everywhere."""

_IN_A_LESSON = "close pad show-me flag-mode"
DESTINATIONS = [
    ("#learn", "learn", "Learn", "close"),
    ("#lesson=basics", "learn", "How to play", _IN_A_LESSON),
    ("#lesson=chording", "learn", "Open many at once", _IN_A_LESSON),
]
