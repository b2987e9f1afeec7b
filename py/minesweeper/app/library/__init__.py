"""The player’s games: saving, tabs, the daily board, statistics, files and backups."""
