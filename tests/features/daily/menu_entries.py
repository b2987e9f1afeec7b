"""The daily board's entries in the menu, for the test of hasty presses."""

MODES = {"dialog [data-command=daily]": "playing", "dialog [data-command=calendar]": "calendar"}
