"""Minesweeper in Python, for the browser."""
