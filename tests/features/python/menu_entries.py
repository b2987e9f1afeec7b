"""The Python place's entry in the menu, for the test of hasty presses."""

MODES = {"dialog [value=python]": "bots"}
