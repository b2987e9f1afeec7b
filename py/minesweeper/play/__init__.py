"""One player at one board: gestures, keys, the cursor, the clock and dealing."""
