"""The address of the Solver, for the tests that go everywhere."""

DESTINATIONS = [("#solver", "solver", "Solver", "close")]
