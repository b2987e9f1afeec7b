"""The addresses of the daily board, for the tests that go everywhere."""

DESTINATIONS = [
    ("#daily", "daily", "Daily"),
    ("#daily=2026-12-01", "daily", "Practice"),
    ("#calendar", "daily", "Calendar", "close"),
]
