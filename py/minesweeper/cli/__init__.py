"""The `minesweeper` command."""
