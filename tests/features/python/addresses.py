"""The address of the Python place, for the tests that go everywhere."""

DESTINATIONS = [("#python", "python", "Your bot · game\xa01", "close pad")]
