"""The daily board's entry in the menu, for the test of hasty presses."""

MODES = {"[data-command=daily]": "playing"}
