"""The tools for speed players, for the tours in tests/split."""

AIDS = ["speed-tools"]
