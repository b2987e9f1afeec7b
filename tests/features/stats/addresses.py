"""The address of the statistics, for the tests that go everywhere."""

DESTINATIONS = [("#stats", "stats", "Stats", "close")]
