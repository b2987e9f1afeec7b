"""One player's games at one board: gestures, the cursor, the clock, saving and settings."""
