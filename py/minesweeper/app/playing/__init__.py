"""The player's game: its mode, its moves, and the ways to the next one."""
