"""The tools for speed players, for the tests of the start."""

SETTINGS_THAT_SHOW = ["speed-tools", "classic-start"]
