"""The entry of the puzzles in the menu, for the test of hasty presses."""

MODES = {"[value=puzzles]": "puzzles"}
