"""The rules of the game: moves in, outcomes out. No time, no screen, no randomness of its own."""
