"""The Python place's entry in the menu, for the test of hasty presses."""

MODES = {"[value=python]": "bots"}
