"""The tools for thinking, for the tests of the start."""

SETTINGS_THAT_SHOW = ["pencil"]
