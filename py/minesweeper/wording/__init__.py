"""The sentences that the game shows or speaks."""
